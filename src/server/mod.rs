//! The `serve` command: the web build over HTTP, and rooms over WebSocket. See `docs/server.md`.
//!
//! An order travels one way: `socket` reads it, `connection` hands it to `rooms`, `store` saves
//! the result, and only then is it sent to every connection in the room.

mod address;
mod arguments;
mod backup;
mod connection;
mod error;
mod expiry;
mod limits;
mod lock;
mod logging;
mod metrics;
mod parties;
mod parts;
mod rooms;
mod run;
mod socket;
mod store;
mod web;

pub use self::arguments::Arguments;
pub use self::backup::{BackupArguments, back_up, restore};
use self::connection::Server;
use self::error::StartError;
use self::limits::Limiter;
use self::lock::lock;
use self::parties::Parties;
use self::rooms::Rooms;
pub use self::run::run;
