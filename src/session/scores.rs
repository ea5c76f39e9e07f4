//! A score for each opponent in each variant.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Opponent, Round};
use crate::rules::{Mark, Outcome, Variant};

/// From the player's side, so that it survives a change of side. Between friends, from X's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Score {
    wins: u32,
    losses: u32,
    ties: u32,
}

impl Score {
    fn column(&mut self, round: &Round, outcome: Outcome) -> &mut u32 {
        let player = round.seats.computer().map_or(Mark::X, |computer| !computer);
        match outcome {
            Outcome::Won(mark) if mark == player => &mut self.wins,
            Outcome::Won(_) => &mut self.losses,
            Outcome::Draw => &mut self.ties,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(BTreeMap<Variant, BTreeMap<Opponent, Score>>);

impl Scores {
    /// How many rounds of this variant, against this round's opponent, ended this way.
    pub fn of(&self, round: &Round, outcome: Outcome) -> u32 {
        let scores = self.0.get(&round.game.variant());
        let score = scores.and_then(|scores| scores.get(&round.seats.opponent));
        *score.copied().unwrap_or_default().column(round, outcome)
    }

    /// Adds or takes back the round's point, if it has one.
    pub(super) fn count(&mut self, round: &Round, change: i32) {
        if let Some(outcome) = round.game.outcome().filter(|_| round.scored) {
            let scores = self.0.entry(round.game.variant()).or_default();
            let score = scores.entry(round.seats.opponent).or_default();
            let column = score.column(round, outcome);
            *column = column.saturating_add_signed(change);
        }
    }
}
