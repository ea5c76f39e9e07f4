//! A whole game, rated move by move, and the move that decided it.

use super::{Analysis, Thinker};
use crate::rules::{Game, Mark, Outcome};

/// For each position of an Ultimate game. A round of 60 moves takes a fraction of a second.
const STEPS: u32 = 3000;
/// An estimate that falls by less than this may be noise.
const SLIP: f32 = 0.1;

/// A review under way. Like a [`Thinker`], it advances in short steps.
pub struct Reviewer {
    game: Game,
    seed: u64,
    analyses: Vec<Analysis>,
    thinker: Option<Thinker>,
}

impl Reviewer {
    pub fn new(game: Game, seed: u64) -> Self {
        Self { game, seed, analyses: Vec::new(), thinker: None }
    }

    /// Works briefly, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        let done = self.analyses.len();
        if done > self.game.moves().len() {
            return false;
        }
        let mut thinker = self.thinker.take().unwrap_or_else(|| {
            let position = self.game.position_after(done);
            Thinker::rating_all(position, STEPS, self.seed)
        });
        if thinker.step() {
            self.thinker = Some(thinker);
        } else {
            self.analyses.push(thinker.finish());
        }
        true
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.analyses.len() as f32 / (self.game.moves().len() + 1) as f32
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        Review { game: self.game, analyses: self.analyses }
    }
}

/// A step is a move's place in the game, from 0, and also the position before that move.
pub struct Review {
    pub(super) game: Game,
    /// One for each step, and one for the last position.
    analyses: Vec<Analysis>,
}

impl Review {
    pub fn analysis(&self, step: usize) -> &Analysis {
        &self.analyses[step]
    }

    pub fn is_exact(&self) -> bool {
        self.analyses[0].playouts.is_none()
    }

    /// The points that `mark` can expect at this step, from 0 to 1.
    pub fn chance(&self, step: usize, mark: Mark) -> f32 {
        let position = self.game.position_after(step);
        let for_mover = match (self.analyses[step].choice, position.outcome()) {
            (Some(best), _) => best.chance,
            (None, Some(Outcome::Won(_))) => 0.0,
            (None, _) => 0.5,
        };
        if position.turn() == mark { for_mover } else { 1.0 - for_mover }
    }

    /// The last move that changed the result under best play. With only estimates, the one that
    /// cost its player most, leaving out those that a winner got away with.
    pub fn deciding_step(&self) -> Option<usize> {
        let mut slips = (0..self.game.moves().len()).filter(|&step| self.is_slip(step));
        if self.is_exact() {
            return slips.next_back();
        }
        let by_winner = |step| self.game.outcome() == Some(Outcome::Won(self.game.mover(step)));
        (slips.filter(|&step| !by_winner(step)))
            .max_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)))
    }

    pub(super) fn is_slip(&self, step: usize) -> bool {
        self.cost(step) >= SLIP
    }

    /// How far the mover's chances fell with this step's move.
    fn cost(&self, step: usize) -> f32 {
        let was_best =
            self.analyses[step].choice.map(|best| best.mv) == Some(self.game.moves()[step]);
        let mover = self.game.mover(step);
        if was_best { 0.0 } else { self.chance(step, mover) - self.chance(step + 1, mover) }
    }
}
