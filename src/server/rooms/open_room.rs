//! A room in memory: the newest stored copy, who is in it, and the one way to change it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::Record;
use crate::room::{Code, Refusal, ToClient};
use crate::rules::PerMark;
use crate::server::lock;
use crate::server::store::{Fingerprint, Stamp, Store};

/// A room removes itself from this map when its last member drops it.
pub type OpenRooms = Arc<Mutex<HashMap<Code, Weak<OpenRoom>>>>;

pub struct OpenRoom {
    store: Arc<dyn Store>,
    open: OpenRooms,
    pub code: Code,
    /// Holds only the newest state, so a slow client skips ahead and has no queue.
    pub state: watch::Sender<State>,
}

pub struct State {
    pub record: Record,
    /// One for each connection to this server.
    members: Vec<Fingerprint>,
    here: PerMark<bool>,
    /// The `Room` message, serialized once for all members.
    pub message: Utf8Bytes,
}

impl OpenRoom {
    pub fn new(store: Arc<dyn Store>, open: OpenRooms, code: Code, record: Record) -> Self {
        let (members, here) = Default::default();
        let state = State { message: message(&record, here), record, members, here };
        Self { store, open, code, state: watch::Sender::new(state) }
    }

    /// Stores a change, and then publishes it. If another write came first, from this server or
    /// another, `change` runs again on what that stored. So no lock is needed.
    pub async fn change(
        &self,
        change: impl Fn(&mut Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        loop {
            let mut record = self.state.borrow().record.clone();
            if record.has_expired() {
                return Err(Refusal::NoSuchRoom);
            }
            let revision = record.room.revision();
            change(&mut record)?;
            if record.room.revision() == revision {
                return Ok(());
            }
            match record.save(&*self.store, &self.code).await? {
                Some(saved) => {
                    self.set_if_newer(saved);
                    return Ok(());
                }
                None => self.reload().await?,
            }
        }
    }

    pub async fn reload(&self) -> Result<(), Refusal> {
        self.set_if_newer(Record::load(&*self.store, &self.code).await?);
        Ok(())
    }

    /// Another server has this copy of the room, and its members may have changed.
    pub fn on_remote_change(self: Arc<Self>, stamp: Stamp) {
        self.update(|_| ());
        if Some(stamp) > self.state.borrow().record.stamp {
            // If this fails, that server's next presence broadcast causes another try.
            tokio::spawn(async move { self.reload().await });
        }
    }

    pub fn add_member(&self, who: Fingerprint) {
        self.update(|state| state.members.push(who));
    }

    pub fn remove_member(&self, who: Fingerprint) {
        self.update(|state| {
            if let Some(index) = state.members.iter().position(|&it| it == who) {
                state.members.swap_remove(index);
            }
        });
    }

    /// Players and watchers, on every server.
    pub fn members(&self) -> Vec<Fingerprint> {
        let mut members = self.store.remote_members(&self.code);
        members.extend(&self.state.borrow().members);
        members
    }

    fn set_if_newer(&self, record: Record) {
        self.update(|state| {
            if record.stamp > state.record.stamp {
                state.record = record;
            }
        });
    }

    /// Wakes the connections if the room, or who is connected, has changed.
    fn update(&self, update: impl FnOnce(&mut State)) {
        self.state.send_if_modified(|state| {
            let before = (state.record.stamp, state.here);
            update(state);
            self.store.announce(&self.code, state.record.stamp.unwrap_or(0), &state.members);
            let elsewhere = self.store.remote_members(&self.code);
            let is_here = |who| state.members.contains(&who) || elsewhere.contains(&who);
            let PerMark { x, o } = state.record.holders;
            state.here = PerMark { x: x.is_some_and(is_here), o: o.is_some_and(is_here) };
            let is_new = (state.record.stamp, state.here) != before;
            if is_new {
                state.message = message(&state.record, state.here);
            }
            is_new
        });
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        // The room may have been opened again meanwhile, and that entry must stay.
        if open.get(&self.code).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.code);
        }
    }
}

fn message(record: &Record, here: PerMark<bool>) -> Utf8Bytes {
    ToClient::Room { room: Box::new(record.room.clone()), here, now: None }.into()
}
