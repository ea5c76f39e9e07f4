//! A room in which two people play live, and the protocol for using it. No I/O.
//!
//! The server and the app share this. The server applies each order and stores the result. The app
//! applies its own order before the answer arrives, so that a move shows at once.

mod address;
mod character;
mod client;
mod clock;
mod code;
mod connection;
mod event;
mod following;
mod invitation;
mod news;
mod orders;
mod protocol;
mod put_back;
mod refusal;
mod retry;
mod state;
mod visit;

pub use address::Address;
pub use character::Character;
pub use client::Client;
pub use clock::{Clock, ServerTime, TimeControl};
pub use code::{ALPHABET, Code, Secret};
pub use connection::{Connects, Reaction};
pub use event::{ClientEvent, End, Pass, TlsFailure};
pub use invitation::{Invitation, LinkKind, RoomLink, first_word, split_link};
pub use news::News;
pub use protocol::{
    Claim, Command, HEARTBEAT, MAX_FOLLOWED, Order, PATIENCE, ToClient, ToServer, VERSION,
};
pub use refusal::Refusal;
pub use retry::{Cause, Retries};
pub use state::{Offer, Request, Room, Tally};
pub use visit::Intent;

#[cfg(test)]
mod tests;
