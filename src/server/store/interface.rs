//! What the server needs of a store.

use futures_util::future::BoxFuture;

use super::Fingerprint;
use crate::room::{Code, Refusal};

/// The server's own values, beside those of the players. No code has a hyphen.
pub const HOURS_KEY: &str = "server-hours";
pub const HEALTH_KEY: &str = "server-health";

pub fn is_servers_own(key: &str) -> bool {
    key.starts_with("server-")
}

/// A party's key is this and its code.
pub const PARTY_PREFIX: &str = "party-";

pub fn is_room(key: &str) -> bool {
    !key.contains('-')
}

/// For messages.
pub fn count_rooms(count: usize) -> String {
    if count == 1 { "1 room".into() } else { format!("{count} rooms") }
}

/// The version of a stored value. A later write has a greater stamp, whatever its key, unless the
/// store has gone back in time.
pub type Stamp = u64;
/// A store fails with `Unavailable`, and logs the cause. A write may then have happened, or not.
pub type Reply<'a, T> = BoxFuture<'a, Result<T, Refusal>>;

pub struct Entry {
    pub stamp: Stamp,
    pub bytes: Vec<u8>,
}

/// Another server has this copy of a room, or its members there have changed.
pub struct RoomChange {
    pub code: Code,
    pub stamp: Stamp,
}

pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>>;

    /// Compare and swap: stores a value if its stamp is still `old`, and returns the new stamp once
    /// the write is safe. Returns `None` if another write came first.
    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>>;

    /// Removes the value, unless it has been written since this stamp.
    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()>;

    fn keys(&self) -> Reply<'_, Vec<String>>;

    // A store that is not shared has nothing to add to the rest.

    /// How often this server has connected to the store. Each time it may have gone back in time.
    fn times_connected(&self) -> u64 {
        0
    }

    /// Tells the other servers who is connected to a room on this one.
    fn announce(&self, _code: &Code, _stamp: Stamp, _visitors: &[Fingerprint]) {}

    fn remote_members(&self, _code: &Code) -> Vec<Fingerprint> {
        Vec::new()
    }

    /// `None` if there will be no more.
    fn next_change(&self) -> BoxFuture<'_, Option<RoomChange>> {
        Box::pin(std::future::pending())
    }
}
