//! When this server was last unable to take a move. A turn that began before then is given back.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::UNIX_EPOCH;

use crate::room::{Refusal, ServerTime};
use crate::server::store::Store;

/// A store or a process that makes a move wait for longer than this counts as down.
const LONGEST_WAIT_MS: u64 = 1000;

pub struct Outages {
    last_ended: AtomicU64,
    last_reading: AtomicU64,
    times_connected: AtomicU64,
}

impl Outages {
    /// The first outage is all the time before the server started.
    pub fn new() -> Self {
        let now = wall_clock();
        Self { last_ended: now.into(), last_reading: now.into(), times_connected: 0.into() }
    }

    /// The timekeeper reads this several times a second. So a gap between two readings means that
    /// the process was paused or the system's clock was set, and either is an outage.
    pub fn now(&self) -> ServerTime {
        let now = wall_clock();
        let before = self.last_reading.swap(now, Relaxed);
        if now < before || now - before > LONGEST_WAIT_MS {
            self.last_ended.store(now, Relaxed);
        }
        now
    }

    pub fn last_ended(&self) -> ServerTime {
        self.last_ended.load(Relaxed)
    }

    pub fn note_one(&self) {
        self.last_ended.store(self.now(), Relaxed);
    }

    /// A store that restarts while nobody asks it anything fails no request. Yet it may come back
    /// with a round under way that has ended since, and whose deadline is long past.
    pub fn note_if_reconnected(&self, store: &dyn Store) {
        let times = store.times_connected();
        if self.times_connected.swap(times, Relaxed) != times {
            self.note_one();
        }
    }

    /// Waits for the store, and notes an outage if that fails or is slow.
    pub async fn watch<T>(
        &self,
        request: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let start = self.now();
        let answer = request.await;
        if self.now().abs_diff(start) > LONGEST_WAIT_MS {
            self.note_one();
        }
        answer.inspect_err(|&why| {
            if why == Refusal::Unavailable {
                self.note_one();
            }
        })
    }
}

fn wall_clock() -> ServerTime {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or(ServerTime::MAX)
}
