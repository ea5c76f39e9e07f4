//! Which rounds are on the wall.
//!
//! The standings change every few seconds, and nobody could follow a board that moved with them. So
//! a round keeps its slot for as long as it is near the lead, and stays a little after its end.

use super::LiveRound;
use crate::room::{Code, Room, ServerTime};

/// As many as a wall has room for.
const SLOTS: usize = 4;
/// An ended round gives its slot to another after this long. It is less than the rest between two
/// rounds, so that the only two players of a party never take up two slots.
const RESULT_MS: u64 = 1500;
/// If no other round wants its slot, it goes after this long.
const LONGEST_RESULT_MS: u64 = 8000;

#[derive(Default)]
pub struct Leading(Vec<Slot>);

struct Slot {
    round: LiveRound,
    ended_at: Option<ServerTime>,
}

impl Slot {
    fn has_been_over_for(&self, wait: u64, now: ServerTime) -> bool {
        // A server's clock may be set back.
        self.ended_at.is_some_and(|ended_at| now.abs_diff(ended_at) >= wait)
    }
}

impl Leading {
    pub fn rounds(&self) -> Vec<LiveRound> {
        self.0.iter().map(|slot| slot.round.clone()).collect()
    }

    /// Takes up the latest moves. `room_of` knows no round that the party is done with.
    pub fn refresh(&mut self, room_of: impl Fn(&Code) -> Option<Room>, now: ServerTime) {
        self.0.retain_mut(|slot| {
            if slot.ended_at.is_some() {
                return !slot.has_been_over_for(LONGEST_RESULT_MS, now);
            }
            let Some(room) = room_of(&slot.round.code) else { return false };
            slot.ended_at = room.round().end().map(|_| now);
            *slot.round.room = room;
            true
        });
    }

    /// `ranked` are the rounds under way, best first.
    pub fn choose(
        &mut self,
        ranked: &[&Code],
        room_of: impl Fn(&Code) -> Option<Room>,
        now: ServerTime,
    ) {
        for (rank, &code) in ranked.iter().enumerate().take(SLOTS) {
            if self.0.iter().any(|slot| slot.round.code == *code) {
                continue;
            }
            let Some(room) = room_of(code) else { continue };
            let round = LiveRound { code: code.clone(), room: room.into() };
            let newcomer = Slot { round, ended_at: None };
            let far_behind = ranked.get(rank + SLOTS..).unwrap_or_default();
            let ended = self.0.iter().position(|slot| slot.has_been_over_for(RESULT_MS, now));
            let overtaken = self.0.iter().position(|slot| far_behind.contains(&&slot.round.code));
            match (ended, overtaken) {
                (Some(index), _) => self.0[index] = newcomer,
                _ if self.0.len() < SLOTS => self.0.push(newcomer),
                (_, Some(index)) => self.0[index] = newcomer,
                _ => {}
            }
        }
    }
}
