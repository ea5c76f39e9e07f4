//! Removes the rooms and parties whose age is beyond doubt: nobody has written them in 30 days
//! of a server's running, and the clock agrees that they are that old. Until then a room is served.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::parties;
use super::rooms::Record;
use crate::room::Refusal;
use crate::server::metrics;
use crate::server::store::{Hours, Stamp, Store, is_room, is_servers_own};

const HOUR: Duration = Duration::from_hours(1);
const HOURS_BETWEEN_SWEEPS: usize = 6;
/// Enough to share commits, and too few to hold up a move.
const AT_ONCE: usize = 64;

/// Never returns.
pub async fn remove_periodically(store: Arc<dyn Store>) {
    loop {
        match remove_expired(&*store).await {
            Ok(removed) => tracing::info!(removed, "removed the rooms that had expired"),
            Err(_) => tracing::warn!("could not remove the rooms that have expired"),
        }
        for _ in 0..HOURS_BETWEEN_SWEEPS {
            Hours::count_one(&*store, tokio::time::sleep(HOUR)).await;
        }
    }
}

async fn remove_expired(store: &dyn Store) -> Result<usize, Refusal> {
    let mut keys = store.keys().await?;
    keys.retain(|key| !is_servers_own(key));
    let stored = keys.iter().filter(|key| is_room(key)).count();
    metrics::set_stored_rooms(stored);
    let Some(long_ago) = Hours::load(store).await?.stamp_of_30_days_ago() else { return Ok(0) };
    let removed = stream::iter(keys)
        .map(|key| remove_if_expired(store, key, long_ago))
        .buffer_unordered(AT_ONCE)
        .try_fold(0, async |count, removed| Ok(count + usize::from(removed)))
        .await?;
    metrics::set_stored_rooms(stored - removed);
    Ok(removed)
}

/// Returns whether a room was removed. A value that cannot be read stays: it may be a newer
/// server's, or somebody may repair it.
async fn remove_if_expired(store: &dyn Store, key: String, before: Stamp) -> Result<bool, Refusal> {
    let Some(entry) = store.get(&key).await? else { return Ok(false) };
    let has_expired = || match is_room(&key) {
        true => Record::read(&entry.bytes).is_ok_and(|it| it.has_expired()),
        false => parties::has_expired(&entry.bytes),
    };
    if entry.stamp >= before || !has_expired() {
        return Ok(false);
    }
    store.remove(&key, entry.stamp).await.map(|()| is_room(&key))
}
