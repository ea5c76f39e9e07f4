//! The client's end of a connection: what to send first, what each message means, when to retry.
//!
//! It runs beside the socket and not in the game's frames, since a hidden tab draws none.

use std::time::Duration;

use super::following::Following;
use super::retry::{Cause, Retries};
use super::visit::{Intent, Visit};
use super::{
    Character, Claim, ClientEvent, Code, End, News, Refusal, Room, Secret, TimeControl, TlsFailure,
    ToClient, ToServer, VERSION,
};
use crate::rules::{Mark, Variant};

/// What the socket's owner should do about a message.
#[derive(Debug, PartialEq)]
pub enum Reaction {
    Nothing,
    Send(ToServer),
    Report(ClientEvent),
}

/// What a client remembers from one connection to the next.
#[derive(Clone, Debug)]
pub struct Client {
    /// The room that it is in. It has none if it follows rooms.
    visit: Option<Visit>,
    following: Following,
    retries: Retries,
    news: Option<(Code, News)>,
    ended: bool,
}

impl Client {
    /// Opens a new room, and joins that one whenever it connects again.
    pub fn creating(
        variant: Variant,
        clock: Option<TimeControl>,
        character: Option<Character>,
    ) -> Self {
        Self::new(Some(Visit::creating(variant, clock, character)))
    }

    /// The secret claims a seat that the player held before, whatever the intent.
    pub fn joining(
        code: Code,
        secret: Option<Secret>,
        intent: Intent,
        character: Option<Character>,
    ) -> Self {
        Self::new(Some(Visit::joining(code, secret, intent, character)))
    }

    /// Follows rooms in which the player has a seat, without being in them.
    pub fn following(rooms: Vec<Claim>) -> Self {
        let mut client = Self::new(None);
        client.follow(rooms);
        client
    }

    fn new(visit: Option<Visit>) -> Self {
        let (following, retries) = Default::default();
        Self { visit, following, retries, news: None, ended: false }
    }

    /// The first messages of each connection.
    pub fn hello(&self) -> Vec<ToServer> {
        self.visit.as_ref().map_or_else(|| self.following.hello(), |visit| vec![visit.hello()])
    }

    /// Follows just these rooms from now on, or as many of the first as a server allows. Returns
    /// what to send if there is a connection; the next one's hello has them in any case.
    pub fn follow(&mut self, rooms: Vec<Claim>) -> Vec<ToServer> {
        self.following.set(rooms)
    }

    /// Whether the player is to move in the room that they are in, or a friend waits for their move
    /// in one that is followed.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "for a tab's title"))]
    pub(crate) fn is_my_turn(&self) -> bool {
        let is_due = |(me, room): &(Mark, Room)| match self.visit {
            Some(_) => room.round().turn() == Some(*me),
            None => room.awaits_move_of(*me),
        };
        !self.ended && self.seen().any(is_due)
    }

    /// What the last message told of a followed room, if it was anything new.
    pub fn take_news(&mut self) -> Option<(Code, News)> {
        self.news.take()
    }

    /// Call with each message from the server.
    pub fn receive(&mut self, text: &str) -> Reaction {
        let event = match serde_json::from_str(text) {
            Ok(ToClient::Beat) => {
                // A connection that follows no room is sent nothing else.
                if self.visit.is_none() {
                    self.retries.succeed();
                }
                return Reaction::Send(ToServer::Beat);
            }
            Ok(message) => self.event_for(message),
            // Such as a room of a game that this release lacks. The other rooms can be followed.
            Err(_) if self.visit.is_none() => None,
            Err(_) => self.end(End::TooNew),
        };
        event.map_or(Reaction::Nothing, Reaction::Report)
    }

    /// Call when the connection closes or fails to open. Returns the event to report, which comes
    /// only once for each cause, and the delay before the next attempt, if there is to be one.
    pub fn on_disconnect(&mut self) -> (Option<ClientEvent>, Option<Duration>) {
        if self.ended {
            return (None, None);
        }
        let is_running = |room: &Room| room.clock().is_some_and(|it| it.running().is_some());
        let is_urgent = self.seen().any(|(_, room)| is_running(room));
        let (event, delay) = self.retries.fail(is_urgent);
        (event, Some(delay))
    }

    /// Call in place of [`Self::on_disconnect`] when TLS failed.
    pub fn on_tls_failure(&mut self, why: TlsFailure) -> (Option<ClientEvent>, Option<Duration>) {
        self.retries.cause = Cause::Tls(why);
        self.on_disconnect()
    }

    fn seen(&self) -> impl Iterator<Item = &(Mark, Room)> {
        self.visit.iter().filter_map(Visit::seen).chain(self.following.seen())
    }

    fn event_for(&mut self, message: ToClient) -> Option<ClientEvent> {
        match message {
            ToClient::Welcome { version: VERSION, code, seat, secret } => {
                Some(self.visit.as_mut()?.welcome(code, seat, secret))
            }
            ToClient::Welcome { .. } => self.end(End::TooNew),
            ToClient::Room { room, here, now } => {
                self.retries.succeed();
                self.visit.as_mut()?.receive(&room);
                Some(ClientEvent::Room { room, here, now })
            }
            ToClient::Followed { code, seat, room, here, now } => {
                self.retries.succeed();
                self.news = self.following.receive(&code, seat, &room).map(|it| (code.clone(), it));
                let is_wanted = self.following.contains(&code);
                is_wanted.then_some(ClientEvent::Followed { code, seat, room, here, now })
            }
            ToClient::Unfollowed { code, why } => {
                self.following.remove(&code);
                match why {
                    Refusal::NoSuchRoom => Some(ClientEvent::Gone(code)),
                    Refusal::NoSeat => Some(ClientEvent::SeatLost(code)),
                    _ => None,
                }
            }
            ToClient::Refused { code: Some(code), .. } => Some(ClientEvent::RefusedIn(code)),
            ToClient::Refused { why, .. } => self.refused(why),
            ToClient::Beat | ToClient::Unknown => None,
        }
    }

    /// Where there is no event, the server closes the connection, and the next may succeed.
    fn refused(&mut self, why: Refusal) -> Option<ClientEvent> {
        match why {
            Refusal::NoSuchRoom => self.end(End::Gone),
            Refusal::Version | Refusal::Malformed => self.end(End::TooNew),
            Refusal::TooManyRooms => self.end(End::TooManyRooms),
            Refusal::TooManyWatchers => self.end(End::TooManyWatchers),
            Refusal::TooFast | Refusal::Unavailable => None,
            Refusal::TooManyConnections => {
                self.retries.cause = Cause::Crowded;
                None
            }
            Refusal::TooLarge if self.visit.is_none() => {
                self.following.needs_small_messages = true;
                None
            }
            _ => Some(ClientEvent::Refused),
        }
    }

    fn end(&mut self, why: End) -> Option<ClientEvent> {
        self.ended = true;
        Some(ClientEvent::Ended(why))
    }
}
