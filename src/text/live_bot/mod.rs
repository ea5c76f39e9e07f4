//! The `bot` command: seats a level or another program in a live room.

mod options;
mod run;
mod seat;

pub use options::Options;
pub use run::run;
