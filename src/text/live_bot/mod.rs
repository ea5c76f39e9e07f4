//! The `bot` command: seats a level or another program in a live room, or in a party.

mod options;
mod party;
mod run;
mod seat;
mod visit;

pub use options::Options;
pub use run::run;
