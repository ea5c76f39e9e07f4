//! All input waits in one queue, from which each frame takes at most one command.
//!
//! Bevy's picking finds one target a frame, and judges a click by the frame before. So a quick
//! tap would be lost, and two would both land on the second's target. Taking them in turn also
//! lets each see the screen that the last one left.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Keystroke, PointerEvent, gestures::Gestures};
use crate::app::steps::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<Input>()
        .add_systems(PreUpdate, take_next_input.in_set(Step::Listen));
}

/// Places are in logical pixels from the top left of the window, and times in seconds.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The pointer is at this place, or has left.
    Point(Option<Vec2>),
    Press {
        place: Vec2,
        time: f64,
        by_finger: bool,
    },
    /// The press has turned into a gesture, and will not act.
    Abandon,
    /// A frame in which picking sees where a moved pointer is, before it is released there.
    Settle,
    /// `flick` is its speed, in pixels a second.
    Release {
        time: f64,
        flick: Vec2,
    },
    /// By how many pixels, upwards.
    Wheel(f32),
    Key(Keystroke),
    /// A character for a field, or Backspace. No page has a field.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Type(Option<char>),
    /// A screen reader pressed this control.
    Activate(Entity),
    /// A screen reader, or the browser's Tab key, moved to this control or out of the game.
    Focus(Option<Entity>),
}

impl Input {
    fn is_command(&self) -> bool {
        !matches!(self, Self::Point(_) | Self::Abandon | Self::Wheel(_))
    }
}

#[derive(Resource, Default)]
pub struct InputQueue {
    inputs: VecDeque<Input>,
    gestures: Gestures,
}

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        self.inputs.push_back(input);
    }

    pub fn push_pointer(&mut self, event: PointerEvent) {
        self.gestures.follow(event, &mut self.inputs);
    }

    /// A held key repeats only if it moves the focus, and never faster than frames are drawn.
    pub fn push_key(&mut self, keystroke: Keystroke, repeated: bool) {
        if !repeated || (keystroke.repeats() && !self.has_command()) {
            self.push(Input::Key(keystroke));
        }
    }

    pub fn has_command(&self) -> bool {
        self.inputs.iter().any(Input::is_command)
    }
}

pub fn take_next_input(
    mut queue: ResMut<InputQueue>,
    mut inputs: MessageWriter<Input>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    while let Some(input) = queue.inputs.pop_front() {
        inputs.write(input);
        if input.is_command() {
            redraw.write(RequestRedraw);
            break;
        }
    }
}
