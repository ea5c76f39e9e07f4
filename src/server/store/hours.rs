//! Tells how long a value has gone unwritten, without asking what time it is.
//!
//! The store holds a list that gains a stamp for each hour in which a server has run. A value whose
//! stamp is below one of those was last written before that hour. The list is in the store so that
//! it outlasts restarts, and goes back in time if the store does.

use serde::{Deserialize, Serialize};

use super::{HOURS_KEY, Stamp, Store};
use crate::room::Refusal;

const KEPT: usize = 30 * 24;

#[derive(Default, Serialize, Deserialize)]
pub struct Hours {
    /// The stamps that this list itself had, oldest first. Each lasted an hour or more.
    stamps: Vec<Stamp>,
    /// The one that it has now. `None` until it is first saved.
    #[serde(skip)]
    stamp: Option<Stamp>,
}

impl Hours {
    /// A list that cannot be read begins again, which only makes values seem younger.
    pub async fn load(store: &dyn Store) -> Result<Self, Refusal> {
        let Some(entry) = store.get(HOURS_KEY).await? else { return Ok(Self::default()) };
        let hours: Self = serde_json::from_slice(&entry.bytes).unwrap_or_default();
        Ok(Self { stamp: Some(entry.stamp), ..hours })
    }

    pub fn stamp_of_30_days_ago(&self) -> Option<Stamp> {
        self.stamps.iter().rev().nth(KEPT - 1).copied()
    }

    /// Waits for `hour`, and counts it unless the list has changed meanwhile. So several servers
    /// count each hour once. An hour that the store fails to take is not counted.
    pub async fn count_one(store: &dyn Store, hour: impl Future<Output = ()>) {
        let before = Self::load(store).await;
        hour.await;
        let Ok(mut hours) = before else { return };
        hours.stamps.extend(hours.stamp);
        hours.stamps.drain(..hours.stamps.len().saturating_sub(KEPT));
        if let Ok(bytes) = serde_json::to_vec(&hours) {
            let _ = store.put(HOURS_KEY, hours.stamp, bytes).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::Barrier;

    use super::*;
    use crate::server::store::{Disk, Folder};

    #[tokio::test]
    async fn two_servers_count_an_hour_once() {
        let data = tempfile::TempDir::new().unwrap();
        let store =
            Disk::open(&Folder::chosen_or_default(Some(data.path().into())).unwrap()).unwrap();
        let hour = Barrier::new(2);
        let count = || Hours::count_one(&store, async { _ = hour.wait().await });
        for counted in 0..3 {
            tokio::join!(count(), count());
            assert_eq!(Hours::load(&store).await.unwrap().stamps.len(), counted);
        }
    }
}
