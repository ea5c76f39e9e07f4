//! Live play: all the rooms in which the player has a seat, and the one that is on the screen.
//!
//! `known_room.rs` is what the game knows of one room, and `rooms.rs` holds them all. They are kept
//! up to date by one connection to each server, in `following.rs`, whatever activity is on. The
//! room that is open has a connection of its own, in `session.rs`, by which the friend sees that the
//! player is there. `outbox.rs` sends the player's orders on either.

mod alerts;
mod clock;
mod commands;
mod entering;
mod following;
mod invite;
mod known_room;
mod link_sheets;
mod list;
mod outbox;
mod questions;
mod receiving;
mod rooms;
mod routes;
mod session;
mod status;
mod summary;
mod view;

use bevy::prelude::*;

pub use self::alerts::{Alerts, Notification, Title};

pub fn plugin(app: &mut App) {
    app.add_plugins((rooms::plugin, following::plugin, outbox::plugin, list::plugin))
        .add_plugins((entering::plugin, receiving::plugin, commands::plugin, invite::plugin))
        .add_plugins((view::plugin, clock::plugin, link_sheets::plugin, questions::plugin));
}
