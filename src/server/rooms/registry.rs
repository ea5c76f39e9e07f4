//! Finds a room by its code, and opens it if nobody on this server has.

use std::sync::{Arc, Weak};

use super::open_room::OpenRooms;
use super::{OpenRoom, Record, expiry};
use crate::room::{Code, Refusal};
use crate::server::store::{RoomChange, Store};
use crate::server::{lock, parts};

#[derive(Clone)]
pub struct Rooms {
    pub(super) store: Arc<dyn Store>,
    open: OpenRooms,
}

impl Rooms {
    pub fn new(store: Arc<dyn Store>) -> Self {
        let rooms = Self { store, open: OpenRooms::default() };
        parts::spawn("following the other servers", rooms.clone().follow_other_servers());
        parts::spawn("the removal of old rooms", expiry::remove_periodically(rooms.store.clone()));
        rooms
    }

    pub async fn find(&self, code: Code) -> Result<Arc<OpenRoom>, Refusal> {
        let room = match self.get_open(&code) {
            Some(room) => room,
            None => self.get_or_open(&code, Record::load(&*self.store, &code).await?),
        };
        // Changes are reported only to open rooms, so one made during the load was missed.
        room.reload().await?;
        Ok(room)
    }

    fn get_open(&self, code: &Code) -> Option<Arc<OpenRoom>> {
        lock(&self.open).get(code).and_then(Weak::upgrade)
    }

    pub(super) fn get_or_open(&self, code: &Code, record: Record) -> Arc<OpenRoom> {
        let mut open = lock(&self.open);
        let entry = open.entry(code.clone()).or_default();
        entry.upgrade().unwrap_or_else(|| {
            let Self { store, open } = self.clone();
            let room = Arc::new(OpenRoom::new(store, open, code.clone(), record));
            *entry = Arc::downgrade(&room);
            room
        })
    }

    async fn follow_other_servers(self) {
        while let Some(RoomChange { code, stamp }) = self.store.next_change().await {
            if let Some(room) = self.get_open(&code) {
                room.on_remote_change(stamp);
            }
        }
    }
}
