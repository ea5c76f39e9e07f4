//! Handles one WebSocket connection, from `Create` or `Join` until it closes.

use std::pin::pin;
use std::sync::Arc;

use serde_json::Value;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::limits::{Caller, ClientIp, Limiter};
use super::rooms::{Member, Rooms};
use super::socket::{Close, Event, Socket};
use super::store::Measured;
use crate::room::{Order, PATIENCE, Refusal, ToClient, ToServer, VERSION};

/// What every connection shares.
pub struct Server {
    pub rooms: Rooms,
    pub store: Arc<Measured>,
    pub limiter: Limiter,
    pub stopping: CancellationToken,
    pub connections: TaskTracker,
}

pub async fn handle(server: &Server, caller: &Caller, socket: &mut Socket) {
    let client = caller.ip;
    let _shutdown_waits = server.connections.token();
    let permit = server.limiter.admit_socket(caller);
    // What runs once is boxed, so that it takes no memory for the rest of the connection.
    let member = match &permit {
        Ok(_) => Box::pin(enter_room(server, client, socket)).await,
        Err(why) => Err(Close::Refused(*why)),
    };
    let reason = match member {
        Ok(member) => event_loop(server, member, socket).await.err().unwrap_or(Close::Left),
        Err(reason) => reason,
    };
    tracing::debug!(?client, ?reason, "a connection ends");
    Box::pin(socket.close(reason)).await;
}

async fn enter_room(server: &Server, ip: ClientIp, socket: &mut Socket) -> Result<Member, Close> {
    let first = tokio::select! {
        biased;
        () = server.stopping.cancelled() => return Err(Close::Stopping),
        first = timeout(PATIENCE, first_message(socket)) => first.map_err(|_| Close::Lost)??,
    };
    let entering = async {
        match first {
            ToServer::Create { variant, .. } => {
                server.limiter.allow_new_room(ip)?;
                Member::create(&server.rooms, variant).await
            }
            ToServer::Join { code, secret, watch, .. } => {
                let room = server.rooms.find(code).await?;
                Member::join(room, secret, watch, server.limiter.limits.max_watchers).await
            }
            _ => Err(Refusal::Malformed),
        }
    };
    let (member, welcome) = socket.with_heartbeat(pin!(entering)).await?;
    socket.send(welcome).await?;
    Ok(member)
}

async fn first_message(socket: &mut Socket) -> Result<ToServer, Close> {
    loop {
        match socket.next().await? {
            Event::Text(text) => match parse_first(&text)? {
                ToServer::Beat => {}
                message => return Ok(message),
            },
            Event::Timer => socket.keep_alive().await?,
        }
    }
}

/// The version is read alone, since the rest of another version's message may mean nothing to us.
fn parse_first(text: &str) -> Result<ToServer, Refusal> {
    let message: Value = serde_json::from_str(text).map_err(|_| Refusal::Malformed)?;
    if message.get("version").is_some_and(|version| *version != VERSION) {
        return Err(Refusal::Version);
    }
    serde_json::from_value(message).map_err(|_| Refusal::Malformed)
}

/// Returns `Ok` when the client leaves on purpose.
async fn event_loop(server: &Server, mut member: Member, socket: &mut Socket) -> Result<(), Close> {
    let mut stopping = pin!(server.stopping.cancelled());
    loop {
        let event = tokio::select! {
            biased;
            () = member.room_changed() => None,
            () = &mut stopping => return Err(Close::Stopping),
            event = socket.next() => Some(event?),
        };
        match event {
            None => send_room(&mut member, socket).await?,
            Some(Event::Timer) if member.room_has_expired() => Err(Refusal::NoSuchRoom)?,
            Some(Event::Timer) => socket.keep_alive().await?,
            Some(Event::Text(text)) => match serde_json::from_str(&text) {
                Ok(ToServer::Beat) => {}
                Ok(ToServer::Order(order)) => apply(order, &mut member, socket).await?,
                Ok(ToServer::Leave) => {
                    return Ok(socket.with_heartbeat(pin!(member.leave())).await?);
                }
                _ => Err(Refusal::Malformed)?,
            },
        }
    }
}

/// An order that is applied gets no reply of its own: the changed room is sent to every member.
async fn apply(order: Order, member: &mut Member, socket: &mut Socket) -> Result<(), Close> {
    let result = socket.with_heartbeat(pin!(member.apply(order))).await;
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
    let (seat_lost, room) = member.take_messages();
    if let Some(welcome) = seat_lost {
        socket.send(welcome).await?;
    }
    socket.send(room).await
}
