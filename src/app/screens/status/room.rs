//! What the status says in a live room.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        keeping::Rounds,
        players::{Connection, Line},
    },
    room::{Offer, Room, Wish},
    rules::Mark,
    words::{Phrase, phrase},
};

#[derive(SystemParam)]
pub struct RoomStatus<'w> {
    rounds: Res<'w, Rounds>,
    connection: Res<'w, Connection>,
}

impl RoomStatus<'_> {
    /// In place of whose turn it is, when nobody can move.
    pub fn headline(&self) -> Option<Phrase> {
        let visit = self.rounds.visit().filter(|_| self.rounds.round().outcome().is_none())?;
        match visit.room() {
            _ if visit.is_closed() => Some(phrase!("room-closed")),
            None => Some(phrase!("connecting")),
            Some(room) => {
                let is_empty = |mark| !room.seat(mark).taken;
                room.round().turn().is_some_and(is_empty).then(|| phrase!("waiting-for-friend"))
            }
        }
    }

    pub fn detail(&self) -> Option<Phrase> {
        self.rounds.visit()?;
        self.connection.state.trouble().or_else(|| match self.connected()? {
            (room, Some(me)) => self.for_player(&room, me),
            (room, None) => Some(phrase!("watching", resigned = room.round().resigned)),
        })
    }

    /// The friend's question, if it needs a yes or a no. Play again is the yes to a rematch.
    pub fn is_asked(&self) -> bool {
        self.connected().is_some_and(|(room, me)| {
            let is_theirs = room.offer().is_some_and(|offer| Some(!offer.by) == me);
            is_theirs && room.round().outcome().is_none()
        })
    }

    /// Whether O's seat is to be had, and by whom: a friend, if one is X, or oneself.
    pub fn free_seat_as(&self) -> Option<Option<Mark>> {
        let (room, me) = self.connected()?;
        room.has_seat_for_visitor(self.connection.here[Mark::O]).then_some(me)
    }

    fn connected(&self) -> Option<(Room, Option<Mark>)> {
        let visit = self.rounds.visit().filter(|_| self.connection.state == Line::Connected)?;
        Some((visit.room()?, visit.mark()))
    }

    fn for_player(&self, room: &Room, me: Mark) -> Option<Phrase> {
        let (round, friend) = (room.round(), room.seat(!me));
        let is_another = room.next() != round.game.variant();
        let next = |phrase: Phrase| phrase.with("game", room.next()).with("another", is_another);
        Some(match room.offer() {
            Some(Offer { by, of: Wish::TakeBack }) if by != me => phrase!("asks-take-back"),
            Some(Offer { by, of: Wish::NextRound }) if by != me => next(phrase!("asks-next-round")),
            _ if !friend.taken => return None,
            _ if !self.connection.here[!me] && friend.left => phrase!("friend-left"),
            _ if !self.connection.here[!me] => phrase!("friend-away"),
            Some(Offer { of: Wish::TakeBack, .. }) => phrase!("asked-take-back"),
            Some(Offer { of: Wish::NextRound, .. }) => next(phrase!("asked-next-round")),
            None if is_another => next(phrase!("next-round-is")),
            None if round.resigned.is_some() => {
                phrase!("resigned", you = round.resigned == Some(me))
            }
            None if !room.seat(me).settled => phrase!("you-are", mark = me),
            None => return None,
        })
    }
}
