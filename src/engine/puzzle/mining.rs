//! Finds the puzzles in a game: the places where a move is proven to have given up a result. With
//! none of those, it takes the costliest move that passed over a clearly better one, or failing
//! that, one that allowed a clearly best reply.

use super::posing::likely_favourites;
use super::{Goal, Poser, Puzzle};
use crate::engine::{Review, Reviewer};
use crate::rules::{Game, Mark};

/// Before this step an Ultimate game is too open for a closer look to prove anything.
const EARLIEST_PROOF: usize = 24;
/// A move that cost less than this is no mistake to punish.
const LEAST_COST: f32 = 0.05;

/// A position that may make a puzzle, by the step of the move that it is about.
#[derive(Clone, Copy)]
enum Suspect {
    /// The puzzle is to find a better move.
    Before(usize),
    /// The puzzle is to find the reply. Where many moves would have done, only this has one answer.
    After(usize),
}

impl Suspect {
    /// The step of the move that the puzzle asks for.
    fn step(self) -> usize {
        match self {
            Self::Before(step) => step,
            Self::After(step) => step + 1,
        }
    }

    fn shows_a_mistake(self, review: &Review, goal: Goal) -> bool {
        match self {
            Self::Before(step) => is_missed(review, step, goal),
            Self::After(step) => review.cost(step) >= LEAST_COST,
        }
    }
}

/// Like a [`Thinker`](crate::engine::Thinker), it advances in short steps.
pub struct Miner {
    sides: Vec<Mark>,
    reviewer: Option<Reviewer>,
    review: Option<Review>,
    /// What is still to be tried for an estimate, the likeliest last. They are listed once the
    /// search for proofs has found none.
    suspects: Option<Vec<Suspect>>,
    poser: Option<(Suspect, Poser)>,
    estimated: Option<Puzzle>,
}

impl Miner {
    /// For the mistakes of these sides.
    pub fn new(game: Game, sides: Vec<Mark>) -> Self {
        let reviewer = Some(Reviewer::new(game));
        Self { sides, reviewer, review: None, suspects: None, poser: None, estimated: None }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if let Some(done) = self.reviewer.take_if(|reviewer| !reviewer.step()) {
            self.review = Some(done.finish());
        }
        self.review.is_none() || self.look_for_proof() || self.look_for_estimate()
    }

    fn look_for_proof(&mut self) -> bool {
        let Some(review) = self.review.as_mut().filter(|_| self.suspects.is_none()) else {
            return false;
        };
        let needs_proof = |&step: &usize| {
            step >= EARLIEST_PROOF
                && review.unsure_near(step).is_some()
                && proven_at(review, step).is_none()
        };
        let unproven = self.sides.iter().flat_map(|&it| review.mistakes_of(it)).find(needs_proof);
        unproven.is_some_and(|step| review.look_closer(step))
    }

    fn look_for_estimate(&mut self) -> bool {
        if self.suspects.is_none() {
            let is_needed = !self.is_exact() && self.proven().is_empty();
            self.suspects = Some(if is_needed { self.list_suspects() } else { Vec::new() });
        }
        let (Some(review), Some(suspects)) = (&mut self.review, &mut self.suspects) else {
            return false;
        };
        if let Some((suspect, poser)) = &mut self.poser {
            if !poser.step() {
                let posed = poser.answer().ok();
                self.estimated = posed.filter(|it| suspect.shows_a_mistake(review, it.goal));
                self.poser = None;
            }
            return true;
        }
        let Some(&suspect) = suspects.last().filter(|_| self.estimated.is_none()) else {
            return false;
        };
        let step = suspect.step();
        let is_cheap = matches!(suspect, Suspect::After(step) if review.cost(step) < LEAST_COST);
        if !is_cheap && review.unsure_near(step) == Some(step) {
            return review.look_closer(step);
        }
        suspects.pop();
        let favourites = likely_favourites(review.analysis(step));
        if favourites.is_some_and(|goal| suspect.shows_a_mistake(review, goal)) {
            self.poser = Some((suspect, Poser::new(game_at(review, step))));
        }
        true
    }

    /// Every move is one, since the first pass is too short to see most of what a strong player
    /// misses. It only gives the order.
    fn list_suspects(&self) -> Vec<Suspect> {
        let Some(review) = &self.review else { return Vec::new() };
        let is_own = |&step: &usize| self.sides.contains(&review.game.mover(step));
        let mut steps: Vec<_> = (0..review.game.moves().len()).filter(is_own).collect();
        steps.sort_by(|&a, &b| review.cost(a).total_cmp(&review.cost(b)));
        let replies = steps.iter().map(|&step| Suspect::After(step));
        replies.chain(steps.iter().map(|&step| Suspect::Before(step))).collect()
    }

    fn proven(&self) -> Vec<Puzzle> {
        let Some(review) = &self.review else { return Vec::new() };
        let mistakes = self.sides.iter().flat_map(|&side| review.mistakes_of(side));
        mistakes.filter_map(|step| proven_at(review, step)).collect()
    }

    pub fn is_exact(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_exact)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Vec<Puzzle> {
        while self.step() {}
        let mut puzzles = self.proven();
        let estimated = self.estimated.filter(|it| !puzzles.contains(it));
        puzzles.extend(estimated);
        puzzles
    }
}

fn is_missed(review: &Review, step: usize, goal: Goal) -> bool {
    review.played_and_best(step).is_some_and(|[played, _]| goal.is_missed_by(&played))
}

fn proven_at(review: &Review, step: usize) -> Option<Puzzle> {
    let [_, best] = review.played_and_best(step)?;
    let goal = Goal::reached_by(&best).filter(|&goal| is_missed(review, step, goal))?;
    Some(Puzzle { goal, game: game_at(review, step) })
}

fn game_at(review: &Review, step: usize) -> Game {
    let mut game = review.game.clone();
    game.truncate(step);
    game
}
