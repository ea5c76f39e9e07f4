//! Admits one WebSocket connection, and hands it on by its first message.

mod following;
mod in_party;
mod in_room;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::limits::{Caller, ClientIp, Limiter, Permit};
use super::parties::{Attendee, Parties};
use super::rooms::{Member, Rooms, Visitor};
use super::socket::{Close, Event, Socket};
use super::store::{Fingerprint, Measured};
use crate::party;
use crate::room::{Claim, PATIENCE, Refusal, Room, ToClient, ToServer, VERSION};
use crate::rules::Mark;

/// How long a connection past the limit has to show that it holds a seat.
const WAIT_FOR_HOLDER: Duration = Duration::from_secs(2);

/// What every connection shares.
pub struct Server {
    pub rooms: Rooms,
    pub parties: Parties,
    pub store: Arc<Measured>,
    pub limiter: Limiter,
    pub stopping: CancellationToken,
    pub connections: TaskTracker,
}

enum Role {
    Member(Member),
    Follower(Vec<Claim>),
    Attendee(Box<Attendee>),
}

enum First {
    Room(ToServer),
    Party(party::ToServer),
}

pub async fn handle(server: &Server, caller: &Caller, socket: &mut Socket) {
    let _shutdown_waits = server.connections.token();
    let Server { rooms, stopping, .. } = server;
    let mut permit = None;
    // What runs once, or not for every connection, is boxed so that it takes no memory otherwise.
    let role = Box::pin(begin(server, caller, socket, &mut permit)).await;
    let reason = match role {
        Ok(Role::Member(member)) => in_room::run(member, socket, stopping).await,
        Ok(Role::Follower(claims)) => {
            Box::pin(following::run(rooms, claims, socket, stopping)).await
        }
        Ok(Role::Attendee(attendee)) => {
            Box::pin(in_party::run(*attendee, &server.limiter, caller.ip, socket, stopping)).await
        }
        Err(reason) => Err(reason),
    };
    let reason = reason.err().unwrap_or(Close::Left);
    tracing::debug!(client = ?caller.ip, ?reason, "a connection ends");
    Box::pin(socket.close(reason)).await;
}

/// The permit is the caller's to keep, so that a connection counts until it has closed.
async fn begin(
    server: &Server,
    caller: &Caller,
    socket: &mut Socket,
    permit: &mut Option<Permit>,
) -> Result<Role, Close> {
    *permit = server.limiter.admit_socket(caller).ok();
    let (wait, on_silence) = match permit {
        Some(_) => (PATIENCE, Close::Lost),
        None => (WAIT_FOR_HOLDER, Refusal::TooManyConnections.into()),
    };
    let first = tokio::select! {
        biased;
        () = server.stopping.cancelled() => return Err(Close::Stopping),
        first = timeout(wait, first_message(socket)) => first.map_err(|_| on_silence)??,
    };
    if permit.is_none() {
        *permit = Some(socket.with_heartbeat(pin!(admit_holder(server, caller, &first))).await?);
    }
    let first = match first {
        First::Room(ToServer::Follow { rooms, .. }) => return Ok(Role::Follower(rooms)),
        First::Room(first) => first,
        First::Party(first) => {
            let entering = in_party::enter(&server.parties, &server.limiter, caller.ip, first);
            let (attendee, answer) = socket.with_heartbeat(pin!(entering)).await?;
            socket.send(answer).await?;
            return attendee.map(|it| Role::Attendee(Box::new(it))).ok_or(Close::Left);
        }
    };
    let (member, welcome) = socket.with_heartbeat(pin!(enter(server, caller.ip, first))).await?;
    socket.send(welcome).await?;
    Ok(Role::Member(member))
}

/// Whoever has the secret of a seat, or of a place in a party, gets in though their address is past
/// its limit.
async fn admit_holder(server: &Server, caller: &Caller, first: &First) -> Result<Permit, Refusal> {
    let (secret, fits) = match first {
        First::Room(ToServer::Join { code, secret: Some(secret), .. }) => {
            (secret, server.rooms.has_seat_for(code, Fingerprint::of(secret)).await)
        }
        First::Party(party::ToServer::JoinParty { code, secret: Some(secret), .. }) => {
            (secret, server.parties.has_place_for(code, secret).await)
        }
        _ => return Err(Refusal::TooManyConnections),
    };
    if !fits {
        return Err(Refusal::TooManyConnections);
    }
    server.limiter.admit_holder(caller, Fingerprint::of(secret))
}

async fn enter(
    server: &Server,
    ip: ClientIp,
    first: ToServer,
) -> Result<(Member, ToClient), Refusal> {
    match first {
        ToServer::Create { variant, clock, character, .. } => {
            if clock.is_some_and(|clock| !clock.is_allowed()) {
                return Err(Refusal::Malformed);
            }
            server.limiter.allow_new_room(ip)?;
            let mut room = Room::new(variant).with_clock(clock);
            if let Some(character) = character {
                room.set_character(Mark::X, character);
            }
            Member::create(&server.rooms, room).await
        }
        ToServer::Join { code, secret, watch, only_if_free, character, .. } => {
            let room = server.rooms.find(&code).await?;
            let visitor = Visitor { secret, watch, only_if_free, character };
            Member::join(room, visitor, server.limiter.limits.max_watchers).await
        }
        _ => Err(Refusal::Malformed),
    }
}

async fn first_message(socket: &mut Socket) -> Result<First, Close> {
    loop {
        match socket.next().await? {
            Event::Text(text) => match parse_first(&text)? {
                First::Room(ToServer::Beat) => {}
                message => return Ok(message),
            },
            Event::Timer => socket.keep_alive().await?,
        }
    }
}

/// The version is read alone, since the rest of another version's message may mean nothing to us.
fn parse_first(text: &str) -> Result<First, Refusal> {
    let message: Value = serde_json::from_str(text).map_err(|_| Refusal::Malformed)?;
    if message.get("version").is_some_and(|version| *version != VERSION) {
        return Err(Refusal::Version);
    }
    let for_room = ToServer::deserialize(&message).map(First::Room);
    let first = for_room.or_else(|_| party::ToServer::deserialize(&message).map(First::Party));
    first.map_err(|_| Refusal::Malformed)
}
