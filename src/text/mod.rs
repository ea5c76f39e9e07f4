//! The front ends that need no screen: the terminal game, `analyze` and `history`.

pub mod analysis;
mod diagram;
pub mod history;
pub mod lines;
pub mod terminal;
