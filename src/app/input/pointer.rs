//! Clicks and taps: through Bevy's picking to the control beneath, and on to its `Action`.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityNode,
    camera::RenderTarget,
    picking::pointer::{Location, PointerAction, PointerId, PointerInput},
    prelude::*,
    window::{PrimaryWindow, WindowRef},
};

use super::{Aim, Control, Input, focus::Focus, take_next_input};
use crate::{
    app::{Step, action::Action, screen::Panel},
    session::Session,
};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);
const OUTSIDE: Vec2 = Vec2::NEG_ONE;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(PointerId::Mouse);
    // Labels and pictures let the pointer through to the control that they are on.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(PreUpdate, move_pointer.after(take_next_input).in_set(Step::Listen))
        .add_systems(PreUpdate, press_controls.in_set(Step::Input));
}

/// What lies around a panel. Pressing it closes the panel.
#[derive(Component)]
#[require(Pickable)]
pub struct Backdrop;

/// Fingers share the mouse's pointer, since the queue hands over one press at a time.
fn move_pointer(
    mut inputs: MessageReader<Input>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut pointer: MessageWriter<PointerInput>,
) {
    use PointerAction::{Move, Press, Release};
    let Some(target) = RenderTarget::Window(WindowRef::Primary).normalize(Some(*window)) else {
        return;
    };
    let click = [
        Move { delta: Vec2::ZERO },
        Press(PointerButton::Primary),
        Release(PointerButton::Primary),
    ];
    for input in inputs.read() {
        let (position, steps) = match *input {
            Input::Click(place) | Input::Tap(place) => (place, &click[..]),
            Input::Hover(Some(place)) => (place, &click[..1]),
            // The ghost follows whichever was used last, the mouse or the keys.
            _ => (OUTSIDE, &click[..1]),
        };
        for &step in steps {
            let location = Location { target: target.clone(), position };
            pointer.write(PointerInput::new(PointerId::Mouse, location, step));
        }
    }
}

/// Acts on `Press`, because Bevy's `Click` needs a hover in the frame before and misses quick taps.
fn press_controls(
    mut presses: MessageReader<Pointer<Press>>,
    mut inputs: MessageReader<Input>,
    targets: Query<(Option<&Control>, Has<Backdrop>, &AccessibilityNode)>,
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut last: Local<Option<Touch>>,
    mut aim: ResMut<Aim>,
    mut focus: Focus,
    mut actions: MessageWriter<Action>,
) {
    let input = inputs.read().last();
    let by_finger = matches!(input, Some(Input::Tap(_)));
    last.take_if(|_| matches!(input, Some(Input::Key(_))));
    for press in presses.read() {
        let Ok((control, is_backdrop, accessible)) = targets.get(press.entity) else { continue };
        let touch = Touch {
            time: time.elapsed(),
            place: press.pointer_location.position,
            name: accessible.label().unwrap_or_default().into(),
        };
        if last.replace(touch.clone()).is_some_and(|first| touch.is_a_slip_after(&first)) {
            continue;
        }
        if is_backdrop {
            actions.write(Action::Show(Panel::None));
        } else if let Some(control) = control.filter(|control| control.enabled) {
            focus.follow_pointer(press.entity);
            match control.action {
                Action::Play(mv) if by_finger && aim.needs_a_second_tap(mv, &session) => {
                    *aim = Aim::Square(mv);
                }
                action => _ = actions.write(action),
            }
        }
    }
}

#[derive(Clone)]
struct Touch {
    time: Duration,
    place: Vec2,
    /// Of what was pressed.
    name: String,
}

impl Touch {
    /// The second half of a double click, on something that the first half put there.
    fn is_a_slip_after(&self, first: &Self) -> bool {
        let doubled =
            self.time - first.time < DOUBLE_CLICK && self.place.distance(first.place) < 8.0;
        doubled && self.name != first.name
    }
}
