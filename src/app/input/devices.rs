//! Queues what the window's mouse, touch screen and keyboard do, and what screen readers ask.

use bevy::{
    a11y::ActionRequest,
    input::{
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::{Input, InputQueue, Keystroke, Modifiers};
use crate::app::Step;

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(PreUpdate, read_devices.in_set(Step::Listen));
}

/// `WindowEvent` keeps the order between devices, which the separate messages lose.
pub fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageReader<ActionRequest>,
    mut queue: ResMut<InputQueue>,
    mut mouse: Local<Option<Vec2>>,
    mut held: Local<Modifiers>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = Some(moved.position);
                queue.push(Input::Hover(*mouse));
            }
            WindowEvent::CursorLeft(_) => queue.push(Input::Hover(None)),
            WindowEvent::MouseButtonInput(click)
                if click.button == MouseButton::Left && click.state.is_pressed() =>
            {
                queue.push(mouse.map_or(Input::Hover(None), Input::Click));
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started => {
                queue.push(Input::Tap(touch.position));
            }
            WindowEvent::KeyboardInput(key) => read_key(key, &mut held, &mut queue),
            WindowEvent::WindowFocused(window) if !window.focused => *held = default(),
            _ => {}
        }
    }
    for request in requests.read() {
        match (request.action, Entity::try_from_bits(request.target_node.0)) {
            (accesskit::Action::Click, Some(entity)) => queue.push(Input::Activate(entity)),
            (accesskit::Action::Focus, entity) => queue.push(Input::Focus(entity)),
            _ => {}
        }
    }
}

fn read_key(input: &KeyboardInput, held: &mut Modifiers, queue: &mut InputQueue) {
    let down = input.state.is_pressed();
    let key = match &input.logical_key {
        Key::Shift => return held.shift = down,
        Key::Control | Key::Super => return held.command = down,
        Key::Alt => return held.alt = down,
        Key::Character(text) => text.to_string(),
        // Bevy's variants are named as the W3C names keys.
        named => format!("{named:?}"),
    };
    let keystroke = Keystroke::new(&format!("{:?}", input.key_code), &key, *held);
    if let Some(keystroke) = keystroke.filter(|_| down) {
        queue.push_key(keystroke, input.repeat);
    }
}
