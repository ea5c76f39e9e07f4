//! Queues what a native window's mouse, touch screen and keyboard do, and what screen readers ask.

use bevy::{
    a11y::ActionRequest,
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::pacing::Resting;
use crate::app::{
    steps::Step,
    ui::{
        Field,
        input::{
            Device, Input, InputQueue, Keystroke, Modifiers, Phase, PointerEvent, take_next_input,
        },
    },
};

pub fn plugin(app: &mut App) {
    let read = (read_window, read_requests).before(take_next_input);
    app.add_message::<ActionRequest>()
        .init_resource::<Resting>()
        .add_systems(PreUpdate, read.in_set(Step::Listen));
}

/// `WindowEvent` keeps the order between devices, which the separate messages lose.
fn read_window(
    mut events: MessageReader<WindowEvent>,
    (time, rested): (Res<Time<Real>>, Res<Resting>),
    mut queue: ResMut<InputQueue>,
    field: Option<Single<(), With<Field>>>,
    mut mouse: Local<Vec2>,
    mut held: Local<Vec<(KeyCode, Key)>>,
) {
    // These events carry no time, so all that is known is the frame in which each came. A press
    // is given the earliest time that it can have had, so that slow frames split no double tap.
    let now = time.elapsed_secs_f64();
    let earliest = if rested.0 { now } else { now - time.delta_secs_f64() };
    for event in events.read() {
        let (device, phase, place) = match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                (Device::Mouse, Phase::Move, *mouse)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => (
                Device::Mouse,
                if click.state.is_pressed() { Phase::Down } else { Phase::Up },
                *mouse,
            ),
            WindowEvent::TouchInput(touch) => {
                (Device::Finger(touch.id), phase(touch.phase), touch.position)
            }
            WindowEvent::KeyboardInput(key) => {
                read_key(key, field.is_some(), &mut held, &mut queue);
                continue;
            }
            other => {
                read_other(other, &mut held, &mut queue);
                continue;
            }
        };
        let time = if phase == Phase::Down { earliest } else { now };
        queue.push_pointer(PointerEvent { device, phase, place, time });
    }
}

fn phase(touch: TouchPhase) -> Phase {
    match touch {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Canceled => Phase::Cancel,
    }
}

fn read_other(event: &WindowEvent, held: &mut Vec<(KeyCode, Key)>, queue: &mut InputQueue) {
    match event {
        WindowEvent::CursorLeft(_) => queue.push(Input::Point(None)),
        WindowEvent::MouseWheel(wheel) => {
            queue.push(Input::Wheel(
                wheel.y * if wheel.unit == MouseScrollUnit::Line { 60.0 } else { 1.0 },
            ));
        }
        WindowEvent::WindowFocused(window) if !window.focused => held.clear(),
        _ => {}
    }
}

/// A key is released by where it is: under Shift, Linux reports Alt's release as another key's.
fn read_key(
    input: &KeyboardInput,
    in_field: bool,
    held: &mut Vec<(KeyCode, Key)>,
    queue: &mut InputQueue,
) {
    held.retain(|(code, _)| *code != input.key_code);
    if !input.state.is_pressed() {
        return;
    }
    held.push((input.key_code, input.logical_key.clone()));
    let is_held = |key: Key| held.iter().any(|it| it.1 == key);
    let command = is_held(Key::Control) || is_held(Key::Super);
    let modifiers = Modifiers { shift: is_held(Key::Shift), command, alt: is_held(Key::Alt) };
    let keystroke = Keystroke::new(Some(input.key_code), &input.logical_key, modifiers);
    match (&input.logical_key, keystroke) {
        (Key::Backspace, _) if in_field => queue.push(Input::Type(None)),
        (Key::Character(text), _) if in_field && !command => {
            text.chars().for_each(|typed| queue.push(Input::Type(Some(typed))));
        }
        (_, Some(keystroke)) => queue.push_key(keystroke, input.repeat),
        _ => {}
    }
}

fn read_requests(mut requests: MessageReader<ActionRequest>, mut queue: ResMut<InputQueue>) {
    for request in requests.read() {
        match (request.action, Entity::try_from_bits(request.target_node.0)) {
            (accesskit::Action::Click, Some(entity)) => queue.push(Input::Activate(entity)),
            (accesskit::Action::Focus, entity) => queue.push(Input::Focus(entity)),
            _ => {}
        }
    }
}
