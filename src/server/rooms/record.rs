//! A room as it is stored. See `docs/protocol.md`.

use std::time::{Duration, UNIX_EPOCH};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::outages::Outages;
use crate::room::{Character, Code, Order, Refusal, Room, ServerTime};
use crate::rules::{Mark, PerMark};
use crate::server::store::{Fingerprint, Stamp, Store};

const VERSION: u32 = 1;
const LIFETIME: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// When the board last changed, in seconds since 1970.
    moved: u64,
    pub holders: PerMark<Option<Fingerprint>>,
    pub room: Room,
    /// The store's version of this record. `None` until it is first saved.
    #[serde(skip)]
    pub stamp: Option<Stamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a stored room is from a newer server")]
    Newer,
    #[error("a stored room is damaged")]
    Damaged,
}

impl Record {
    pub fn new(room: Room, inviter: Fingerprint) -> Self {
        let holders = PerMark { x: Some(inviter), o: None };
        Self { version: VERSION, moved: seconds_now(), holders, room, stamp: None }
    }

    pub async fn load(store: &dyn Store, code: &Code, outages: &Outages) -> Result<Self, Refusal> {
        let entry = outages.watch(store.get(code.as_str())).await?.ok_or(Refusal::NoSuchRoom)?;
        let record = Self::read(&entry.bytes)
            .inspect_err(|why| tracing::warn!(room = code.prefix(), "{why}, and is left as it is"));
        match record {
            Ok(record) => Ok(Self { stamp: Some(entry.stamp), ..record }),
            // In the middle of an upgrade, the next connection may reach a newer server.
            Err(Unreadable::Newer) => Err(Refusal::Unavailable),
            Err(Unreadable::Damaged) => Err(Refusal::NoSuchRoom),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_version(VERSION, bytes)
    }

    /// Returns `None` if another write has come since this record was loaded.
    pub async fn save(self, store: &dyn Store, code: &Code) -> Result<Option<Self>, Refusal> {
        let bytes = serde_json::to_vec(&self).map_err(|_| Refusal::Unavailable)?;
        let stamp = store.put(code.as_str(), self.stamp, bytes).await?;
        Ok(stamp.is_some().then_some(Self { stamp, ..self }))
    }

    pub fn has_expired(&self) -> bool {
        is_expired(self.moved)
    }

    pub fn is_older_than(&self, other: &Self) -> bool {
        self.stamp < other.stamp || self.room.revision() < other.room.revision()
    }

    pub fn seat_of(&self, who: Fingerprint) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.holders[mark] == Some(who))
    }

    pub fn apply(
        &mut self,
        who: Fingerprint,
        order: Order,
        time: ServerTime,
    ) -> Result<(), Refusal> {
        let mark = self.seat_of(who).ok_or(Refusal::NoSeat)?;
        self.room.apply_at(mark, order, time)?;
        if self.room.round_revision() == self.room.revision() {
            self.moved = seconds_now();
        }
        // A player who left in one tab and plays on in another is back.
        self.room.set_left(mark, false);
        Ok(())
    }

    pub fn time_out(&mut self) {
        self.room.time_out();
        self.moved = seconds_now();
    }

    pub fn set_character(&mut self, who: Fingerprint, character: Character) -> Result<(), Refusal> {
        let mark = self.seat_of(who).ok_or(Refusal::NoSeat)?;
        self.room.set_character(mark, character);
        Ok(())
    }

    /// A watcher's leaving changes nothing.
    pub fn leave(&mut self, who: Fingerprint) -> Result<(), Refusal> {
        if let Some(mark) = self.seat_of(who) {
            self.room.set_left(mark, true);
        }
        Ok(())
    }
}

/// Reads a stored value whose `version` is this one.
pub fn read_version<T: DeserializeOwned>(known: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    match serde_json::from_slice(bytes) {
        Ok(Versioned { version }) if version == known => {
            serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)
        }
        Ok(Versioned { version }) if version > known => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// A value that was written under a clock far ahead must not stay for ever.
pub fn is_expired(moved: u64) -> bool {
    seconds_now().abs_diff(moved) >= LIFETIME.as_secs()
}

pub fn seconds_now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests;
