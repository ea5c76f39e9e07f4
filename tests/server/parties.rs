//! Parties, with people written from `docs/parties.md`.

#[cfg(unix)]
mod bots;
mod hosting;
mod keeping;
mod limits;
#[cfg(feature = "nats")]
mod outages;
mod playing;

use serde_json::{Value, json};

use crate::support::{Client, Pair, Server};

/// The host or a guest.
struct Person {
    client: Client,
    welcome: Value,
    secret: Value,
    /// The last of each that was heard.
    party: Value,
    rounds: Value,
}

fn settings(seconds: u16, clock: u16) -> Value {
    json!({"variant": "classic", "seconds": seconds, "clock": {"seconds": clock, "added": 0}})
}

fn knock(server: &Server, code: &Value) -> Client {
    server.greet(json!({"type": "join-party", "version": 1, "code": code}))
}

fn find(server: &Server, short_code: &Value) -> Value {
    server.greet(json!({"type": "find-party", "version": 1, "short_code": short_code})).receive()
}

/// A host and guests, who take turns at the servers, just after the start.
fn start<const N: usize>(servers: &[&Server], settings: Value) -> (Person, [Person; N]) {
    let mut host = Person::host(servers[0], settings);
    let guests = std::array::from_fn(|index| host.invite(servers[index % servers.len()]));
    host.until(|it| it.column("status") == ["waiting"; N]);
    host.order(json!({"do": "start", "number": 1}));
    host.until(|it| it.party["phase"] != "lobby");
    (host, guests)
}

/// Waits until these two are paired, with the first to open, and takes them to their room.
#[track_caller]
fn meet(server: &Server, x: &mut Person, o: &mut Person) -> Pair {
    let pair = Pair { x: x.sit_down(server), o: o.sit_down(server) };
    assert_eq!(
        (&pair.x.code, &pair.x.seat, &pair.o.seat),
        (&pair.o.code, &json!("x"), &json!("o"))
    );
    pair
}

impl Person {
    fn host(server: &Server, settings: Value) -> Self {
        Self::welcomed(
            server.greet(json!({"type": "create-party", "version": 1, "settings": settings})),
        )
    }

    #[track_caller]
    fn welcomed(mut client: Client) -> Self {
        let welcome = client.receive();
        assert_eq!(welcome["type"], "party-welcome", "{welcome}");
        let secret = welcome["secret"].clone();
        let mut person = Self { client, welcome, secret, party: Value::Null, rounds: json!([]) };
        person.until(|it| !it.party.is_null());
        person
    }

    fn code(&self) -> &Value {
        &self.welcome["code"]
    }

    fn invite(&self, server: &Server) -> Self {
        Self::welcomed(knock(server, self.code()))
    }

    fn knock_again(&self, server: &Server, back: bool) -> Client {
        let (code, secret) = (self.code(), &self.secret);
        server.greet(json!({"type": "join-party", "version": 1, "code": code, "secret": secret, "back": back}))
    }

    #[track_caller]
    fn reconnect(&mut self, server: &Server, back: bool) {
        let again = Self::welcomed(self.knock_again(server, back));
        assert_eq!((&again.secret, &again.welcome["host"]), (&Value::Null, &self.welcome["host"]));
        *self = Self { secret: self.secret.clone(), ..again };
    }

    fn order(&self, mut order: Value) {
        order["type"] = json!("party-order");
        self.client.send(order);
    }

    /// Returns a message that is not about how the party stands.
    #[track_caller]
    fn hear(&mut self) -> Option<Value> {
        let mut message = self.client.receive();
        match message["type"].as_str() {
            Some("party") => self.party = message["party"].take(),
            Some("party-rounds") => self.rounds = message["rounds"].take(),
            _ => return Some(message),
        }
        None
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            assert_eq!(self.hear(), None, "{}", self.client.transcript);
        }
    }

    #[track_caller]
    fn is_refused(&mut self, why: &str) {
        let refusal = std::iter::repeat_with(|| self.hear()).flatten().next().unwrap();
        assert_eq!(refusal["why"], why, "{}", self.client.transcript);
    }

    fn mine(&self, field: &str) -> &Value {
        &self.party["me"]["standing"][field]
    }

    /// One field of the standings, in the order of arrival.
    fn column(&self, field: &str) -> Vec<Value> {
        let mut rows = self.party["standings"].as_array().unwrap().clone();
        rows.sort_by_key(|row| row["id"].as_u64());
        rows.iter().map(|row| row[field].clone()).collect()
    }

    #[track_caller]
    fn sit_down(&mut self, server: &Server) -> Client {
        self.until(|it| !it.party["me"]["round"].is_null());
        let (round, secret) = (&self.party["me"]["round"], &self.welcome["seat_secret"]);
        let join = json!({"type": "join", "version": 1, "code": round["room"], "secret": secret});
        let seat = server.greet(join).welcomed();
        assert_eq!(seat.seat, round["mark"]);
        seat
    }
}
