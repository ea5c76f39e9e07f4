//! What the computer and the coach know: a solver, a network and its search, the levels, the
//! reasons and the puzzles. No Bevy and no sentences.

mod analysis;
pub mod assets;
mod coach;
mod computer;
mod level;
mod line;
mod lookahead;
pub mod network;
mod proof;
pub mod puzzle;
mod search;
mod solver;
mod style;
mod symmetry;
mod tactics;
mod thinker;
pub mod tree;
mod value;

pub use analysis::{Analysis, Rated};
pub use coach::{
    Better, Comment, Gain, Harm, Hint, Kind, MIN_COST, Mistake, Reason, Review, Reviewer, Sign,
    Stake,
};
pub use computer::Computer;
pub use level::Level;
pub use thinker::Thinker;
pub use value::Value;

#[cfg(test)]
mod tests;
