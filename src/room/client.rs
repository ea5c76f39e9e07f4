//! The client's end of a connection: what to send first, what each message means, when to retry.
//!
//! It runs beside the socket and not in the game's frames, since a hidden tab draws none.

use std::time::Duration;

use super::following::Following;
use super::retry::{Cause, Retries};
use super::visit::{Intent, Visit};
use super::{
    Character, Claim, ClientEvent, Code, Connects, End, Reaction, Refusal, Secret, TimeControl,
    TlsFailure, ToClient, ToServer, VERSION,
};
use crate::rules::Variant;

/// What a client remembers from one connection to the next.
#[derive(Clone, Debug)]
pub struct Client {
    /// The room that it is in. It has none if it follows rooms.
    visit: Option<Visit>,
    following: Following,
    retries: Retries,
    /// In the room that it is in, as that last arrived.
    is_clock_running: bool,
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
        Self { visit, following, retries, is_clock_running: false, ended: false }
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
        let (event, delay) = self.retries.fail(self.is_clock_running);
        (event, Some(delay))
    }

    /// Call in place of [`Self::on_disconnect`] when TLS failed.
    pub fn on_tls_failure(&mut self, why: TlsFailure) -> (Option<ClientEvent>, Option<Duration>) {
        self.retries.cause = Cause::Tls(why);
        self.on_disconnect()
    }

    fn event_for(&mut self, message: ToClient) -> Option<ClientEvent> {
        match message {
            ToClient::Welcome { version: VERSION, code, seat, secret } => {
                Some(self.visit.as_mut()?.welcome(code, seat, secret))
            }
            ToClient::Welcome { .. } => self.end(End::TooNew),
            ToClient::Room { room, here, now } => {
                self.retries.succeed();
                self.is_clock_running = room.clock().is_some_and(|clock| clock.running().is_some());
                Some(ClientEvent::Room { room, here, now })
            }
            ToClient::Followed { code, seat, room, here, now } => {
                self.retries.succeed();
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

impl Connects for Client {
    type Event = ClientEvent;

    fn first_messages(&self) -> Vec<String> {
        self.hello().iter().map(ToServer::to_string).collect()
    }

    fn on_message(&mut self, text: &str) -> Reaction {
        self.receive(text)
    }

    fn on_close(&mut self, tls: Option<TlsFailure>) -> (Option<ClientEvent>, Option<Duration>) {
        match tls {
            Some(why) => self.on_tls_failure(why),
            None => self.on_disconnect(),
        }
    }
}
