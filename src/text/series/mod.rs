//! The `match` command: a series of rounds between two players, each a level or a bot.

mod games_file;
mod options;
mod play;
mod report;

pub use options::Options;
pub use play::play;
