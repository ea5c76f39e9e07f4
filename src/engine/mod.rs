//! What the computer and the coach know: a solver, a network and its search, the levels and the
//! reasons. No Bevy and no sentences.

mod analysis;
mod comment;
mod computer;
mod hint;
mod level;
pub mod network;
mod proof;
mod review;
mod search;
mod sight;
mod solver;
mod style;
mod symmetry;
mod tactics;
mod thinker;
mod traps;
pub mod tree;
mod value;

pub use analysis::{Analysis, Rated};
pub use comment::{Better, Comment, Kind, Remedy};
pub use computer::Computer;
pub use hint::{Hint, Reason};
pub use level::Level;
pub use review::{Review, Reviewer};
pub use thinker::Thinker;
pub use value::Value;

#[cfg(test)]
mod tests;
