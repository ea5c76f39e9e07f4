//! The client's end of a party's connection. It runs beside the socket, as a room's does.

use std::time::Duration;

use super::{LiveRound, Phase, Settings, ShortCode, ToClient, ToServer, View};
use crate::room::{
    self, Cause, ClientEvent, Code, Connects, Reaction, Refusal, Retries, Secret, ServerTime,
    TlsFailure, VERSION,
};

/// What the game is told of its connection.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Begins each connection. `secret` is to be kept for a reload, and `seat_secret` joins rounds.
    Welcome { code: Code, is_host: bool, secret: Secret, seat_secret: Secret },
    /// Follows the welcome, and each change.
    Party { party: Box<View>, now: ServerTime },
    /// Takes the place of the rounds that came before.
    Rounds { rounds: Vec<LiveRound>, now: ServerTime },
    /// The party that a short code names. There will be no further connection.
    Found(Code),
    /// The last order was refused.
    Refused,
    /// There is no connection, and it is being tried again: `Lost`, `TlsFailed` or `Crowded`.
    Offline(ClientEvent),
    /// There will be no further connection.
    Ended(End),
}

/// Why connecting again would be of no use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// The party has expired, or no party has that code.
    Gone,
    DoorClosed,
    Full,
    Removed,
    TooManyGuesses,
    TooManyRooms,
    /// The server is from before parties, or is too new.
    OtherVersion,
}

/// What a client remembers from one connection to the next.
#[derive(Clone, Debug)]
pub struct Client {
    hello: ToServer,
    retries: Retries,
    is_playing: bool,
    ended: bool,
}

impl Client {
    /// Makes a party, and joins that one whenever it connects again.
    pub fn hosting(settings: Settings) -> Self {
        Self::new(ToServer::CreateParty { version: VERSION, settings })
    }

    /// The secret is that of an earlier welcome, the host's or a guest's.
    pub fn joining(code: Code, secret: Option<Secret>) -> Self {
        Self::new(ToServer::JoinParty { version: VERSION, code, secret, back: true })
    }

    /// Ends with [`Event::Found`] or [`Event::Ended`].
    pub fn finding(short_code: ShortCode) -> Self {
        Self::new(ToServer::FindParty { version: VERSION, short_code })
    }

    fn new(hello: ToServer) -> Self {
        Self { hello, retries: Retries::default(), is_playing: false, ended: false }
    }

    fn event_for(&mut self, message: ToClient) -> Option<Event> {
        match message {
            ToClient::PartyWelcome { version: VERSION, code, host, secret, seat_secret } => {
                let secret = match &self.hello {
                    ToServer::JoinParty { secret: earlier, .. } => secret.or(earlier.clone()),
                    _ => secret,
                }?;
                self.hello = ToServer::JoinParty {
                    version: VERSION,
                    code: code.clone(),
                    secret: Some(secret.clone()),
                    back: false,
                };
                Some(Event::Welcome { code, is_host: host, secret, seat_secret })
            }
            ToClient::PartyWelcome { .. } => self.end(End::OtherVersion),
            ToClient::Party { party, now } => {
                self.retries.succeed();
                self.is_playing = party.phase != Phase::Ended;
                Some(Event::Party { party, now })
            }
            ToClient::PartyRounds { rounds, now } => Some(Event::Rounds { rounds, now }),
            ToClient::PartyFound { code } => {
                self.ended = true;
                Some(Event::Found(code))
            }
            ToClient::Refused { why } => self.refused(why),
            ToClient::Beat | ToClient::Unknown => None,
        }
    }

    /// Where there is no event, the server closes the connection, and the next may succeed.
    fn refused(&mut self, why: Refusal) -> Option<Event> {
        match why {
            Refusal::NoSuchRoom => self.end(End::Gone),
            Refusal::DoorClosed => self.end(End::DoorClosed),
            Refusal::PartyFull => self.end(End::Full),
            Refusal::Removed => self.end(End::Removed),
            Refusal::TooManyGuesses => self.end(End::TooManyGuesses),
            Refusal::TooManyRooms => self.end(End::TooManyRooms),
            Refusal::Version | Refusal::Malformed => self.end(End::OtherVersion),
            Refusal::TooFast | Refusal::Unavailable => None,
            Refusal::TooManyConnections => {
                self.retries.cause = Cause::Crowded;
                None
            }
            _ => Some(Event::Refused),
        }
    }

    fn end(&mut self, why: End) -> Option<Event> {
        self.ended = true;
        Some(Event::Ended(why))
    }
}

impl Connects for Client {
    type Event = Event;

    fn first_messages(&self) -> Vec<String> {
        vec![self.hello.to_string()]
    }

    fn on_message(&mut self, text: &str) -> Reaction<Event> {
        let event = match serde_json::from_str(text) {
            Ok(ToClient::Beat) => return Reaction::Send(room::ToServer::Beat),
            Ok(message) => self.event_for(message),
            Err(_) => self.end(End::OtherVersion),
        };
        event.map_or(Reaction::Nothing, Reaction::Report)
    }

    fn on_close(&mut self, tls: Option<TlsFailure>) -> (Option<Event>, Option<Duration>) {
        if self.ended {
            return (None, None);
        }
        if let Some(why) = tls {
            self.retries.cause = Cause::Tls(why);
        }
        let (event, delay) = self.retries.fail(self.is_playing);
        (event.map(Event::Offline), Some(delay))
    }
}
