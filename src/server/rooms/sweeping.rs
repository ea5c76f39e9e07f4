//! Removes the rooms that have expired. They are refused from that moment, swept or not.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{Record, Rooms};
use crate::{
    room::Code,
    server::store::{Store, Unavailable},
};

const PAUSE: Duration = Duration::from_hours(6);
/// Enough to share commits, and too few to hold up a move.
const AT_ONCE: usize = 64;

pub async fn sweep_now_and_then(rooms: Arc<Rooms>) {
    loop {
        match sweep(&*rooms.store).await {
            Ok(removed) => tracing::info!(removed, "swept the rooms that had expired"),
            Err(Unavailable) => tracing::warn!("could not sweep the rooms that have expired"),
        }
        tokio::time::sleep(PAUSE).await;
    }
}

async fn sweep(store: &dyn Store) -> Result<usize, Unavailable> {
    stream::iter(store.codes().await?)
        .map(|code| remove_if_expired(store, code))
        .buffer_unordered(AT_ONCE)
        .try_fold(0, async |count, removed| Ok(count + usize::from(removed)))
        .await
}

/// A room that cannot be read stays: it may be a newer server's, or somebody may mend it.
async fn remove_if_expired(store: &dyn Store, code: Code) -> Result<bool, Unavailable> {
    match store.get(&code).await? {
        Some(entry) if Record::read(&entry.bytes).is_ok_and(|record| record.has_expired()) => {
            store.remove(&code, entry.stamp).await.map(|()| true)
        }
        _ => Ok(false),
    }
}
