//! One connection's membership of a room, as a player or a watcher.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use super::subscription::Subscription;
use super::{OpenRoom, Record, Rooms};
use crate::room::{Character, Order, Refusal, Room, Secret, ToClient, VERSION};
use crate::rules::Mark;
use crate::server::store::Fingerprint;

/// It counts as connected to its room until it is dropped.
pub struct Member {
    subscription: Subscription,
    /// The fingerprint of its secret. A watcher's matches no seat.
    who: Fingerprint,
    /// The seat that the client has been told of.
    seat: Option<Mark>,
}

/// Somebody who asks to join a room.
pub struct Visitor {
    pub secret: Option<Secret>,
    pub watch: bool,
    pub only_if_free: bool,
    pub character: Option<Character>,
}

impl Member {
    pub async fn create(rooms: &Rooms, room: Room) -> Result<(Self, ToClient), Refusal> {
        let secret = Secret::new(rand::random());
        let room = rooms.create(Record::new(room, Fingerprint::of(&secret))).await?;
        let mut member = Self::new(room, &secret);
        let welcome = member.welcome(Some(secret));
        Ok((member, welcome))
    }

    pub async fn join(
        room: Arc<OpenRoom>,
        Visitor { secret, watch, only_if_free, character }: Visitor,
        max_watchers: usize,
    ) -> Result<(Self, ToClient), Refusal> {
        let known = secret.filter(|it| seat_in(&room, Fingerprint::of(it)).is_some());
        let is_new = known.is_none();
        let secret = known.unwrap_or_else(|| Secret::new(rand::random()));
        // It is added before it takes a seat, or the next to join could find the holder away.
        let mut member = Self::new(room.clone(), &secret);
        room.change(|record| {
            let holder_is_here = record.holders.o.is_some_and(|it| room.members().contains(&it));
            if let Some(mark) = record.seat_of(member.who) {
                record.room.set_left(mark, false);
            } else if !watch && record.room.has_seat_for_visitor(holder_is_here || only_if_free) {
                record.room.seat_visitor();
                record.holders.o = Some(member.who);
            }
            // Otherwise a player's two devices would undo each other's choice at each connection.
            if let Some((mark, character)) = record.seat_of(member.who).zip(character)
                && record.room.seat(mark).character.is_none()
            {
                record.room.set_character(mark, character);
            }
            Ok(())
        })
        .await?;

        let welcome = member.welcome(is_new.then_some(secret));
        let watchers = room.members().into_iter().filter(|&it| seat_in(&room, it).is_none());
        if member.seat.is_none() && watchers.count() > max_watchers {
            return Err(Refusal::TooManyWatchers);
        }
        tracing::debug!(room = room.code.prefix(), seat = ?member.seat, "a member joins");
        Ok((member, welcome))
    }

    pub async fn apply(&self, order: Order) -> Result<(), Refusal> {
        self.room().apply(self.who, order).await
    }

    pub async fn leave(&self) -> Result<(), Refusal> {
        self.room().change(|record| record.leave(self.who)).await
    }

    /// The server is stopping. A player whose time is passing gets the turn back, since they must
    /// find another server, and the others would take them for somebody who has walked away.
    pub async fn excuse(&self) {
        if self.seat.is_some() && self.seat == self.room().state().running() {
            self.room().state().interrupt_turn();
            let _ = self.room().keep_time().await;
        }
    }

    /// Returns at once the first time, since the room is new to the client.
    pub async fn room_changed(&self) {
        self.subscription.changed().await;
    }

    /// The messages to send: a `Welcome` if the seat has been lost, and the newest `Room`.
    pub fn take_messages(&mut self) -> Result<(Option<Utf8Bytes>, Utf8Bytes), Refusal> {
        self.subscription.mark_seen();
        let mut state = self.room().state();
        if state.is_gone {
            return Err(Refusal::NoSuchRoom);
        }
        let (seat, room) =
            (state.record.seat_of(self.who), state.room_message(|| self.room().now()));
        drop(state);
        let welcome = (seat != self.seat).then(|| self.welcome(None).into());
        Ok((welcome, room))
    }

    fn new(room: Arc<OpenRoom>, secret: &Secret) -> Self {
        let who = Fingerprint::of(secret);
        room.update(|state| {
            state.members.reserve_exact(1);
            state.members.push(who);
            false
        });
        Self { subscription: Subscription::new(room, Arc::default()), who, seat: None }
    }

    fn room(&self) -> &Arc<OpenRoom> {
        &self.subscription.room
    }

    fn welcome(&mut self, secret: Option<Secret>) -> ToClient {
        self.seat = seat_in(self.room(), self.who);
        let (code, secret) = (self.room().code.clone(), self.seat.and(secret));
        ToClient::Welcome { version: VERSION, code, seat: self.seat, secret }
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.room().update(|state| {
            if let Some(index) = state.members.iter().position(|&it| it == self.who) {
                state.members.swap_remove(index);
            }
            false
        });
    }
}

fn seat_in(room: &OpenRoom, who: Fingerprint) -> Option<Mark> {
    room.state().record.seat_of(who)
}
