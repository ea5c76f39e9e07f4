//! Finds a room by its code, and opens it if nobody on this server has.

use std::sync::{Arc, Weak};

use super::open_room::Shared;
use super::outages::Outages;
use super::{OpenRoom, Record, timekeeper};
use crate::room::{Code, Refusal, ServerTime};
use crate::server::store::{Fingerprint, RoomChange, Store};
use crate::server::{lock, parts};

#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

impl Rooms {
    pub fn new(store: Arc<dyn Store>) -> Self {
        let (open, timed) = Default::default();
        let rooms = Self(Arc::new(Shared { store, outages: Outages::new(), open, timed }));
        parts::spawn("the keeping of time", timekeeper::run(rooms.0.clone()));
        rooms
    }

    pub(super) async fn create(&self, record: Record) -> Result<Arc<OpenRoom>, Refusal> {
        let code = Code::new(rand::random());
        let saved = self.0.outages.watch(record.save(&*self.0.store, &code)).await?;
        let saved = saved.ok_or(Refusal::Unavailable)?;
        tracing::debug!(room = code.prefix(), "a new room");
        Ok(self.get_or_open(&code, saved))
    }

    /// Does nothing if the code has a room, as when another server has made it.
    pub(super) async fn store_if_absent(&self, code: &Code, record: Record) -> Result<(), Refusal> {
        self.0.outages.watch(record.save(&*self.0.store, code)).await.map(drop)
    }

    pub async fn find(&self, code: &Code) -> Result<Arc<OpenRoom>, Refusal> {
        let room = match self.get_open(code) {
            Some(room) => room,
            None => self.get_or_open(code, self.load(code).await?),
        };
        // Changes are reported only to open rooms, so one made during the load was missed.
        room.reload().await?;
        Ok(room)
    }

    /// It only reads, and opens no room.
    pub async fn has_seat_for(&self, code: &Code, who: Fingerprint) -> bool {
        self.load(code).await.is_ok_and(|record| record.seat_of(who).is_some())
    }

    async fn load(&self, code: &Code) -> Result<Record, Refusal> {
        Record::load(&*self.0.store, code, &self.0.outages).await
    }

    fn get_open(&self, code: &Code) -> Option<Arc<OpenRoom>> {
        lock(&self.0.open).get(code).and_then(Weak::upgrade)
    }

    fn get_or_open(&self, code: &Code, record: Record) -> Arc<OpenRoom> {
        let mut open = lock(&self.0.open);
        let entry = open.entry(code.clone()).or_default();
        entry.upgrade().unwrap_or_else(|| {
            let room = Arc::new(OpenRoom::new(self.0.clone(), code.clone(), record));
            *entry = Arc::downgrade(&room);
            room
        })
    }

    pub fn on_remote_change(&self, RoomChange { code, stamp }: &RoomChange) {
        if let Some(room) = self.get_open(code) {
            room.on_remote_change(Some(*stamp).filter(|&stamp| stamp != 0));
        }
    }

    pub fn now(&self) -> ServerTime {
        self.0.outages.now()
    }
}
