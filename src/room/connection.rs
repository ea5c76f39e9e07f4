//! What a platform's socket needs of a client, be it a room's or a party's.

use std::time::Duration;

use super::{ClientEvent, TlsFailure, ToServer};

/// What the socket's owner should do about a message.
#[derive(Debug, PartialEq)]
pub enum Reaction<Event = ClientEvent> {
    Nothing,
    Send(ToServer),
    Report(Event),
}

/// A client, which runs beside a socket and outlasts each of its connections.
pub trait Connects {
    /// What it reports to the game.
    type Event;

    /// What to send when a connection opens.
    fn first_messages(&self) -> Vec<String>;

    /// Call with each message from the server.
    fn on_message(&mut self, text: &str) -> Reaction<Self::Event>;

    /// Call when the connection closes or fails to open. Returns the event to report, and the delay
    /// before the next attempt, if there is to be one.
    fn on_close(&mut self, tls: Option<TlsFailure>) -> (Option<Self::Event>, Option<Duration>);
}
