//! What a party keeps of one guest, and how a round scores.

use serde::{Deserialize, Serialize};

use super::GuestId;
use crate::room::{Character, ServerTime};
use crate::rules::{Mark, Outcome, RoundEnd};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub id: GuestId,
    pub character: Character,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    /// How many more rounds they have opened than not.
    pub openings: i32,
    pub last_opponent: Option<GuestId>,
    /// From when they may be paired.
    pub free_from: ServerTime,
    pub paused: bool,
}

impl Guest {
    pub fn new(id: GuestId, character: Character, now: ServerTime) -> Self {
        let (wins, ties, losses, openings, last_opponent, paused) = Default::default();
        Self { id, character, wins, ties, losses, openings, last_opponent, free_from: now, paused }
    }

    pub fn points(&self) -> u32 {
        self.wins.saturating_mul(2).saturating_add(self.ties)
    }

    /// Nothing tells a guest who has walked away from one who was slow, so both are paused.
    pub fn score(&mut self, mark: Mark, end: RoundEnd) {
        let count = match end.outcome() {
            Outcome::Won(winner) if winner == mark => &mut self.wins,
            Outcome::Won(_) => &mut self.losses,
            Outcome::Draw => &mut self.ties,
        };
        *count = count.saturating_add(1);
        self.paused |= end == RoundEnd::Time(mark);
    }

    /// Whether either of them has played nobody else since they met.
    pub fn has_just_met(&self, other: &Self) -> bool {
        self.last_opponent == Some(other.id) || other.last_opponent == Some(self.id)
    }
}
