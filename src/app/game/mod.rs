//! The heart of the game. A move goes through these files in order, within one frame:
//!
//! 1. [`squares`] spawns the nine clickable squares.
//! 2. [`input`] turns a click into a [`PlaceMark`], and `place_marks` plays it.
//! 3. [`rules`] has `check_lines`, which publishes the [`Turn`], the [`GameOutcome`] and the lines.
//! 4. [`game_over`] spawns the reset UI while the round is over.
//! 5. [`highlight`] animates the winning line.

mod aim;
mod game_over;
mod highlight;
mod input;
mod pens;
mod rules;
mod squares;

use bevy::prelude::*;

pub use self::{
    aim::Aim,
    game_over::{GameOver, PlayAgain, ResetUiSlot, ReviewRound},
    highlight::Highlight,
    input::{MarkPlaced, Mover, PlaceMark, Refusal, Refused, Rehearsal},
    pens::{BAND, band},
    rules::{Ending, GameOutcome, Turn, WinningLines},
    squares::{Board, BoardSquare, SMALL_BOARD, SmallBoard},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((squares::plugin, input::plugin, aim::plugin, rules::plugin))
        .add_plugins((game_over::plugin, highlight::plugin));
}
