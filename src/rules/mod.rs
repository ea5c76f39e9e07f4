//! The rules of the three variants, a game's history and its notation. No Bevy and no I/O.

mod classic;
mod game;
mod grid;
pub mod link;
mod mark;
mod moves;
mod notation;
mod position;
mod round;
mod square;
mod ultimate;
mod vanishing;
mod variant;
mod variant_rules;
mod written;

pub use game::Game;
pub use grid::{Grid, Line};
pub use mark::{Mark, Outcome, PerMark, Standing};
pub use moves::{IllegalMove, Move};
#[cfg(not(target_arch = "wasm32"))]
pub use notation::excerpt;
pub use notation::{Fault, MAX_TEXT, NotationError};
pub use position::{Position, Reminder};
pub use round::Round;
pub use round::RoundEnd;
pub use square::{Square, Squares};
pub use ultimate::Ultimate;
pub use variant::Variant;
pub use variant_rules::Rules;

#[cfg(test)]
pub mod tests;
