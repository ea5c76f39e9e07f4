//! The shared store: a JetStream key-value bucket, which NATS replicates.

mod connecting;
mod presence;
mod roll_call;

use std::{
    fmt::Display,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use async_nats::jetstream::kv::{self, Operation, UpdateErrorKind};
use futures_util::{StreamExt, TryStreamExt, future::BoxFuture};
use tokio::{
    sync::{Mutex, mpsc},
    time::{Instant, sleep, timeout},
};

use self::presence::Presence;
use super::{Answer, Entry, Fingerprint, RoomChange, Stamp, Store, Unavailable};
use crate::room::Code;

/// A cluster that has lost its leader takes about ten seconds to choose another.
const PERSISTENCE: Duration = Duration::from_secs(20);
const BETWEEN_TRIES: Duration = Duration::from_millis(250);
const LISTING_PATIENCE: Duration = Duration::from_mins(10);

pub struct Nats {
    bucket: kv::Store,
    presence: Arc<Presence>,
    changes: Mutex<mpsc::Receiver<RoomChange>>,
}

impl Nats {
    pub async fn connect(urls: &str) -> Result<Self, String> {
        let client = connecting::connect(urls).await?;
        let bucket = connecting::open_bucket(&client).await?;
        let (reporter, changes) = mpsc::channel(1024);
        tokio::spawn(watch(bucket.clone(), reporter.clone()));
        let presence = roll_call::begin(client, reporter).await?;
        Ok(Self { bucket, presence, changes: Mutex::new(changes) })
    }
}

impl Store for Nats {
    fn get<'a>(&'a self, code: &'a Code) -> Answer<'a, Option<Entry>> {
        Box::pin(async {
            let entry = persist(|| self.bucket.entry(code.as_str())).await?;
            let entry = entry.filter(|entry| entry.operation == Operation::Put);
            Ok(entry.map(|entry| Entry { stamp: entry.revision, bytes: entry.value.into() }))
        })
    }

    fn swap<'a>(
        &'a self,
        code: &'a Code,
        over: Option<Stamp>,
        bytes: Vec<u8>,
    ) -> Answer<'a, Option<Stamp>> {
        Box::pin(async move {
            let in_doubt = AtomicBool::new(false);
            let update = || async {
                let value = bytes.clone().into();
                match self.bucket.update(code.as_str(), value, over.unwrap_or(0)).await {
                    Err(error) if error.kind() == UpdateErrorKind::WrongLastRevision => Ok(None),
                    answer => answer.map(Some).inspect_err(|_| in_doubt.store(true, Relaxed)),
                }
            };
            match persist(update).await? {
                // What is in the way may be our own earlier try, whose answer was lost.
                None if in_doubt.load(Relaxed) => {
                    Ok(self.get(code).await?.filter(|it| it.bytes == bytes).map(|it| it.stamp))
                }
                stamp => Ok(stamp),
            }
        })
    }

    /// The bucket's own deletion would leave a marker for ever.
    fn remove<'a>(&'a self, code: &'a Code, stamp: Stamp) -> Answer<'a, ()> {
        Box::pin(async move {
            let kv::Store { stream, prefix, .. } = &self.bucket;
            let purge = || stream.purge().filter(format!("{prefix}{code}")).sequence(stamp + 1);
            persist(|| purge().into_future()).await.map(drop)
        })
    }

    fn codes(&self) -> Answer<'_, Vec<Code>> {
        Box::pin(async {
            let keys = persist(|| self.bucket.keys()).await?.try_collect::<Vec<_>>();
            let Ok(Ok(keys)) = timeout(LISTING_PATIENCE, keys).await else {
                return Err(Unavailable);
            };
            Ok(keys.iter().filter_map(|key| key.parse().ok()).collect())
        })
    }

    fn announce(&self, code: &Code, stamp: Stamp, visitors: &[Fingerprint]) {
        self.presence.note_ours(code, stamp, visitors);
    }

    fn visitors_elsewhere(&self, code: &Code) -> Vec<Fingerprint> {
        self.presence.elsewhere(code)
    }

    fn next_change(&self) -> BoxFuture<'_, Option<RoomChange>> {
        Box::pin(async { self.changes.lock().await.recv().await })
    }
}

/// Tries again and again, so that players wait out an election and are not thrown out by it.
async fn persist<T, E: Display, F>(attempt: impl Fn() -> F) -> Result<T, Unavailable>
where
    F: Future<Output = Result<T, E>>,
{
    let deadline = Instant::now() + PERSISTENCE;
    loop {
        match attempt().await {
            Ok(answer) => return Ok(answer),
            Err(error) if Instant::now() >= deadline => {
                tracing::error!(%error, "NATS does not answer");
                return Err(Unavailable);
            }
            Err(_) => {}
        }
        sleep(BETWEEN_TRIES).await;
    }
}

/// Reports every write. The roll call makes up for any that pass while the watch is broken.
async fn watch(bucket: kv::Store, reporter: mpsc::Sender<RoomChange>) {
    while !reporter.is_closed() {
        if let Ok(mut writes) = bucket.watch_all().await {
            while let Some(Ok(write)) = writes.next().await {
                if let Ok(code) = write.key.parse() {
                    let _ = reporter.send(RoomChange { code, stamp: write.revision }).await;
                }
            }
        }
        sleep(BETWEEN_TRIES).await;
    }
}
