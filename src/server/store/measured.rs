//! Any store, with its delay and failures counted, and its health.

use std::sync::Mutex;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::{Instant, sleep_until};

use super::{Entry, Fingerprint, HEALTH_KEY, Reply, RoomChange, Stamp, Store, is_room};
use crate::room::{Code, Refusal};
use crate::server::{lock, metrics};

/// A store that is nearly full may take one write and fail the next, so a failure counts for a
/// while.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(3);
/// Anybody may ask for the health, and each trial is a sync of the disk.
const BETWEEN_TRIALS: Duration = Duration::from_millis(250);
/// As large as the longest round's room.
const TRIAL_BYTES: usize = 1024;

pub struct Measured {
    store: Box<dyn Store>,
    last_failure: Mutex<Option<Instant>>,
    /// When the last trial write began, and whether it succeeded.
    last_trial: tokio::sync::Mutex<Option<(Instant, bool)>>,
}

impl Measured {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, last_failure: Mutex::default(), last_trial: Default::default() }
    }

    /// Whether a move could be stored now. Only a write can tell, since a full disk still reads.
    pub async fn is_healthy(&self) -> bool {
        let asked = Instant::now();
        let mut last_trial = self.last_trial.lock().await;
        let can_write = match *last_trial {
            Some((began, succeeded)) if began >= asked => succeeded,
            earlier => {
                if let Some((began, _)) = earlier {
                    sleep_until(began + BETWEEN_TRIALS).await;
                }
                let began = Instant::now();
                // This stands if the caller gives up before the store answers.
                *last_trial = Some((began, false));
                let succeeded = self.try_writing().await.is_ok();
                *last_trial = Some((began, succeeded));
                succeeded
            }
        };
        can_write && lock(&self.last_failure).is_none_or(|at| at.elapsed() > FAILURE_COUNTS_FOR)
    }

    /// If another server's trial comes first, that shows as well that the store can be written.
    async fn try_writing(&self) -> Result<(), Refusal> {
        let old = self.get(HEALTH_KEY).await?.map(|entry| entry.stamp);
        self.put(HEALTH_KEY, old, vec![b' '; TRIAL_BYTES]).await.map(drop)
    }

    fn counting_failure<'a, T: 'a>(&'a self, reply: Reply<'a, T>) -> Reply<'a, T> {
        Box::pin(async { reply.await.inspect_err(|_| self.note_failure()) })
    }

    fn note_failure(&self) {
        metrics::count_store_failure();
        *lock(&self.last_failure) = Some(Instant::now());
    }
}

impl Store for Measured {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>> {
        self.counting_failure(self.store.get(key))
    }

    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>> {
        let is_new_room = old.is_none() && is_room(key);
        let (began, reply) = (Instant::now(), self.store.put(key, old, bytes));
        Box::pin(async move {
            let stamp = reply.await.inspect_err(|_| self.note_failure())?;
            metrics::record_write(began.elapsed());
            if is_new_room && stamp.is_some() {
                metrics::count_new_room();
            }
            Ok(stamp)
        })
    }

    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()> {
        self.counting_failure(self.store.remove(key, stamp))
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        self.counting_failure(self.store.keys())
    }

    fn times_connected(&self) -> u64 {
        self.store.times_connected()
    }

    fn announce(&self, code: &Code, stamp: Stamp, members: &[Fingerprint]) {
        self.store.announce(code, stamp, members);
    }

    fn remote_members(&self, code: &Code) -> Vec<Fingerprint> {
        self.store.remote_members(code)
    }

    fn next_change(&self) -> BoxFuture<'_, Option<RoomChange>> {
        self.store.next_change()
    }
}
