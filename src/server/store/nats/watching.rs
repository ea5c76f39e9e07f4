//! Reports every write to the bucket, and looks after the bucket whenever NATS has had trouble.

use std::sync::Arc;
use std::time::Duration;

use async_nats::Client;
use async_nats::jetstream::kv;
use futures_util::StreamExt;
use tokio::sync::{Notify, mpsc};
use tokio::time::sleep;

use super::stream::{self, OpenError};
use crate::server::metrics;
use crate::server::store::{PARTY_PREFIX, RoomChange};

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

/// NATS may come back with no bucket, or with an earlier copy of it, in which a watch would wait
/// for writes numbered after those that were lost. So after any trouble the bucket is opened and
/// watched anew. The presence broadcast makes up for the writes that are missed meanwhile.
///
/// Returns only if the bucket has become unfit.
pub async fn run(client: Client, trouble: Arc<Notify>, changes: mpsc::Sender<RoomChange>) {
    loop {
        match stream::open(&client).await {
            Ok(opened) => {
                if opened.is_new {
                    tracing::error!("NATS has lost the bucket and its rooms; made an empty one");
                    metrics::count_store_repair();
                    metrics::set_stored_rooms(0);
                }
                tokio::select! {
                    () = report_writes(&opened.bucket, &changes) => {}
                    () = trouble.notified() => {}
                }
            }
            Err(OpenError::NoAnswer(_)) => {}
            Err(unfit) => return tracing::error!("{unfit}"),
        }
        sleep(BETWEEN_ATTEMPTS).await;
    }
}

async fn report_writes(bucket: &kv::Store, changes: &mpsc::Sender<RoomChange>) {
    let Ok(mut writes) = bucket.watch_all().await else { return };
    while let Some(Ok(write)) = writes.next().await {
        if let Ok(code) = write.key.trim_start_matches(PARTY_PREFIX).parse() {
            let _ = changes.send(RoomChange { code, stamp: write.revision }).await;
        }
    }
}
