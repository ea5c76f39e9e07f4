//! A party, in which many guests play each other for points, and its protocol. No I/O.
//!
//! Only the server holds a whole party. It sends each guest, and the host, a [`View`] of it. Each
//! round is an ordinary room. See `docs/parties.md`.

mod characters;
mod client;
mod guest;
mod leading;
mod link;
mod orders;
mod pairing;
mod protocol;
mod settings;
mod short_code;
mod standings;
mod state;
mod view;

pub use client::{Client, End, Event};
pub use leading::Leading;
pub use link::{Key, PartyLink, link_to};
pub use orders::Role;
pub use protocol::{Order, ToClient, ToServer};
pub use settings::Settings;
pub use short_code::ShortCode;
pub use state::{OpenRound, Party};
pub use view::{GuestId, LiveRound, MAX_GUESTS, Me, Pairing, Phase, Standing, Status, View};

#[cfg(test)]
mod tests;
