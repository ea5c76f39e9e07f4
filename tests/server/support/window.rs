//! The native window's own connection, with a test in the place of the game.

use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};
use tic_tac_toe::Variant;
use tic_tac_toe::for_tests::{Client, ClientEvent, Intent, Socket};

use super::{PATIENCE, moves};

pub struct Window {
    socket: Socket,
    events: Receiver<ClientEvent>,
    /// The last one that was received.
    room: Value,
}

impl Window {
    pub fn creating(address: &str) -> Self {
        Self::open(address, Client::creating(Variant::Classic, None, None))
    }

    pub fn joining(address: &str, code: &str) -> Self {
        Self::open(address, Client::joining(code.parse().unwrap(), None, Intent::Guest, None))
    }

    pub fn following(address: &str, claims: Value) -> Self {
        Self::open(address, Client::following(serde_json::from_value(claims).unwrap()))
    }

    pub fn follow(&self, claims: Value) {
        self.socket.follow(serde_json::from_value(claims).unwrap());
    }

    fn open(address: &str, client: Client) -> Self {
        let (sender, events) = mpsc::channel();
        let report = move |event| _ = sender.send(event);
        let socket = Socket::open(address.parse().unwrap(), client, report).unwrap();
        Self { socket, events, room: Value::Null }
    }

    #[track_caller]
    pub fn next_event(&self) -> ClientEvent {
        self.events.recv_timeout(PATIENCE).unwrap()
    }

    /// The next event but rooms, which come whenever somebody connects or disconnects.
    #[track_caller]
    pub fn next_notice(&self) -> ClientEvent {
        loop {
            match self.next_event() {
                ClientEvent::Room { .. } => {}
                other => return other,
            }
        }
    }

    /// Returns the room's code.
    #[track_caller]
    pub fn expect_welcome(&mut self) -> String {
        let code = match self.next_event() {
            ClientEvent::Welcome { code, pass: Some(_), .. } => code,
            other => panic!("expected a seat, but got {other:?}"),
        };
        self.expect_room();
        code.as_str().into()
    }

    /// Receives rooms, and nothing else, until the round has these moves.
    #[track_caller]
    pub fn expect_moves(&mut self, expected: &str) {
        while moves(&self.room) != expected {
            self.expect_room();
        }
    }

    #[track_caller]
    pub fn expect_room(&mut self) {
        match self.next_event() {
            ClientEvent::Room { room, .. } => self.room = json!(room),
            other => panic!("expected a room, but got {other:?}"),
        }
    }

    pub fn play(&self, at: &str) {
        let revision = &self.room["revision"];
        self.send(json!({"type": "order", "revision": revision, "do": "move", "at": at}));
    }

    pub fn send(&self, message: Value) {
        self.socket.send(message);
    }
}
