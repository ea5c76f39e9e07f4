//! Reaches NATS, opens the bucket, and retries what fails.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use async_nats::jetstream::kv;
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

use super::stream::{self, OpenError};
use crate::room::Refusal;

/// Finds out within seconds that a node has gone silent.
const PING: Duration = Duration::from_secs(3);
/// A cluster that has lost its leader takes about ten seconds to choose another.
const RETRY_FOR: Duration = Duration::from_secs(20);
const RETRY_DELAY: Duration = Duration::from_millis(250);

/// `trouble` is told whenever the connection is lost. No message from here repeats a URL, which may hold a password.
pub async fn connect(urls: &str, trouble: Arc<Notify>) -> Result<Client, String> {
    let nodes: Result<Vec<ServerAddr>, _> = urls.split(',').map(|url| url.trim().parse()).collect();
    let nodes = nodes.map_err(|_| "its URL is like nats://user:password@host:4222")?;
    let names: Vec<_> = nodes.iter().map(|it| format!("{}:{}", it.host(), it.port())).collect();
    let names = names.join(", ");

    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match nodes.iter().find_map(|node| Some((node.username()?, node.password()))) {
        Some((user, Some(word))) => {
            ConnectOptions::with_user_and_password(decode(user), decode(word))
        }
        Some((token, None)) => ConnectOptions::with_token(decode(token)),
        None => ConnectOptions::new(),
    };
    let on_event = move |event| {
        match event {
            Event::Connected => tracing::info!("connected to NATS"),
            Event::SlowConsumer(_) => tracing::warn!("NATS: {event}"),
            Event::Disconnected => {
                tracing::warn!("NATS: {event}");
                trouble.notify_one();
            }
            _ => {}
        }
        async {}
    };
    let options = options.name("tic-tac-toe").ping_interval(PING).event_callback(on_event);
    let client = options.connect(nodes).await.map_err(|error| format!("{names}: {error}"))?;
    tracing::info!("keeping the rooms in NATS at {names}");
    Ok(client)
}

/// A cluster that has just started may take some seconds to answer.
pub async fn open_bucket(client: &Client) -> Result<kv::Store, String> {
    if !client.server_info().jetstream {
        return Err("JetStream is off; start nats-server with the game's nats.conf".into());
    }
    let open = || async {
        match stream::open(client).await {
            Err(OpenError::NoAnswer(error)) => Err(error),
            answer => Ok(answer),
        }
    };
    let answer = retry(&Notify::new(), open).await;
    let answer = answer.map_err(|_| "it cannot make the bucket; a cluster needs three nodes")?;
    let bucket = answer.map_err(|unfit| unfit.to_string())?.bucket;
    stream::warn_of_losses(&bucket);
    Ok(bucket)
}

/// Retries a request, so that players wait for an election and are not disconnected by it.
/// `trouble` is told of each failure.
pub async fn retry<T, E: Display, F>(
    trouble: &Notify,
    attempt: impl Fn() -> F,
) -> Result<T, Refusal>
where
    F: Future<Output = Result<T, E>>,
{
    let deadline = Instant::now() + RETRY_FOR;
    loop {
        match attempt().await.inspect_err(|_| trouble.notify_one()) {
            Ok(answer) => return Ok(answer),
            Err(error) if Instant::now() >= deadline => {
                tracing::error!(%error, "NATS does not answer");
                return Err(Refusal::Unavailable);
            }
            Err(_) => sleep(RETRY_DELAY).await,
        }
    }
}
