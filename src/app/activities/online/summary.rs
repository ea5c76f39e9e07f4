//! How a room stands for its player, in a few words.

use super::known_room::KnownRoom;
use crate::app::prelude::*;
use crate::app::screen::Character;
use crate::journal::{Finish, Player, Players};
use crate::room::{Code, Offer, Request, Room};
use crate::words::forfeit;

pub fn character(code: &Code, room: Option<&Room>, mark: Mark) -> Character {
    match room.map(|room| room.seat(mark)) {
        Some(seat) if !seat.taken => Character::Anybody,
        seat => Character::in_room(code, mark, seat.and_then(|seat| seat.character)),
    }
}

/// Such as "Your turn".
pub fn state(room: &Room, me: Mark, was_declined: bool) -> Phrase {
    let round = room.round();
    match (room.offer(), round.outcome()) {
        (Some(Offer { by, of: Request::TakeBack }), _) if by != me => {
            phrase!("room-asks-take-back")
        }
        (Some(Offer { by, .. }), _) if by != me && room.next() == round.game.variant() => {
            phrase!("room-asks-rematch")
        }
        (Some(Offer { by, .. }), _) if by != me => phrase!("room-asks-other-game"),
        _ if !room.seat(!me).taken => phrase!("room-invited"),
        _ if room.awaits_move_of(me) => phrase!("your-turn"),
        (Some(_), _) => phrase!("room-asked"),
        _ if was_declined => phrase!("room-declined"),
        (None, Some(outcome)) => phrase!("round-result", player = Player::Online, mark = me)
            .with("finish", Finish::new(outcome, Players::new(me, Player::Online)))
            .with("resigned", forfeit(round.resigned, round.timed_out)),
        (None, None) => phrase!("room-friends-turn"),
    }
}

/// The same with the friend's name, for a player who is looking elsewhere.
pub fn call(code: &Code, room: &Room, me: Mark, was_declined: bool, is_new: bool) -> Phrase {
    let friend = character(code, Some(room), !me);
    if is_new && !room.seat(!me).settled && room.offer().is_none() && !was_declined {
        return friend.describe(phrase!("friend-joined"));
    }
    phrase!("room-calls", first = friend.name(), second = state(room, me, was_declined))
}

/// Why a room wants its player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attention {
    pub is_move_due: bool,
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
