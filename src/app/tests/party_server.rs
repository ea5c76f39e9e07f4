//! Stands in for a party on the server, in the real protocol. The test says what happens in it, and
//! its rounds are the real rooms of `server.rs`.

use super::network::{Server, code_of};
use super::*;
use crate::party::{
    LiveRound, Me, Order, Pairing, Phase, Settings, Standing, Status, ToClient, ToServer, View,
};
use crate::room::{Character, Code, Room, Secret, VERSION};
use crate::rules::PerMark;

pub const LINK: &str = "https://example.org/#party/7777777777777777";

pub struct Party {
    /// As the host sees it.
    pub view: View,
    /// The guest at the screen under test.
    pub me: Option<usize>,
    pub round: Option<Pairing>,
    pub server: Server,
}

pub fn code() -> Code {
    Code::new([7; Code::LENGTH])
}

pub fn secret() -> Secret {
    Secret::new([1; 32])
}

fn seat_secret() -> Secret {
    Secret::new([2; 32])
}

/// The first are a Yellow Chick and a Green Frog, and no two are alike.
pub fn character(guest: usize) -> Character {
    Character { creature: (guest % 16) as u8, colour: ((guest + guest / 16) % 16) as u8 }
}

impl Party {
    pub fn of(guests: usize) -> Self {
        let standing = |guest| Standing {
            id: guest as u32,
            character: character(guest),
            place: 1,
            points: 0,
            wins: 0,
            ties: 0,
            losses: 0,
            status: Status::Waiting,
        };
        let view = View {
            settings: Settings::new(Variant::Classic),
            phase: Phase::Lobby,
            until: None,
            number: 1,
            door_open: true,
            short_code: "K7M-2QX".parse().ok(),
            guests: guests as u32,
            standings: (0..guests).map(standing).collect(),
            me: None,
        };
        Self { view, me: None, round: None, server: default() }
    }

    /// A page that has made this party.
    pub fn host(&mut self) -> Tester {
        let mut host = Tester::page_on(Tester::regular().device);
        host.press([phrase!("opponent-picker"), phrase!("party")]);
        self.welcome(&mut host, true);
        host
    }

    /// A page that has opened the link, and is this guest.
    pub fn guest(&mut self, guest: usize) -> Tester {
        let mut tester = Tester::page_on(Tester::regular().device);
        self.me = Some(guest);
        tester.open_link(LINK);
        self.welcome(&mut tester, false);
        tester
    }

    /// Answers the hello, which it returns.
    pub fn welcome(&mut self, tester: &mut Tester, host: bool) -> ToServer {
        let hello = tester.sockets().to_party.pop().unwrap();
        let is_known = matches!(hello, ToServer::JoinParty { secret: Some(_), .. });
        let (secret, seat_secret) = ((!is_known).then(secret), seat_secret());
        let code = code();
        tester.hear(ToClient::PartyWelcome { version: VERSION, code, host, secret, seat_secret });
        self.tell_as(tester, host);
        hello
    }

    pub fn start(&mut self) {
        (self.view.phase, self.view.until) = (Phase::Playing, Some(self.server.now + 600_000));
    }

    /// Gives the first guests these points, which must not rise, and everybody their place.
    pub fn award(&mut self, points: &[u32]) {
        let of = |guest: usize| points.get(guest).copied().unwrap_or_default();
        for (guest, standing) in self.view.standings.iter_mut().enumerate() {
            let better = points.iter().filter(|&&other| other > of(guest)).count();
            (standing.points, standing.place) = (of(guest), better as u32 + 1);
            (standing.wins, standing.ties) = (of(guest) / 2, of(guest) % 2);
        }
    }

    /// Opens a room for two guests, and returns its number.
    pub fn pair(&mut self, x: usize, o: usize) -> usize {
        let Settings { variant, clock, .. } = self.view.settings;
        let (guests, index) = (PerMark { x, o }, self.server.rooms.len());
        let characters = PerMark { x: character(x), o: character(o) };
        self.server.rooms.push(Room::for_party(variant, clock, characters, self.server.now));
        self.server.secrets.push(default());
        for mark in Mark::ALL.into_iter().filter(|&mark| Some(guests[mark]) == self.me) {
            self.server.secrets[index][mark] = Some(seat_secret());
            self.round = Some(Pairing { room: code_of(index), mark, opponent: characters[!mark] });
        }
        index
    }

    /// A move by a guest who is not at the screen under test.
    pub fn play(&mut self, room: usize, mv: &str) {
        let room = &mut self.server.rooms[room];
        let at = room.round().game.legal_moves().into_iter().find(|it| it.to_string() == mv);
        let command = crate::room::Command::Move { at: at.unwrap() };
        let order = crate::room::Order { revision: room.revision(), command };
        room.apply_at(room.round().turn().unwrap(), order, self.server.now).unwrap();
    }

    pub fn tell_host(&mut self, host: &mut Tester) {
        self.tell_as(host, true);
    }

    pub fn tell(&mut self, guest: &mut Tester) {
        self.tell_as(guest, false);
    }

    fn tell_as(&mut self, tester: &mut Tester, is_host: bool) {
        let mut view = self.view.clone();
        let me = |guest: usize| Me { standing: view.standings[guest], round: self.round.clone() };
        view.me = self.me.map(me);
        if !is_host {
            view.short_code = None;
            view.standings.retain(|it| it.place <= 3 && view.phase != Phase::Lobby);
            view.standings.truncate(10);
        }
        let rooms = self.server.rooms.iter().enumerate().filter(|it| it.1.round().end().is_none());
        let live = |(index, room): (_, &Room)| LiveRound {
            code: code_of(index),
            room: room.clone().into(),
        };
        let (rounds, now) = (rooms.map(live).take(4).collect(), self.server.now);
        tester.hear(ToClient::Party { party: view.into(), now });
        tester.hear(ToClient::PartyRounds { rounds, now });
        self.server.serve([&mut *tester]);
        tester.settle();
    }
}

impl Tester {
    /// The orders that the party has been given since this was last asked.
    pub fn orders(&mut self) -> Vec<Order> {
        let order = |message| match message {
            ToServer::PartyOrder(order) => Some(order),
            _ => None,
        };
        self.sockets().to_party.drain(..).filter_map(order).collect()
    }
}
