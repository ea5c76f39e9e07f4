//! What the computer and the coach know: a solver, a search, the levels and the reasons.
//! No Bevy and no sentences.

mod analysis;
mod comment;
mod computer;
mod hint;
mod level;
mod playout;
mod proof;
mod review;
mod search;
mod solver;
mod tactics;
mod traps;
mod value;

pub use analysis::{Analysis, Rated, Thinker};
pub use comment::{Better, Comment, Kind, Remedy};
pub use computer::Computer;
pub use hint::{Hint, Reason};
pub use level::Level;
pub use review::{Review, Reviewer};
pub use value::Value;

#[cfg(test)]
mod tests;
