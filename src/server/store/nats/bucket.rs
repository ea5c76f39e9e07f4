//! Reads and writes the values in the bucket.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_nats::client::Statistics;
use async_nats::jetstream::kv::{self, Operation, UpdateErrorKind};
use futures_util::TryStreamExt;
use futures_util::future::BoxFuture;
use tokio::sync::{Mutex, Notify, mpsc};
use tokio::time::timeout;

use super::connecting::{self, retry};
use super::presence::Presence;
use super::{broadcast, watching};
use crate::room::{Code, Refusal};
use crate::server::parts;
use crate::server::store::{Entry, Fingerprint, Reply, RoomChange, Stamp, Store};

const LISTING_TIMEOUT: Duration = Duration::from_mins(10);

pub struct Nats {
    bucket: kv::Store,
    statistics: Arc<Statistics>,
    /// Told of each request that fails.
    trouble: Arc<Notify>,
    presence: Arc<Presence>,
    changes: Mutex<mpsc::Receiver<RoomChange>>,
}

impl Nats {
    pub async fn connect(urls: &str) -> Result<Self, String> {
        let trouble = Arc::new(Notify::new());
        let client = connecting::connect(urls, trouble.clone()).await?;
        let bucket = connecting::open_bucket(&client).await?;
        let (changes, receiver) = mpsc::channel(1024);
        parts::spawn(
            "watching NATS",
            watching::run(client.clone(), trouble.clone(), changes.clone()),
        );
        let statistics = client.statistics();
        let presence = broadcast::start(client, changes).await?;
        Ok(Self { bucket, statistics, trouble, presence, changes: Mutex::new(receiver) })
    }
}

impl Store for Nats {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>> {
        let key = key.to_owned();
        Box::pin(async move {
            let entry = retry(&self.trouble, || self.bucket.entry(&key)).await?;
            let entry = entry.filter(|entry| entry.operation == Operation::Put);
            Ok(entry.map(|entry| Entry { stamp: entry.revision, bytes: entry.value.into() }))
        })
    }

    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>> {
        let key = key.to_owned();
        Box::pin(async move {
            let in_doubt = AtomicBool::new(false);
            let update = || async {
                let value = bytes.clone().into();
                match self.bucket.update(&key, value, old.unwrap_or(0)).await {
                    Err(error) if error.kind() == UpdateErrorKind::WrongLastRevision => Ok(None),
                    answer => answer.map(Some).inspect_err(|_| in_doubt.store(true, Relaxed)),
                }
            };
            match retry(&self.trouble, update).await? {
                // The write that came first may be our own earlier try, whose reply was lost.
                None if in_doubt.load(Relaxed) => {
                    Ok(self.get(&key).await?.filter(|it| it.bytes == bytes).map(|it| it.stamp))
                }
                stamp => Ok(stamp),
            }
        })
    }

    /// The bucket's own deletion would leave a marker for ever.
    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()> {
        let key = key.to_owned();
        Box::pin(async move {
            let kv::Store { stream, prefix, .. } = &self.bucket;
            let purge = || stream.purge().filter(format!("{prefix}{key}")).sequence(stamp + 1);
            retry(&self.trouble, || purge().into_future()).await.map(drop)
        })
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        Box::pin(async {
            let keys = retry(&self.trouble, || self.bucket.keys()).await?.try_collect::<Vec<_>>();
            let listed = timeout(LISTING_TIMEOUT, keys).await;
            let Ok(Ok(keys)) = listed else { return Err(Refusal::Unavailable) };
            Ok(keys)
        })
    }

    fn times_connected(&self) -> u64 {
        self.statistics.connects.load(Relaxed)
    }

    fn announce(&self, code: &Code, stamp: Stamp, members: &[Fingerprint]) {
        self.presence.set_local(code, stamp, members);
    }

    fn remote_members(&self, code: &Code) -> Vec<Fingerprint> {
        self.presence.remote_members(code)
    }

    fn next_change(&self) -> BoxFuture<'_, Option<RoomChange>> {
        Box::pin(async { self.changes.lock().await.recv().await })
    }
}
