//! Moves that nobody here clicks.

mod computer;
mod thinking;

use bevy::prelude::*;

pub use self::{
    computer::PendingReply,
    thinking::{Seeds, ThinkingTime},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(computer::plugin);
}
