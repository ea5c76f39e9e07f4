//! The players of `match` and `bot`: a level, or another program in either of two protocols.

mod bot;
mod codingame;
#[cfg(unix)]
mod group;
mod interrupt;
mod player;
mod process;
mod spec;

pub use bot::BotError;
pub use interrupt::on_interrupt;
pub use player::Player;
pub use spec::{PlayerSpec, parse_player, parse_seconds};
