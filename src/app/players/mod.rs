//! Moves that nobody here clicks.

mod computer;
mod connection;
mod friend;
mod thinking;

use bevy::prelude::*;

pub use self::{
    computer::PendingReply,
    connection::{AskForSeat, Call, CancelInvitation, Connection, Dial, HangUp, Invite, Line, Say},
    friend::{FriendArrived, Heard},
    thinking::{Seeds, ThinkingTime},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, connection::plugin, friend::plugin));
}
