//! Finds a puzzle in a game where no mistake is proven. It takes the costliest move that passed over
//! a clearly better one, or failing that, one that allowed a clearly best reply.

use super::posing::likely_favourites;
use super::{Goal, Poser, Puzzle};
use crate::engine::Review;
use crate::rules::Mark;

/// A move that cost less than this is no mistake to punish.
const LEAST_COST: f32 = 0.05;

/// A position that may make a puzzle, by the step of the move that may be a mistake.
#[derive(Clone, Copy)]
enum Suspect {
    /// The puzzle is to find a better move.
    Before(usize),
    /// The puzzle is to find the reply. Where many moves would have done, only this has one answer.
    After(usize),
}

impl Suspect {
    /// The step of the move that the puzzle asks for.
    fn asked_step(self) -> usize {
        match self {
            Self::Before(mistake) => mistake,
            Self::After(mistake) => mistake + 1,
        }
    }

    fn shows_a_mistake(self, review: &Review, goal: Goal) -> bool {
        match self {
            Self::Before(mistake) => goal.was_missed_at(review, mistake),
            Self::After(mistake) => review.cost(mistake) >= LEAST_COST,
        }
    }
}

#[derive(Default)]
pub struct Estimator {
    /// What is still to be tried, the likeliest last.
    suspects: Vec<Suspect>,
    /// The one that is being tried.
    poser: Option<(Suspect, Poser)>,
    pub found: Option<Puzzle>,
}

impl Estimator {
    /// Every move of these sides is a suspect, since the review's first pass is too short to see
    /// most of what a strong player misses. It only gives the order.
    pub fn new(review: &Review, sides: &[Mark]) -> Self {
        let is_own = |&step: &usize| sides.contains(&review.game.mover(step));
        let mut steps: Vec<_> = (0..review.game.moves().len()).filter(is_own).collect();
        steps.sort_by(|&a, &b| review.cost(a).total_cmp(&review.cost(b)));
        let replies = steps.iter().map(|&step| Suspect::After(step));
        let suspects = replies.chain(steps.iter().map(|&step| Suspect::Before(step))).collect();
        Self { suspects, ..Self::default() }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self, review: &mut Review) -> bool {
        if let Some((suspect, poser)) = &mut self.poser {
            if !poser.step() {
                let posed = poser.answer().ok();
                self.found = posed.filter(|it| suspect.shows_a_mistake(review, it.goal));
                self.poser = None;
            }
            return true;
        }
        let Some(&suspect) = self.suspects.last().filter(|_| self.found.is_none()) else {
            return false;
        };
        let step = suspect.asked_step();
        let is_cheap = matches!(suspect, Suspect::After(it) if review.cost(it) < LEAST_COST);
        if !is_cheap && review.unsure_near(step) == Some(step) {
            return review.look_closer(step);
        }
        self.suspects.pop();
        let favourites = likely_favourites(review.analysis(step));
        if favourites.is_some_and(|goal| suspect.shows_a_mistake(review, goal)) {
            self.poser = Some((suspect, Poser::new(review.game_at(step))));
        }
        true
    }
}
