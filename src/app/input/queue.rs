//! All input waits in one queue, from which each frame takes at most one command.
//!
//! Bevy's picking finds one target a frame, so two quick clicks on different squares would both
//! land on the second. Taking them in turn also lets each see the screen that the last one left.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Keystroke, read_devices};
use crate::app::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<Input>()
        .add_systems(PreUpdate, take_next_input.after(read_devices).in_set(Step::Listen));
}

/// Places are in logical pixels from the top left of the window.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The mouse is at this place, or has left.
    Hover(Option<Vec2>),
    /// The main mouse button went down.
    Click(Vec2),
    /// A finger came down.
    Tap(Vec2),
    Key(Keystroke),
    /// A screen reader pressed this control.
    Activate(Entity),
    /// A screen reader, or the browser's Tab key, moved to this control or out of the game.
    Focus(Option<Entity>),
}

impl Input {
    fn is_command(&self) -> bool {
        !matches!(self, Self::Hover(_))
    }
}

#[derive(Resource, Default)]
pub struct InputQueue(VecDeque<Input>);

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        self.0.push_back(input);
        // A finger leaves no ghost behind.
        if let Input::Tap(_) = input {
            self.0.push_back(Input::Hover(None));
        }
    }

    /// A held key repeats only if it moves the focus, and never faster than frames are drawn.
    pub fn push_key(&mut self, keystroke: Keystroke, repeated: bool) {
        if !repeated || (keystroke.repeats() && !self.has_command()) {
            self.push(Input::Key(keystroke));
        }
    }

    pub fn has_command(&self) -> bool {
        self.0.iter().any(Input::is_command)
    }
}

pub fn take_next_input(
    mut queue: ResMut<InputQueue>,
    mut inputs: MessageWriter<Input>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    while let Some(input) = queue.0.pop_front() {
        inputs.write(input);
        if input.is_command() {
            redraw.write(RequestRedraw);
            break;
        }
    }
}
