//! What the computer and the coach know: a solver, a search, the levels and the reasons. No Bevy.

mod analysis;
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
pub use computer::Computer;
pub use hint::Hint;
pub use level::Level;
pub use review::{Review, Reviewer};
pub use value::Value;

#[cfg(test)]
mod tests;
