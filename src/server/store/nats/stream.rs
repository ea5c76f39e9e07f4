//! The stream behind the bucket: makes it if it is missing, and mends it if it is unsafe.

use std::time::Duration;

use async_nats::Client;
use async_nats::jetstream::context::GetStreamErrorKind;
use async_nats::jetstream::response::Response;
use async_nats::jetstream::stream::{Config, DiscardPolicy, StorageType};
use async_nats::jetstream::{self, Context, ErrorCode, kv};
use serde_json::Value;

const BUCKET: &str = "tic-tac-toe";
const STREAM: &str = "KV_tic-tac-toe";
/// After this a request is tried again, perhaps on a new leader.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Trying again may help.
    #[error("{0}")]
    NoAnswer(async_nats::Error),
    #[error("the bucket {BUCKET} {0}")]
    Unfit(String),
}

fn no_answer(error: impl Into<async_nats::Error>) -> OpenError {
    OpenError::NoAnswer(error.into())
}

pub struct Opened {
    pub bucket: kv::Store,
    pub is_new: bool,
}

pub async fn open(client: &Client) -> Result<Opened, OpenError> {
    let mut jetstream = jetstream::new(client.clone());
    jetstream.set_timeout(REQUEST_TIMEOUT);
    let (stream, is_new) = match jetstream.get_stream(STREAM).await {
        Ok(stream) => (stream, false),
        Err(error) => match error.kind() {
            GetStreamErrorKind::JetStream(it) if it.error_code() == ErrorCode::STREAM_NOT_FOUND => {
                (jetstream.create_stream(new_config(client)).await.map_err(no_answer)?, true)
            }
            _ => return Err(no_answer(error)),
        },
    };
    let config = &stream.cached_info().config;
    if config.mirror.is_some() {
        return Err(OpenError::Unfit("is a mirror, which may be behind its source".into()));
    }
    if config.allow_direct {
        turn_off_direct_gets(&jetstream).await?;
    }
    Ok(Opened { bucket: jetstream.get_key_value(BUCKET).await.map_err(no_answer)?, is_new })
}

/// These are somebody's choice, and give no wrong answers, so they are not changed.
pub fn warn_of_losses(bucket: &kv::Store) {
    let config = &bucket.stream.cached_info().config;
    if config.storage == StorageType::Memory {
        tracing::warn!("the bucket {BUCKET} is in memory, so its rooms are lost when NATS stops");
    }
    if !config.max_age.is_zero() {
        tracing::warn!("the bucket {BUCKET} has a time to live, so NATS deletes rooms by itself");
    }
}

/// The library's `create_key_value` would turn direct gets on.
fn new_config(client: &Client) -> Config {
    Config {
        name: STREAM.into(),
        subjects: vec![format!("$KV.{BUCKET}.>")],
        max_messages_per_subject: 1,
        discard: DiscardPolicy::New,
        num_replicas: if client.server_info().cluster.is_some() { 3 } else { 1 },
        // Only the leader may answer a read, since a replica can be behind.
        allow_direct: false,
        ..Config::default()
    }
}

/// It edits plain JSON, so that settings which the library does not know stay as they are.
async fn turn_off_direct_gets(jetstream: &Context) -> Result<(), OpenError> {
    let refusal = |why| {
        OpenError::Unfit(format!(
            "may give stale answers, and its direct gets could not be turned off: {why}"
        ))
    };
    let request = async |action: &str, body: &Value| {
        match jetstream.request(format!("STREAM.{action}.{STREAM}"), body).await {
            Ok(Response::<Value>::Ok(answer)) => Ok(answer),
            Ok(Response::Err { error }) => Err(refusal(error.to_string())),
            // NATS gives no answer to a user who lacks the permission.
            Err(error) => Err(refusal(error.to_string())),
        }
    };
    let info = request("INFO", &Value::Null).await?;
    let mut config = info["config"].as_object().cloned().unwrap_or_default();
    config.insert("allow_direct".into(), false.into());
    request("UPDATE", &config.into()).await?;
    tracing::warn!("turned off direct gets in the bucket {BUCKET}, since they may be stale");
    Ok(())
}
