//! Points, and the score that they add up to.

use serde::{Deserialize, Serialize};

use super::{Journal, Origin, Player, Players, entry::Entry};
use crate::{
    room::Tally,
    rules::{Outcome, Variant},
};

/// How a round ended for [`Players::side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Win,
    Tie,
    Loss,
}

impl Finish {
    pub const ALL: [Self; 3] = [Self::Win, Self::Tie, Self::Loss];

    pub fn new(outcome: Outcome, players: Players) -> Self {
        match outcome {
            Outcome::Won(mark) if mark == players.side() => Self::Win,
            Outcome::Won(_) => Self::Loss,
            Outcome::Draw => Self::Tie,
        }
    }
}

/// What a finished round adds to the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point(pub Variant, pub Player, pub Finish);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

impl Score {
    pub(super) fn column(&mut self, finish: Finish) -> &mut u32 {
        match finish {
            Finish::Win => &mut self.wins,
            Finish::Tie => &mut self.ties,
            Finish::Loss => &mut self.losses,
        }
    }
}

impl Journal {
    pub fn score(&self, variant: Variant, opponent: Player) -> Score {
        let rounds = self.ledger.points().map(|(_, point)| (point, 1));
        let carried = self.ledger.carried().map(|it| (it.point, it.count.saturating_sub(it.reset)));
        let mut score = Score::default();
        for (Point(game, against, finish), count) in rounds.chain(carried) {
            if (game, against) == (variant, opponent) {
                *score.column(finish) = score.column(finish).saturating_add(count);
            }
        }
        score
    }

    /// The score to show beside the round on the screen. A room keeps its own.
    pub fn present_score(&self) -> Score {
        let (variant, players) = (self.round().game.variant(), self.round().players);
        let Some(visit) = self.visit() else { return self.score(variant, players.opponent()) };
        let Tally { wins, ties } = visit.room().map(|room| room.score()).unwrap_or_default();
        Score { wins: wins[players.side()], ties, losses: wins[!players.side()] }
    }

    /// Whether the round on the screen counts.
    pub fn is_scored(&self) -> bool {
        let is_reset = self.table.trail().is_some_and(|it| self.ledger.is_reset(it.round()));
        self.round().origin == Origin::New && (!is_reset || self.is_covered())
    }

    /// Voids the points that are here now, and no others: not those of a tab or a device that
    /// this one has yet to hear from.
    pub fn reset_scores(&mut self) {
        let rounds = self.ledger.points().map(|(round, _)| Entry::Reset(round));
        let carried = self.ledger.carried().map(|it| Entry::Carried(it.with_reset(it.count)));
        for entry in rounds.chain(carried).collect::<Vec<_>>() {
            self.write(entry);
        }
    }
}
