//! How a room stands for its player, in a few words.

use super::known_room::KnownRoom;
use crate::app::prelude::*;
use crate::app::screen::Character;
use crate::journal::{Finish, Player, Players};
use crate::room::{Code, Offer, Request, Room};
use crate::rules::Outcome;
use crate::words::forfeit;

pub fn character(code: &Code, room: Option<&Room>, mark: Mark) -> Character {
    match room.map(|room| room.seat(mark)) {
        Some(seat) if !seat.taken => Character::Anybody,
        seat => Character::in_room(code, mark, seat.and_then(|seat| seat.character)),
    }
}

/// Whether the player loses the round unless they move soon.
pub fn is_clock_running(room: &Room, me: Mark) -> bool {
    room.awaits_move_of(me) && room.clock().is_some_and(|clock| clock.running() == Some(me))
}

/// The other game that one of the players has asked for.
pub fn proposed_game(room: &Room) -> Option<Variant> {
    let is_asked = room.offer().is_some_and(|offer| offer.of == Request::NextRound);
    Some(room.next()).filter(|&next| is_asked && next != room.round().game.variant())
}

/// Such as "Your turn". It stands beside the friend's name, so what is about the player says "You".
pub fn state(room: &Room, me: Mark, was_declined: bool) -> Phrase {
    let is_other_game = proposed_game(room).is_some();
    match room.offer().map(|Offer { by, of }| (of, by == me)) {
        _ if is_clock_running(room, me) => phrase!("room-clock-runs"),
        Some((Request::TakeBack, false)) => phrase!("room-asks-take-back"),
        Some((Request::NextRound, false)) if is_other_game => phrase!("room-asks-other-game"),
        Some((Request::NextRound, false)) => phrase!("room-asks-rematch"),
        _ if !room.seat(!me).taken => phrase!("room-invited"),
        _ if room.awaits_move_of(me) => phrase!("your-turn"),
        Some((Request::TakeBack, true)) => phrase!("room-asked-take-back"),
        Some((Request::NextRound, true)) if is_other_game => phrase!("room-asked-other-game"),
        Some((Request::NextRound, true)) => phrase!("room-asked-rematch"),
        None if was_declined => phrase!("room-declined"),
        None => result(room.round(), me).unwrap_or(phrase!("room-friends-turn")),
    }
}

fn result(round: &Round, me: Mark) -> Option<Phrase> {
    let finish = Finish::new(round.outcome()?, Players::new(me, Player::Online));
    Some(match (round.outcome()?, round.resigned) {
        (Outcome::Won(winner), Some(_)) if round.timed_out => match winner == me {
            true => phrase!("room-won-on-time"),
            false => phrase!("room-lost-on-time"),
        },
        (Outcome::Won(winner), None) if winner == me => phrase!("room-won"),
        (Outcome::Won(_), None) => phrase!("room-lost"),
        _ => phrase!("round-result", player = Player::Online, mark = me, finish = finish)
            .with("resigned", forfeit(round.resigned, round.timed_out)),
    })
}

/// A sentence with the friend's name, for a player who is looking elsewhere.
pub fn call(code: &Code, room: &Room, me: Mark, was_declined: bool, is_new: bool) -> Phrase {
    let (friend, round) = (character(code, Some(room), !me), room.round());
    if is_new && !room.seat(!me).settled && room.offer().is_none() && !was_declined {
        return friend.describe(phrase!("friend-joined"));
    }
    let is_asked = room.offer().is_some_and(|offer| offer.by != me);
    let sentence = match (proposed_game(room), result(round, me)) {
        _ if is_clock_running(room, me) => phrase!("call-clock-runs"),
        (Some(game), _) if is_asked => phrase!("call-other-game", game = game),
        _ if is_asked => phrase!("room-calls", second = state(room, me, was_declined)),
        _ if room.awaits_move_of(me) => phrase!("call-your-turn"),
        _ if was_declined => phrase!("room-calls", second = phrase!("room-declined")),
        _ if round.resigned == Some(!me) && !round.timed_out => phrase!("call-resigned"),
        (_, Some(result)) => phrase!("call-result", second = result),
        (_, None) => phrase!("call-friends-turn"),
    };
    sentence.with("first", friend.name())
}

/// Why a room wants its player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attention {
    pub is_move_due: bool,
    pub is_clock_running: bool,
    pub is_asked: bool,
    /// The friend has done something, or the round has ended, since the player last looked.
    pub has_news: bool,
}

impl Attention {
    /// What the player did on another device, they have seen there.
    pub fn new(room: &Room, me: Mark, seen: u64) -> Self {
        let seen = seen.max(room.seat(me).acted);
        let has_just_ended = room.round().end().is_some() && room.round_revision() > seen;
        Self {
            is_move_due: room.awaits_move_of(me),
            is_clock_running: is_clock_running(room, me),
            is_asked: room.offer().is_some_and(|offer| offer.by != me),
            has_news: room.seat(!me).acted > seen || has_just_ended,
        }
    }

    pub fn of(known: &KnownRoom) -> Self {
        let live = known.mark().zip(known.room()).filter(|_| !known.saved.is_gone);
        live.map_or(default(), |(me, room)| Self::new(&room, me, known.seen.unwrap_or(u64::MAX)))
    }

    pub fn is_any(self) -> bool {
        self.is_move_due || self.is_asked || self.has_news
    }
}
