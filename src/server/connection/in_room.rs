//! A connection that is in a room, from its welcome until it closes.

use std::pin::pin;

use tokio_util::sync::CancellationToken;

use crate::room::{Order, Refusal, ToClient, ToServer};
use crate::server::rooms::Member;
use crate::server::socket::{Close, Event, Socket};

/// Returns `Ok` when the client leaves on purpose. What waits for the store is boxed, so that a
/// connection at rest is small.
pub async fn run(
    mut member: Member,
    socket: &mut Socket,
    stopping: &CancellationToken,
) -> Result<(), Close> {
    let mut stopping = pin!(stopping.cancelled());
    loop {
        let event = tokio::select! {
            biased;
            () = member.room_changed() => None,
            () = &mut stopping => break,
            event = socket.next() => Some(event?),
        };
        match event {
            None => send_room(&mut member, socket).await?,
            Some(Event::Timer) => socket.keep_alive().await?,
            Some(Event::Text(text)) => match serde_json::from_str(&text) {
                Ok(ToServer::Beat) => {}
                Ok(ToServer::Order(order)) => apply(order, &mut member, socket).await?,
                Ok(ToServer::Leave) => {
                    return Ok(socket.with_heartbeat(Box::pin(member.leave()).as_mut()).await?);
                }
                _ => Err(Refusal::Malformed)?,
            },
        }
    }
    Box::pin(member.excuse()).await;
    Err(Close::Stopping)
}

/// An order that is applied gets no reply of its own: the changed room is sent to every member.
async fn apply(order: Order, member: &mut Member, socket: &mut Socket) -> Result<(), Close> {
    let result = socket.with_heartbeat(Box::pin(member.apply(order)).as_mut()).await;
    match result {
        Ok(()) => Ok(()),
        Err(why @ (Refusal::NoSuchRoom | Refusal::Unavailable)) => Err(why.into()),
        Err(why @ Refusal::Stale) => {
            socket.send(ToClient::from(why)).await?;
            send_room(member, socket).await
        }
        Err(why) => socket.send(ToClient::from(why)).await,
    }
}

async fn send_room(member: &mut Member, socket: &mut Socket) -> Result<(), Close> {
    let (seat_lost, room) = member.take_messages()?;
    if let Some(welcome) = seat_lost {
        socket.send(welcome).await?;
    }
    socket.send(room).await
}
