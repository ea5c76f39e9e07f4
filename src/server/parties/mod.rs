//! The parties that somebody is connected to. All others are only in the store.
//!
//! Each has a `driver`, the one task that changes it on this server. The drivers of several servers
//! need no leader: each works out the same next step, and the store takes the first to write it.

mod attendee;
mod driver;
mod open_party;
mod record;
mod registry;
mod rounds;
mod short_codes;

pub use self::attendee::Attendee;
pub use self::record::has_expired;
pub use self::registry::Parties;
