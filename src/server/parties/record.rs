//! A party as it is stored. See `docs/parties.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::party::{GuestId, MAX_GUESTS, Order, Party, Role, ShortCode};
use crate::room::{Code, Refusal, Secret, ServerTime};
use crate::server::rooms::{Unreadable, is_expired, read_version, seconds_now};
use crate::server::store::{Fingerprint, PARTY_PREFIX, Stamp, Store};

pub const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// When it last changed, in seconds since 1970.
    pub moved: u64,
    host: Fingerprint,
    /// Of the guests, and of the last who were removed, so that those do not come back by reloading.
    pub holders: BTreeMap<GuestId, Fingerprint>,
    pub party: Party,
    /// The store's version of this record. `None` until it is first saved.
    #[serde(skip)]
    pub stamp: Option<Stamp>,
}

/// What a connection asks of its party.
#[derive(Clone)]
pub enum Change {
    /// Refuses anybody who is neither the host nor a guest with `NoSeat`.
    Return {
        back: bool,
    },
    Admit,
    Order(Order),
    NewShortCode(ShortCode),
}

/// The secret that holds somebody's seats in their rounds. A link may carry it to another device, so
/// it must not lead back to the party's secret, which for the host is the power over the party. A
/// party knows people by its fingerprint, so that any server can make their rooms.
pub fn seat_secret(secret: &Secret) -> Secret {
    Secret::new(
        Sha256::new().chain_update("seat ").chain_update(secret.as_bytes()).finalize().into(),
    )
}

/// For a party, or a short code.
pub fn has_expired(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Dated {
        moved: u64,
    }

    read_version(VERSION, bytes).is_ok_and(|Dated { moved }| is_expired(moved))
}

impl Record {
    pub fn new(party: Party, host: Fingerprint) -> Self {
        Self { version: VERSION, moved: 0, host, holders: BTreeMap::new(), party, stamp: None }
    }

    pub async fn load(store: &dyn Store, code: &Code) -> Result<Self, Refusal> {
        let entry = store.get(&key(code)).await?.ok_or(Refusal::NoSuchRoom)?;
        match read_version(VERSION, &entry.bytes) {
            Ok(record) => Ok(Self { stamp: Some(entry.stamp), ..record }),
            Err(why) => {
                let is_newer = why == Unreadable::Newer;
                let cause = if is_newer { "from a newer server" } else { "damaged" };
                tracing::warn!(
                    party = code.prefix(),
                    "a stored party is {cause}, and is left as it is"
                );
                Err(if is_newer { Refusal::Unavailable } else { Refusal::NoSuchRoom })
            }
        }
    }

    /// Returns `None` if another write has come since this record was loaded.
    pub async fn save(mut self, store: &dyn Store, code: &Code) -> Result<Option<Self>, Refusal> {
        self.moved = seconds_now();
        let bytes = serde_json::to_vec(&self).map_err(|_| Refusal::Unavailable)?;
        let stamp = store.put(&key(code), self.stamp, bytes).await?;
        Ok(stamp.is_some().then_some(Self { stamp, ..self }))
    }

    pub fn role_of(&self, who: Fingerprint) -> Result<Role, Refusal> {
        // A host who has stopped playing and begun again has had several ids.
        let id = self.holders.iter().rfind(|(_, holder)| **holder == who).map(|(&id, _)| id);
        let guest = id.filter(|&id| self.party.guest(id).is_some());
        match (who == self.host, guest, id) {
            (false, None, Some(_)) => Err(Refusal::Removed),
            (false, None, None) => Err(Refusal::NoSeat),
            (is_host, ..) => Ok(Role { is_host, guest }),
        }
    }

    pub fn apply(
        &mut self,
        who: Fingerprint,
        change: &Change,
        now: ServerTime,
    ) -> Result<(), Refusal> {
        let role = self.role_of(who);
        match change {
            Change::Return { back } => {
                let Role { is_host, guest } = role?;
                // A host who has stopped playing opens the party to show it, and not to play.
                if let Some(id) = guest.filter(|_| *back && !is_host) {
                    self.party.set_paused(id, false);
                }
            }
            // A write that seemed to have lost may have been stored.
            Change::Admit if role.is_ok() => {}
            Change::Admit => {
                let id = self.party.admit(rand::random(), now)?;
                self.add_holder(id, who);
            }
            Change::Order(order) => {
                if let Some(id) = self.party.apply(role?, *order, rand::random(), now)? {
                    self.add_holder(id, who);
                }
            }
            Change::NewShortCode(short_code) => self.party.short_code = short_code.clone(),
        }
        Ok(())
    }

    fn add_holder(&mut self, id: GuestId, who: Fingerprint) {
        self.holders.insert(id, who);
        if self.holders.len() > 2 * MAX_GUESTS
            && let Some(&oldest) = self.holders.keys().find(|&&id| self.party.guest(id).is_none())
        {
            self.holders.remove(&oldest);
        }
    }
}

fn key(code: &Code) -> String {
    format!("{PARTY_PREFIX}{code}")
}
