//! A room in memory, and the one way to change it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use tokio::time::timeout;

use super::Record;
use super::outages::Outages;
use super::state::{Due, State};
use crate::room::{Code, Command, Order, Refusal, ServerTime};
use crate::rules::PerMark;
use crate::server::store::{Fingerprint, Stamp, Store};
use crate::server::{lock, metrics};

/// A write loses only to another server's, which is rare. So many losses mean a broken store.
const TRIES: usize = 8;
/// Connections must not gather behind each other while a store is down.
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

/// What all the rooms of a server share.
pub struct Shared {
    pub store: Arc<dyn Store>,
    pub outages: Outages,
    /// A room removes itself from this map when the last connection drops it.
    pub open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
    /// The rooms whose clocks run, for the timekeeper.
    pub timed: Mutex<Vec<Weak<OpenRoom>>>,
}

pub struct OpenRoom {
    shared: Arc<Shared>,
    pub code: Code,
    state: Mutex<State>,
    /// Held while the store is asked about this room. So its latest answer is always the truth, even
    /// if it has gone back in time, and a move that has arrived comes before the end of its time.
    asking_store: tokio::sync::Mutex<()>,
    _metric: metrics::OpenRoom,
}

impl OpenRoom {
    pub fn new(shared: Arc<Shared>, code: Code, record: Record) -> Self {
        let (state, asking_store) = (Mutex::new(State::new(record)), Default::default());
        Self { shared, code, state, asking_store, _metric: metrics::OpenRoom::new() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn now(&self) -> ServerTime {
        self.shared.outages.now()
    }

    pub async fn apply(self: &Arc<Self>, who: Fingerprint, order: Order) -> Result<(), Refusal> {
        // The player may have seen a revision on another server, of which no word has come yet.
        if order.revision > self.state().record.room.revision() {
            self.reload().await?;
        }
        self.change(|record| record.apply(who, order, self.now())).await?;
        if matches!(order.command, Command::Move { .. }) {
            metrics::count_move();
        }
        Ok(())
    }

    /// Stores a change, and then publishes it. If another server's write came first, `change` runs
    /// again on what that stored. Whatever the clock calls for is done before it.
    pub async fn change(
        self: &Arc<Self>,
        change: impl Fn(&mut Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _asking = self.wait_to_ask().await?;
        for _ in 0..TRIES {
            if self.due() == Some(Due::EndRound) {
                // This finds out whether the store is down, which would excuse the player.
                self.load().await?;
            }
            let (due, mut record) = (self.due(), self.record()?);
            match due {
                Some(Due::EndRound) => {
                    record.time_out();
                    self.save(record).await?;
                    continue;
                }
                Some(Due::GiveTurnBack) => record.room.restart_turn(self.now()),
                None => {}
            }
            change(&mut record)?;
            if record == self.state().record || self.save(record).await? {
                return Ok(());
            }
        }
        tracing::warn!(room = self.code.prefix(), "the store refuses every write of a room");
        self.shared.outages.note_one();
        Err(Refusal::Unavailable)
    }

    pub async fn keep_time(self: &Arc<Self>) -> Result<(), Refusal> {
        self.change(|_| Ok(())).await
    }

    pub fn due(&self) -> Option<Due> {
        self.state().due(self.now(), self.shared.outages.last_ended())
    }

    pub async fn reload(self: &Arc<Self>) -> Result<(), Refusal> {
        let _asking = self.wait_to_ask().await?;
        self.load().await
    }

    /// Another server has this copy of the room, and its members may have changed. With no stamp,
    /// a server that had members here has fallen silent.
    pub fn on_remote_change(self: Arc<Self>, stamp: Option<Stamp>) {
        let was_here = self.state().here;
        self.update(|_| false);
        let mut state = self.state();
        if stamp.is_none() && state.running().is_some_and(|it| was_here[it] && !state.here[it]) {
            state.interrupt_turn();
        }
        if stamp.is_none() || stamp == state.record.stamp {
            return;
        }
        let is_first = state.reported.is_none();
        state.reported = state.reported.max(stamp);
        drop(state);
        if is_first {
            tokio::spawn(async move {
                let _asking = self.asking_store.lock().await;
                let reported = self.state().reported.take();
                // It may have been our own write, whose answer had not come yet.
                if reported != self.state().record.stamp {
                    // If this fails, that server's next presence broadcast causes another try.
                    let _ = self.load().await;
                }
            });
        }
    }

    /// Players and watchers, on every server.
    pub fn members(&self) -> Vec<Fingerprint> {
        let mut members = self.shared.store.remote_members(&self.code);
        members.extend(&self.state().members);
        members
    }

    /// `update` says whether it has changed the room. If so, or if who is connected has changed, the
    /// connections are woken.
    pub fn update(self: &Arc<Self>, update: impl FnOnce(&mut State) -> bool) {
        let (state, store) = (&mut *self.state(), &self.shared.store);
        let had_members = !state.members.is_empty();
        let has_changed = update(state);
        // Two servers that have only followers must not answer each other's reports for ever.
        if had_members || !state.members.is_empty() {
            store.announce(&self.code, state.record.stamp.unwrap_or(0), &state.members);
        }
        let elsewhere = store.remote_members(&self.code);
        let is_here = |who| state.members.contains(&who) || elsewhere.contains(&who);
        let PerMark { x, o } = state.record.holders;
        let here = PerMark { x: x.is_some_and(is_here), o: o.is_some_and(is_here) };
        if here != state.here {
            state.here_since = self.now();
        }
        if has_changed || here != state.here {
            state.here = here;
            state.publish();
        }
        if state.running().is_some() && !state.is_timed {
            state.is_timed = true;
            lock(&self.shared.timed).push(Arc::downgrade(self));
        }
    }

    async fn wait_to_ask(&self) -> Result<tokio::sync::MutexGuard<'_, ()>, Refusal> {
        timeout(LONGEST_QUEUE, self.asking_store.lock()).await.map_err(|_| Refusal::Unavailable)
    }

    fn record(&self) -> Result<Record, Refusal> {
        let state = self.state();
        if state.is_gone { Err(Refusal::NoSuchRoom) } else { Ok(state.record.clone()) }
    }

    /// Returns `false`, with the store's copy loaded, if another write came first.
    async fn save(self: &Arc<Self>, record: Record) -> Result<bool, Refusal> {
        let Shared { store, outages, .. } = &*self.shared;
        let Some(saved) = outages.watch(record.save(&**store, &self.code)).await? else {
            return self.load().await.map(|()| false);
        };
        self.update(|state| state.set(saved));
        Ok(true)
    }

    async fn load(self: &Arc<Self>) -> Result<(), Refusal> {
        let Shared { store, outages, .. } = &*self.shared;
        let stored = Record::load(&**store, &self.code, outages).await.inspect_err(|&why| {
            if why == Refusal::NoSuchRoom {
                self.update(|state| !std::mem::replace(&mut state.is_gone, true));
            }
        })?;
        outages.note_if_reconnected(&**store);
        if stored.is_older_than(&self.state().record) {
            tracing::warn!(room = self.code.prefix(), "the store has gone back in time");
            outages.note_one();
        }
        self.update(|state| state.set(stored));
        Ok(())
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        let mut open = lock(&self.shared.open);
        // The room may have been opened again meanwhile, and that entry must stay.
        if open.get(&self.code).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.code);
        }
    }
}
