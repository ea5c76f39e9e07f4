//! A party, as its host and its guests see it.
//!
//! The server sends a whole `View` of the party after each change, and `session.rs` holds the last
//! one. Nothing is predicted but the player's own move, in `seat.rs`. A guest who plays or watches has
//! the usual screen, which `board.rs` fills. All else is on the wall, which takes the whole window.

mod actions;
mod board;
#[cfg(not(target_arch = "wasm32"))]
mod code_sheet;
mod csv;
mod entering;
mod receiving;
mod returning;
mod seat;
mod session;
mod sheets;
mod status;
mod wall;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((entering::plugin, receiving::plugin, actions::plugin)).add_plugins((
        returning::plugin,
        board::plugin,
        wall::plugin,
        sheets::plugin,
    ));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(code_sheet::plugin);
}
