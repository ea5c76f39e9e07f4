//! The front ends that need no screen: the terminal game, `analyze`, `match`, `bot` and `history`.

pub mod analysis;
mod diagram;
mod escape;
pub mod history;
mod input;
pub mod live_bot;
pub mod options;
mod players;
pub mod series;
pub mod terminal;

pub use escape::{escape, warn};
