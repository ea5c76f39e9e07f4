//! The places that `parts.rs` fills.

use bevy::prelude::*;

use crate::party::GuestId;

#[derive(Component, Clone, Copy)]
pub enum Part {
    Title,
    Picture,
    /// Above the guests: how to join, or who the player is.
    Introduction,
    Guest(GuestId),
    /// The player's name and place, in the header above the board.
    Me,
}
