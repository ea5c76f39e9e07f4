//! Two players in one room.

use serde_json::{Value, json};
use tic_tac_toe::{Game, Variant};

#[cfg(unix)]
use super::Store;
use super::{Client, Server, moves};

pub struct Pair {
    pub x: Client,
    pub o: Client,
}

impl Pair {
    pub fn on(server: &Server, variant: &str) -> Self {
        Self::across(server, server, variant)
    }

    pub fn across(inviters: &Server, friends: &Server, variant: &str) -> Self {
        Self::with_friend(inviters.create(variant), friends)
    }

    /// Classic, on a clock to which a move adds a second.
    pub fn timed(inviters: &Server, friends: &Server, seconds: u16) -> Self {
        let clock = json!({"seconds": seconds, "added": 1});
        let create = json!({"type": "create", "version": 1, "variant": "classic", "clock": clock});
        Self::with_friend(inviters.greet(create).welcomed(), friends)
    }

    fn with_friend(mut x: Client, friends: &Server) -> Self {
        let mut o = friends.join(&x.code);
        assert_eq!((&x.seat, &o.seat), (&json!("x"), &json!("o")));
        for player in [&mut x, &mut o] {
            player.until(|it| it.here == json!({"x": true, "o": true}));
        }
        Self { x, o }
    }

    pub fn seat(&mut self, mark: &str) -> &mut Client {
        if mark == "x" { &mut self.x } else { &mut self.o }
    }

    pub fn game(&self) -> Game {
        let round = &self.x.room["round"];
        let variant: Variant = serde_json::from_value(round["variant"].clone()).unwrap();
        Game::parse(variant, moves(&self.x.room)).unwrap()
    }

    pub fn turn(&self) -> Option<String> {
        self.game().turn().map(|mark| mark.to_string().to_lowercase())
    }

    /// Waits until both have seen it obeyed.
    #[track_caller]
    pub fn order(&mut self, mark: &str, command: Value) -> &Value {
        let before = self.seat(mark).room["revision"].as_u64();
        self.seat(mark).order(command);
        for player in [&mut self.x, &mut self.o] {
            player.until(|it| it.room["seats"][mark]["acted"].as_u64() > before);
        }
        assert_eq!(self.x.room, self.o.room);
        &self.x.room
    }

    #[track_caller]
    pub fn play(&mut self, squares: &str) {
        for at in squares.split(' ') {
            let room = self.order(&self.turn().unwrap(), json!({"do": "move", "at": at}));
            assert!(moves(room).ends_with(at), "{room}");
        }
    }
}

impl Server {
    /// A connection that follows these players' rooms.
    pub fn follow(&self, players: &[&Client]) -> Client {
        let rooms: Vec<_> = players.iter().map(|player| player.claim()).collect();
        self.greet(json!({"type": "follow", "version": 1, "rooms": rooms}))
    }
}

#[cfg(unix)]
impl Store {
    /// Does something to the store's files. The embedded store's server is stopped for that, and
    /// started again with these flags; a server on NATS runs on.
    pub fn while_safe<T>(
        &self,
        server: Server,
        flags: &[&str],
        work: impl FnOnce() -> T,
    ) -> (Server, T) {
        let running = Some(server).filter(|_| !matches!(self, Self::Embedded(_)));
        let result = work();
        (running.unwrap_or_else(|| self.serve(flags)), result)
    }
}
