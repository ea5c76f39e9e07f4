//! Puzzles: what one is, those that come with the game, and those found in a player's rounds.

mod collection;
mod definition;
mod estimating;
mod mining;
mod posing;

pub use collection::{Lesson, course, daily};
pub use definition::{Goal, Judgement, NoPuzzle, Puzzle};
pub use mining::Miner;
pub use posing::Poser;
