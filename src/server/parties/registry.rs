//! Finds a party by either of its codes, and starts its driver if nobody on this server has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use super::driver::Driver;
use super::open_party::OpenParty;
use super::record::{Record, seat_secret};
use super::short_codes;
use crate::party::{Party, Settings, ShortCode};
use crate::room::{Code, Refusal, Secret};
use crate::server::rooms::{Rooms, seconds_now};
use crate::server::store::{Fingerprint, RoomChange, Store};
use crate::server::{lock, metrics};

/// Most hosts never close the door. So that a guess has few parties to hit, a short code rests
/// while nobody is connected to a party that has not changed for this long.
const SHORT_CODE_RESTS_AFTER_SECONDS: u64 = 24 * 60 * 60;

pub struct Parties {
    pub(super) store: Arc<dyn Store>,
    pub(super) rooms: Rooms,
    open: Arc<Mutex<HashMap<Code, Weak<OpenParty>>>>,
}

impl Parties {
    pub fn new(store: Arc<dyn Store>, rooms: Rooms) -> Self {
        Self { store, rooms, open: Arc::default() }
    }

    /// Returns its code and the host's secret.
    pub async fn create(&self, settings: Settings) -> Result<(Code, Secret), Refusal> {
        let (code, secret) = (Code::new(rand::random()), Secret::new(rand::random()));
        let short_code =
            short_codes::claim(&*self.store, &code, ShortCode::new(rand::random())).await?;
        let record =
            Record::new(Party::new(settings, short_code), Fingerprint::of(&seat_secret(&secret)));
        record.save(&*self.store, &code).await?.ok_or(Refusal::Unavailable)?;
        tracing::debug!(party = code.prefix(), "a new party");
        Ok((code, secret))
    }

    pub async fn look_up(&self, short_code: &ShortCode) -> Result<Code, Refusal> {
        let code = short_codes::look_up(&*self.store, short_code).await?;
        let Record { party, moved, .. } = Record::load(&*self.store, &code).await?;
        let is_in_use = seconds_now().abs_diff(moved) < SHORT_CODE_RESTS_AFTER_SECONDS
            || self.get_open(&code).is_some()
            || !self.store.remote_members(&code).is_empty();
        if party.short_code != *short_code || !is_in_use {
            return Err(Refusal::NoSuchRoom);
        }
        if party.door_open { Ok(code) } else { Err(Refusal::DoorClosed) }
    }

    /// It only reads, and opens no party.
    pub async fn has_place_for(&self, code: &Code, secret: &Secret) -> bool {
        let who = Fingerprint::of(&seat_secret(secret));
        Record::load(&*self.store, code).await.is_ok_and(|record| record.role_of(who).is_ok())
    }

    pub fn on_remote_change(&self, RoomChange { code, stamp }: &RoomChange) {
        if let Some(party) = self.get_open(code) {
            let reported = &mut *lock(&party.presence.reported);
            *reported = (*reported).max(Some(*stamp));
        }
    }

    pub(super) async fn find(&self, code: &Code) -> Result<Arc<OpenParty>, Refusal> {
        if let Some(party) = self.get_open(code) {
            return Ok(party);
        }
        let record = Record::load(&*self.store, code).await?;
        // Another connection may have opened it meanwhile.
        Ok(self.get_open(code).unwrap_or_else(|| self.start(code.clone(), record)))
    }

    fn get_open(&self, code: &Code) -> Option<Arc<OpenParty>> {
        lock(&self.open).get(code).and_then(Weak::upgrade).filter(|it| !it.requests.is_closed())
    }

    fn start(&self, code: Code, record: Record) -> Arc<OpenParty> {
        let (driver, party) =
            Driver::new(self.store.clone(), self.rooms.clone(), code.clone(), record);
        let (party, open) = (Arc::new(party), self.open.clone());
        let entry = Arc::downgrade(&party);
        lock(&open).insert(code.clone(), entry.clone());
        metrics::add_open_parties(1);
        tokio::spawn(async move {
            driver.run().await;
            metrics::add_open_parties(-1);
            let mut open = lock(&open);
            // The party may have been opened again meanwhile, and that entry must stay.
            if open.get(&code).is_some_and(|it| it.ptr_eq(&entry)) {
                open.remove(&code);
            }
        });
        party
    }
}
