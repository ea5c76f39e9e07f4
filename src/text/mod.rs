//! The front ends that need no screen: the terminal game and the `analyze` command.

pub mod analysis;
mod diagram;
mod lines;
pub mod terminal;
