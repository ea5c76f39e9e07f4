//! The rooms that somebody is connected to. All others are only in the store.

mod open_room;
mod record;
mod sweeping;
mod visit;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
};

pub use self::visit::Visit;
use self::{
    open_room::OpenRoom,
    record::{Record, Unreadable},
};
use super::{
    lock,
    store::{RoomChange, Stamp, Store},
};
use crate::room::{Code, Refusal};

pub struct Rooms {
    store: Box<dyn Store>,
    open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
}

impl Rooms {
    pub fn open(store: Box<dyn Store>) -> Arc<Self> {
        let rooms = Arc::new(Self { store, open: Mutex::default() });
        tokio::spawn(rooms.clone().follow_other_servers());
        tokio::spawn(sweeping::sweep_now_and_then(rooms.clone()));
        rooms
    }

    pub async fn store_answers(&self) -> bool {
        self.store.get(&Code::new([0; Code::LENGTH])).await.is_ok()
    }

    async fn find(self: &Arc<Self>, code: Code) -> Result<Arc<OpenRoom>, Refusal> {
        let room = match self.if_open(&code) {
            Some(room) => room,
            None => {
                let (record, stamp) = self.load(&code).await?;
                self.keep_open(code, record, stamp)
            }
        };
        // It may have changed while it was not yet open, and so could get no news.
        room.reload().await?;
        Ok(room)
    }

    fn if_open(&self, code: &Code) -> Option<Arc<OpenRoom>> {
        lock(&self.open).get(code).and_then(Weak::upgrade)
    }

    fn keep_open(self: &Arc<Self>, code: Code, record: Record, stamp: Stamp) -> Arc<OpenRoom> {
        let mut open = lock(&self.open);
        let place = open.entry(code.clone()).or_default();
        place.upgrade().unwrap_or_else(|| {
            let room = Arc::new(OpenRoom::new(self.clone(), code, record, stamp));
            *place = Arc::downgrade(&room);
            room
        })
    }

    fn forget_if_closed(&self, code: &Code) {
        let mut open = lock(&self.open);
        if open.get(code).is_some_and(|room| room.strong_count() == 0) {
            open.remove(code);
        }
    }

    async fn load(&self, code: &Code) -> Result<(Record, Stamp), Refusal> {
        let entry = self.store.get(code).await?.ok_or(Refusal::NoSuchRoom)?;
        match Record::read(&entry.bytes) {
            Ok(record) if record.has_expired() => Err(Refusal::NoSuchRoom),
            Ok(record) => Ok((record, entry.stamp)),
            Err(why) => {
                tracing::warn!(room = label(code), "{why}, and is left as it is");
                // In the middle of an upgrade, the next connection may reach a newer server.
                Err(if why == Unreadable::Newer {
                    Refusal::Unavailable
                } else {
                    Refusal::NoSuchRoom
                })
            }
        }
    }

    async fn follow_other_servers(self: Arc<Self>) {
        while let Some(RoomChange { code, stamp }) = self.store.next_change().await {
            if let Some(room) = self.if_open(&code) {
                room.hear_of(stamp);
            }
        }
    }
}

/// Enough of a code to tell rooms apart in the log, and far too little to join one.
fn label(code: &Code) -> &str {
    &code.as_str()[..4]
}
