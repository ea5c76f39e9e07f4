//! Reads, writes and watches the rooms in the bucket.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_nats::jetstream::kv::{self, Operation, UpdateErrorKind};
use futures_util::future::BoxFuture;
use futures_util::{StreamExt, TryStreamExt};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{sleep, timeout};

use super::broadcast;
use super::connecting::{self, RETRY_DELAY, retry};
use super::presence::Presence;
use crate::room::{Code, Refusal};
use crate::server::store::{Entry, Fingerprint, Reply, RoomChange, Stamp, Store};

const LISTING_TIMEOUT: Duration = Duration::from_mins(10);

pub struct Nats {
    bucket: kv::Store,
    presence: Arc<Presence>,
    changes: Mutex<mpsc::Receiver<RoomChange>>,
}

impl Nats {
    pub async fn connect(urls: &str) -> Result<Self, String> {
        let client = connecting::connect(urls).await?;
        let bucket = connecting::open_bucket(&client).await?;
        let (changes, receiver) = mpsc::channel(1024);
        tokio::spawn(watch(bucket.clone(), changes.clone()));
        let presence = broadcast::start(client, changes).await?;
        Ok(Self { bucket, presence, changes: Mutex::new(receiver) })
    }
}

impl Store for Nats {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>> {
        let code = key.to_owned();
        Box::pin(async move {
            let entry = retry(|| self.bucket.entry(code.as_str())).await?;
            let entry = entry.filter(|entry| entry.operation == Operation::Put);
            Ok(entry.map(|entry| Entry { stamp: entry.revision, bytes: entry.value.into() }))
        })
    }

    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>> {
        let code = key.to_owned();
        Box::pin(async move {
            let in_doubt = AtomicBool::new(false);
            let update = || async {
                let value = bytes.clone().into();
                match self.bucket.update(code.as_str(), value, old.unwrap_or(0)).await {
                    Err(error) if error.kind() == UpdateErrorKind::WrongLastRevision => Ok(None),
                    answer => answer.map(Some).inspect_err(|_| in_doubt.store(true, Relaxed)),
                }
            };
            match retry(update).await? {
                // The write that came first may be our own earlier try, whose reply was lost.
                None if in_doubt.load(Relaxed) => {
                    Ok(self.get(&code).await?.filter(|it| it.bytes == bytes).map(|it| it.stamp))
                }
                stamp => Ok(stamp),
            }
        })
    }

    /// The bucket's own deletion would leave a marker for ever.
    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()> {
        let code = key.to_owned();
        Box::pin(async move {
            let kv::Store { stream, prefix, .. } = &self.bucket;
            let purge = || stream.purge().filter(format!("{prefix}{code}")).sequence(stamp + 1);
            retry(|| purge().into_future()).await.map(drop)
        })
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        Box::pin(async {
            let keys = retry(|| self.bucket.keys()).await?.try_collect::<Vec<_>>();
            let listed = timeout(LISTING_TIMEOUT, keys).await;
            let Ok(Ok(keys)) = listed else { return Err(Refusal::Unavailable) };
            Ok(keys)
        })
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

/// Reports every write. The presence broadcast makes up for those missed while the watch is down.
async fn watch(bucket: kv::Store, changes: mpsc::Sender<RoomChange>) {
    while !changes.is_closed() {
        if let Ok(mut writes) = bucket.watch_all().await {
            while let Some(Ok(write)) = writes.next().await {
                if let Ok(code) = write.key.parse() {
                    let _ = changes.send(RoomChange { code, stamp: write.revision }).await;
                }
            }
        }
        sleep(RETRY_DELAY).await;
    }
}
