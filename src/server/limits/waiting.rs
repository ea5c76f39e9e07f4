//! The connections that have not been admitted to a room: those that load the page, and sockets
//! that have yet to show a seat.
//!
//! When an address has too many, its oldest is closed. Closing the newest would let a flood lock
//! out everybody behind that address, including those who hold a seat.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::task::AbortHandle;

use super::{ClientIp, refusals};
use crate::server::lock;

/// Each address's tasks, by their number, which is in the order of their arrival.
type Tasks = Arc<Mutex<HashMap<ClientIp, BTreeMap<u64, AbortHandle>>>>;

#[derive(Default)]
pub struct Waiting {
    tasks: Tasks,
    next_number: AtomicU64,
}

impl Waiting {
    /// Runs a connection's task, which may be aborted for as long as its `Caller` is waiting.
    pub fn spawn<F>(&self, ip: ClientIp, limit: usize, serve: impl FnOnce(Caller) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        // The server's runtime has one thread, so the task cannot start before it is listed.
        let task = tokio::spawn(serve(Caller { ip, number, tasks: self.tasks.clone() }));
        let oldest = {
            let mut tasks = lock(&self.tasks);
            let tasks = tasks.entry(ip).or_default();
            tasks.insert(number, task.abort_handle());
            if tasks.len() > limit { tasks.pop_first() } else { None }
        };
        if let Some((_, oldest)) = oldest {
            oldest.abort();
            refusals::note_displaced();
        }
    }
}

/// The client at the other end of one connection.
pub struct Caller {
    pub ip: ClientIp,
    number: u64,
    tasks: Tasks,
}

impl Caller {
    pub(super) fn stop_waiting(&self) {
        if let Entry::Occupied(mut tasks) = lock(&self.tasks).entry(self.ip) {
            tasks.get_mut().remove(&self.number);
            if tasks.get().is_empty() {
                tasks.remove();
            }
        }
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.stop_waiting();
    }
}
