//! A connection that follows rooms, from its first `Follow` until it closes.

use std::pin::pin;

use axum::extract::ws::Utf8Bytes;
use tokio_util::sync::CancellationToken;

use crate::room::{Claim, Refusal, ToClient, ToServer, VERSION};
use crate::server::rooms::{Follower, Rooms};
use crate::server::socket::{Close, Event, Socket};

/// What waits for the store is boxed, so that a connection at rest is small.
pub async fn run(
    rooms: &Rooms,
    first: Vec<Claim>,
    socket: &mut Socket,
    stopping: &CancellationToken,
) -> Result<(), Close> {
    let mut follower = Follower::new();
    let mut stopping = pin!(stopping.cancelled());
    let mut replies = socket.with_heartbeat(Box::pin(follower.follow(rooms, first)).as_mut()).await;
    loop {
        for reply in replies.into_iter().map(Utf8Bytes::from) {
            socket.send(reply).await?;
        }
        let event = tokio::select! {
            biased;
            message = follower.next_message() => {
                replies = vec![message];
                continue;
            }
            () = &mut stopping => return Err(Close::Stopping),
            event = socket.next() => event?,
        };
        replies = match event {
            Event::Text(text) => {
                let mut answering = Box::pin(answer(rooms, &mut follower, &text));
                socket.with_heartbeat(answering.as_mut()).await?
            }
            Event::Timer => {
                socket.keep_alive().await?;
                if follower.is_retry_due() {
                    socket.with_heartbeat(Box::pin(follower.open_wanted(rooms)).as_mut()).await
                } else {
                    Vec::new()
                }
            }
        };
    }
}

/// Only a refusal that is about one room leaves the connection open.
async fn answer(
    rooms: &Rooms,
    follower: &mut Follower,
    text: &str,
) -> Result<Vec<ToClient>, Refusal> {
    let (result, code) = match serde_json::from_str(text) {
        Ok(ToServer::Beat) => return Ok(Vec::new()),
        Ok(ToServer::Follow { version: VERSION, rooms: claims }) => {
            return Ok(follower.follow(rooms, claims).await);
        }
        Ok(ToServer::Unfollow { code }) => {
            follower.unfollow(&code);
            return Ok(Vec::new());
        }
        Ok(ToServer::OrderIn { code, order }) => (follower.apply(&code, order).await, code),
        Ok(ToServer::LeaveIn { code }) => (follower.leave(&code).await, code),
        Ok(ToServer::CharacterIn { code, character }) => {
            (follower.set_character(&code, character).await, code)
        }
        _ => return Err(Refusal::Malformed),
    };
    match result {
        Ok(()) => Ok(Vec::new()),
        Err(Refusal::Unavailable) => Err(Refusal::Unavailable),
        Err(why) => Ok(vec![ToClient::Refused { why, message: why.to_string(), code: Some(code) }]),
    }
}
