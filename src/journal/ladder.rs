//! Climbing the computer's levels.

use super::{Finish, Journal, Player, Record, score::Point};
use crate::{engine::Level, rules::Variant};

/// So many losses in a row suggest an easier level.
const LOSSES: usize = 3;

impl Journal {
    pub fn has_beaten(&self, variant: Variant, level: Level) -> bool {
        self.score(variant, Player::Computer(level)).wins > 0
    }

    /// The level to try after the round on the screen, if its result suggests another.
    pub fn level_to_try(&self) -> Option<Level> {
        let round = Some(self.round()).filter(|_| self.is_scored() && !self.is_covered())?;
        let opponent @ Player::Computer(level) = round.players.opponent() else { return None };
        let ladder = Level::ALL.into_iter();
        match Finish::new(round.outcome()?, round.players) {
            Finish::Win => ladder.filter(|&other| other > level).min(),
            Finish::Loss if self.keeps_losing(round.game.variant(), opponent) => {
                ladder.filter(|&other| other < level).max()
            }
            _ => None,
        }
    }

    fn keeps_losing(&self, variant: Variant, opponent: Player) -> bool {
        let points = self.history().into_iter().filter_map(Record::point);
        let last = points.filter(|&Point(game, against, _)| (game, against) == (variant, opponent));
        last.take(LOSSES).filter(|point| point.2 == Finish::Loss).count() == LOSSES
    }
}
