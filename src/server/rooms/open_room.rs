//! A room in memory: the newest stored copy, who is in it, and the one way to change it.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::{Record, Rooms};
use crate::{
    room::{Code, Refusal, ToClient},
    rules::PerMark,
    server::store::{Fingerprint, Stamp},
};

pub struct OpenRoom {
    rooms: Arc<Rooms>,
    pub code: Code,
    /// Holds only the newest state, so a slow client skips ahead and has no queue.
    pub state: watch::Sender<State>,
}

pub struct State {
    pub record: Record,
    stamp: Stamp,
    /// One for each connection to this server.
    visitors: Vec<Fingerprint>,
    here: PerMark<bool>,
    /// The `Room` message, written once for everybody.
    pub message: Utf8Bytes,
}

impl OpenRoom {
    pub fn new(rooms: Arc<Rooms>, code: Code, record: Record, stamp: Stamp) -> Self {
        let (visitors, here) = Default::default();
        let state = State { message: message(&record, here), record, stamp, visitors, here };
        Self { rooms, code, state: watch::Sender::new(state) }
    }

    /// Stores a change, and then shows it. If somebody else got in first, on this server or
    /// another, `change` runs again on what they stored. So there is no lock to hold.
    pub async fn change(
        &self,
        change: impl Fn(&mut Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        loop {
            let (mut record, stamp) = {
                let state = self.state.borrow();
                (state.record.clone(), state.stamp)
            };
            if record.has_expired() {
                return Err(Refusal::NoSuchRoom);
            }
            let revision = record.room.revision();
            change(&mut record)?;
            if record.room.revision() == revision {
                return Ok(());
            }
            match self.rooms.store.swap(&self.code, Some(stamp), record.write()?).await? {
                Some(stamp) => {
                    self.adopt(record, stamp);
                    return Ok(());
                }
                None => self.reload().await?,
            }
        }
    }

    pub async fn reload(&self) -> Result<(), Refusal> {
        let (record, stamp) = self.rooms.load(&self.code).await?;
        self.adopt(record, stamp);
        Ok(())
    }

    /// Another server has this copy of the room, and its visitors may have changed.
    pub fn hear_of(self: Arc<Self>, stamp: Stamp) {
        self.update(|_| ());
        if stamp > self.state.borrow().stamp {
            // If this fails, that server's next roll call brings us here again.
            tokio::spawn(async move { self.reload().await });
        }
    }

    pub fn let_in(&self, who: Fingerprint) {
        self.update(|state| state.visitors.push(who));
    }

    pub fn let_out(&self, who: Fingerprint) {
        self.update(|state| {
            if let Some(index) = state.visitors.iter().position(|&it| it == who) {
                state.visitors.swap_remove(index);
            }
        });
    }

    /// Players and watchers, on every server.
    pub fn visitors(&self) -> Vec<Fingerprint> {
        let mut visitors = self.rooms.store.visitors_elsewhere(&self.code);
        visitors.extend(&self.state.borrow().visitors);
        visitors
    }

    fn adopt(&self, record: Record, stamp: Stamp) {
        self.update(|state| {
            if stamp > state.stamp {
                (state.record, state.stamp) = (record, stamp);
            }
        });
    }

    /// Wakes the connections if there is something new to see.
    fn update(&self, update: impl FnOnce(&mut State)) {
        let store = &self.rooms.store;
        self.state.send_if_modified(|state| {
            let before = (state.stamp, state.here);
            update(state);
            store.announce(&self.code, state.stamp, &state.visitors);
            let elsewhere = store.visitors_elsewhere(&self.code);
            let is_here = |who| state.visitors.contains(&who) || elsewhere.contains(&who);
            let PerMark { x, o } = state.record.holders;
            state.here = PerMark { x: x.is_some_and(is_here), o: o.is_some_and(is_here) };
            let is_new = (state.stamp, state.here) != before;
            if is_new {
                state.message = message(&state.record, state.here);
            }
            is_new
        });
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        self.rooms.forget_if_closed(&self.code);
    }
}

fn message(record: &Record, here: PerMark<bool>) -> Utf8Bytes {
    ToClient::Room { room: Box::new(record.room.clone()), here }.into()
}
