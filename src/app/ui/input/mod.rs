//! Pointers, keys and screen readers, from the platform's events to `Activate` on a control.

mod gestures;
mod keys;
mod keystroke;
mod pointer;
mod queue;

use bevy::prelude::*;

pub use self::{
    gestures::{Device, Phase, PointerEvent},
    keys::{Typed, steer, typed},
    keystroke::{Keystroke, Modifiers},
    pointer::{AbandonPress, ByFinger},
    queue::{Input, InputQueue, take_next_input},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((queue::plugin, pointer::plugin, keys::plugin));
}
