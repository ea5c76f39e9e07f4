//! Ends the rounds whose time has run out, and gives back the turns that an outage cut into. It
//! looks at the open rooms only: any other is brought up to date when somebody opens it.

use std::mem;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::time::sleep;

use super::open_room::{OpenRoom, Shared};
use crate::server::lock;

const PERIOD: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// Never returns.
pub async fn run(shared: Arc<Shared>) {
    loop {
        sleep(PERIOD).await;
        shared.outages.now();
        shared.outages.note_if_reconnected(&*shared.store);
        let mut rooms = mem::take(&mut *lock(&shared.timed));
        rooms.retain(|room| room.upgrade().is_some_and(|room| look_at(room, &shared)));
        lock(&shared.timed).append(&mut rooms);
    }
}

/// Returns whether the room stays on the list.
fn look_at(room: Arc<OpenRoom>, shared: &Arc<Shared>) -> bool {
    if room.due().is_some() {
        tokio::spawn(keep_time(room, shared.clone()));
        return false;
    }
    let mut state = room.state();
    state.is_timed = state.running().is_some();
    state.is_timed
}

/// The room is off the list meanwhile, so that a store that is down gathers one request for it.
async fn keep_time(room: Arc<OpenRoom>, shared: Arc<Shared>) {
    let result = room.keep_time().await;
    let weak: Weak<OpenRoom> = Arc::downgrade(&room);
    drop(room);
    if result.is_err() {
        sleep(RETRY_DELAY).await;
    }
    lock(&shared.timed).push(weak);
}
