//! The Bevy front end. [`plugin`] is the whole game, and holds no window, GPU, speaker or file:
//! those are in [`platform`]. Start reading in [`game`].
//!
//! Each folder imports only from those listed after it: `platform`, `screens`, `coach`,
//! `players`, `board`, `game`, `keeping`, `ui`.

mod board;
mod coach;
mod game;
mod keeping;
pub mod platform;
mod players;
mod screens;
mod steps;
mod ui;

use bevy::prelude::*;

/// Needs a `Rounds` and a `Seeds` resource.
fn plugin(app: &mut App) {
    app.add_plugins((steps::plugin, ui::plugin, keeping::plugin, game::plugin)).add_plugins((
        board::plugin,
        players::plugin,
        coach::plugin,
        screens::plugin,
    ));
}

#[cfg(test)]
mod tests;
