//! Stands in for the server: real rooms, spoken to in the real protocol.

use super::*;
use crate::app::activities::ConnectionId;
use crate::room::{
    Character, Claim, Code, Order, Refusal, Room, Secret, ServerTime, ToClient, ToServer, VERSION,
};
use crate::rules::PerMark;

#[derive(Clone, Default)]
pub struct Server {
    pub rooms: Vec<Room>,
    pub secrets: Vec<PerMark<Option<Secret>>>,
    pub expired: Vec<usize>,
    pub now: ServerTime,
    /// It knows nothing of following, characters or clocks.
    pub is_earlier_release: bool,
}

/// A connection that is in a room, or follows it.
#[derive(Clone)]
pub struct Member {
    connection: ConnectionId,
    room: usize,
    seat: Option<Mark>,
    /// The secret by which it follows the room.
    follows: Option<Secret>,
    sent: Option<(Room, PerMark<bool>)>,
}

pub fn code_of(room: usize) -> Code {
    let mut letters = [1; Code::LENGTH];
    letters[0] += (room % 31) as u8;
    letters[1] += (room / 31) as u8;
    Code::new(letters)
}

impl Server {
    /// Passes messages until there are none. Whoever is left out has gone away.
    pub fn serve<'a>(&mut self, testers: impl IntoIterator<Item = &'a mut Tester>) {
        let mut testers: Vec<_> = testers.into_iter().collect();
        self.rooms.iter_mut().for_each(|room| room.end_on_time(self.now));
        for _ in 0..200 {
            let mut heard = vec![false; testers.len()];
            for index in 0..testers.len() {
                for (id, message) in std::mem::take(&mut testers[index].sockets().outgoing) {
                    heard[index] = true;
                    let all = members(&mut testers);
                    match message {
                        Some(message) => self.answer(testers[index], id, message, &all),
                        None => testers[index].sockets().members.retain(|it| it.connection != id),
                    }
                }
            }
            let all = members(&mut testers);
            for (tester, heard) in testers.iter_mut().zip(heard) {
                if self.send_changes(tester, &all) || heard {
                    tester.settle();
                }
            }
            if testers.iter_mut().all(|it| it.sockets().outgoing.is_empty()) {
                return;
            }
        }
        panic!("the messages never end");
    }

    fn send_changes(&self, tester: &mut Tester, all: &[Member]) -> bool {
        let mut messages = Vec::new();
        tester.sockets().members.retain_mut(|member| {
            let (code, room) = (code_of(member.room), self.rooms[member.room].clone());
            let (here, now) = (here(all, member.room), room.clock().map(|_| self.now));
            let seat = member.follows.as_ref().map(|secret| self.seat(member.room, secret));
            let is_gone = self.expired.contains(&member.room);
            let state = Some((room.clone(), here));
            let message = match seat {
                None if is_gone => Refusal::NoSuchRoom.into(),
                Some(_) if is_gone => ToClient::Unfollowed { code, why: Refusal::NoSuchRoom },
                Some(None) => ToClient::Unfollowed { code, why: Refusal::NoSeat },
                _ if member.sent == state => return true,
                Some(Some(seat)) => ToClient::Followed { code, seat, room: room.into(), here, now },
                None => ToClient::Room { room: room.into(), here, now },
            };
            member.sent = state;
            messages.push((member.connection, message));
            !is_gone && seat != Some(None)
        });
        let has_sent = !messages.is_empty();
        messages.into_iter().for_each(|(id, message)| tester.receive(id, message));
        has_sent
    }

    fn find(&self, code: &Code) -> Option<usize> {
        (0..self.rooms.len()).find(|room| code_of(*room) == *code && !self.expired.contains(room))
    }

    fn seat(&self, room: usize, secret: &Secret) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.secrets[room][mark].as_ref() == Some(secret))
    }

    fn answer(&mut self, tester: &mut Tester, id: ConnectionId, message: ToServer, all: &[Member]) {
        let members = &mut tester.sockets().members;
        let seat_in = |code: Option<&Code>| {
            let is_meant = |it: &&Member| code.is_none_or(|code| code_of(it.room) == *code);
            let member = members.iter().filter(is_meant).find(|it| it.connection == id)?;
            Some((member.room, member.seat?))
        };
        match message {
            ToServer::Create { variant, clock, character, .. } => {
                self.rooms.push(Room::new(variant).with_clock(clock));
                self.secrets.push(default());
                self.welcome(tester, id, self.rooms.len() - 1, Some(Mark::X), true, character);
            }
            ToServer::Join { code, secret, watch, only_if_free, character, .. } => {
                let Some(index) = self.find(&code) else {
                    return tester.receive(id, Refusal::NoSuchRoom.into());
                };
                let own_seat = secret.and_then(|secret| self.seat(index, &secret));
                let room = &mut self.rooms[index];
                let is_new = own_seat.is_none()
                    && !watch
                    && room.has_seat_for_visitor(here(all, index).o || only_if_free);
                match own_seat {
                    Some(mark) => room.set_left(mark, false),
                    None if is_new => room.seat_visitor(),
                    None => {}
                }
                self.welcome(
                    tester,
                    id,
                    index,
                    own_seat.or(is_new.then_some(Mark::O)),
                    is_new,
                    character,
                );
            }
            ToServer::Follow { .. } if self.is_earlier_release => {
                tester.receive(id, Refusal::Malformed.into());
            }
            ToServer::Follow { rooms, .. } => {
                rooms.into_iter().for_each(|it| self.follow(tester, id, it))
            }
            ToServer::Unfollow { code } => {
                members.retain(|it| it.connection != id || code_of(it.room) != code);
            }
            ToServer::Order(order) => {
                let seat = seat_in(None);
                self.apply(tester, id, seat, order, None);
            }
            ToServer::OrderIn { code, order } => {
                let seat = seat_in(Some(&code));
                self.apply(tester, id, seat, order, Some(code));
            }
            ToServer::Leave => self.leave(seat_in(None)),
            ToServer::LeaveIn { code } => self.leave(seat_in(Some(&code))),
            ToServer::CharacterIn { code, character } => {
                if let Some((room, mark)) = seat_in(Some(&code)) {
                    self.rooms[room].set_character(mark, character);
                }
            }
            ToServer::Beat => {}
        }
    }

    fn follow(&self, tester: &mut Tester, connection: ConnectionId, Claim { code, secret }: Claim) {
        let Some(room) = self.find(&code) else {
            return tester
                .receive(connection, ToClient::Unfollowed { code, why: Refusal::NoSuchRoom });
        };
        let (seat, follows) = (self.seat(room, &secret), Some(secret));
        tester.sockets().members.push(Member { connection, room, seat, follows, sent: None });
    }

    fn apply(
        &mut self,
        tester: &mut Tester,
        id: ConnectionId,
        seat: Option<(usize, Mark)>,
        order: Order,
        code: Option<Code>,
    ) {
        let seat = seat.ok_or(Refusal::NoSeat);
        if let Err(why) =
            seat.and_then(|(room, mark)| self.rooms[room].apply_at(mark, order, self.now))
        {
            tester.receive(id, ToClient::Refused { why, message: String::new(), code });
        }
    }

    fn leave(&mut self, seat: Option<(usize, Mark)>) {
        if let Some((room, mark)) = seat {
            self.rooms[room].set_left(mark, true);
        }
    }

    fn welcome(
        &mut self,
        tester: &mut Tester,
        connection: ConnectionId,
        room: usize,
        seat: Option<Mark>,
        is_new: bool,
        character: Option<Character>,
    ) {
        let mut random = [self.rooms[room].revision() as u8; 32];
        random[..Code::LENGTH].copy_from_slice(code_of(room).as_str().as_bytes());
        let secret = is_new.then(|| Secret::new(random));
        if let Some(mark) = seat.filter(|_| is_new) {
            self.secrets[room][mark] = secret.clone();
        }
        if let Some((mark, character)) = seat.zip(character).filter(|_| !self.is_earlier_release)
            && self.rooms[room].seat(mark).character.is_none()
        {
            self.rooms[room].set_character(mark, character);
        }
        tester.sockets().members.push(Member { connection, room, seat, follows: None, sent: None });
        let code = code_of(room);
        tester.receive(connection, ToClient::Welcome { version: VERSION, code, seat, secret });
    }
}

fn members(testers: &mut [&mut Tester]) -> Vec<Member> {
    testers.iter_mut().flat_map(|tester| tester.sockets().members.clone()).collect()
}

fn here(members: &[Member], room: usize) -> PerMark<bool> {
    let is_in_seat = |it: &Member, mark| it.room == room && it.seat == Some(mark);
    let is_here = |mark| members.iter().any(|it| it.follows.is_none() && is_in_seat(it, mark));
    PerMark { x: is_here(Mark::X), o: is_here(Mark::O) }
}
