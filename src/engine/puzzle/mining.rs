//! Finds the puzzles in a game: the places where a move is proven to have given up a result. With
//! none of those, it asks an [`Estimator`].

use super::estimating::Estimator;
use super::{Goal, Puzzle};
use crate::engine::{Review, Reviewer};
use crate::rules::{Game, Mark};

/// Before this step an Ultimate game is too open for a closer look to prove anything.
const EARLIEST_PROOF: usize = 24;

/// Like a [`Thinker`](crate::engine::Thinker), it advances in short steps: it reviews the game,
/// then looks for proofs, and then for an estimate.
pub struct Miner {
    sides: Vec<Mark>,
    /// Until it has made `review`.
    reviewer: Option<Reviewer>,
    review: Option<Review>,
    /// Once the search for proofs is over.
    estimator: Option<Estimator>,
}

impl Miner {
    /// For the mistakes of these sides.
    pub fn new(game: Game, sides: Vec<Mark>) -> Self {
        Self { sides, reviewer: Some(Reviewer::new(game)), review: None, estimator: None }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if let Some(done) = self.reviewer.take_if(|reviewer| !reviewer.step()) {
            self.review = Some(done.finish());
        }
        let Some(review) = &mut self.review else { return true };
        if self.estimator.is_none() && look_for_proof(review, &self.sides) {
            return true;
        }
        let estimator = self.estimator.get_or_insert_with(|| {
            let is_needed = !review.is_exact() && proven(review, &self.sides).is_empty();
            if is_needed { Estimator::new(review, &self.sides) } else { Estimator::default() }
        });
        estimator.step(review)
    }

    pub fn is_exact(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_exact)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Vec<Puzzle> {
        while self.step() {}
        let mut puzzles = self.review.map(|it| proven(&it, &self.sides)).unwrap_or_default();
        let estimated = self.estimator.and_then(|it| it.found).filter(|it| !puzzles.contains(it));
        puzzles.extend(estimated);
        puzzles
    }
}

/// Returns whether there was anything to do.
fn look_for_proof(review: &mut Review, sides: &[Mark]) -> bool {
    let needs_proof = |&step: &usize| {
        step >= EARLIEST_PROOF
            && review.unsure_near(step).is_some()
            && proven_at(review, step).is_none()
    };
    let unproven = sides.iter().flat_map(|&side| review.mistakes_of(side)).find(needs_proof);
    unproven.is_some_and(|step| review.look_closer(step))
}

fn proven(review: &Review, sides: &[Mark]) -> Vec<Puzzle> {
    let mistakes = sides.iter().flat_map(|&side| review.mistakes_of(side));
    mistakes.filter_map(|step| proven_at(review, step)).collect()
}

fn proven_at(review: &Review, step: usize) -> Option<Puzzle> {
    let [_, best] = review.played_and_best(step)?;
    let goal = Goal::reached_by(&best).filter(|goal| goal.was_missed_at(review, step))?;
    Some(Puzzle { goal, game: review.game_at(step) })
}
