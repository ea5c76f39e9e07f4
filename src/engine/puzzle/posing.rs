//! Makes a puzzle of a position: by a proof, or else by an estimate that a far longer search confirms.

use super::{Goal, NoPuzzle, Puzzle};
use crate::engine::{Analysis, Thinker};
use crate::rules::Game;

/// For the search that checks an estimate.
const CHECKING_STEPS: u32 = 1_000_000;
/// A move is clearly better than another if its chance is this much higher in both searches.
const CLEAR_LEAD: f32 = 0.05;

/// Like a [`Thinker`], it advances in short steps.
pub struct Poser {
    game: Game,
    thinker: Thinker,
    /// What the coach's search found, while the longer one checks it.
    estimate: Option<Goal>,
    result: Option<Result<Puzzle, NoPuzzle>>,
}

impl Poser {
    pub fn new(game: Game) -> Self {
        Self { thinker: Thinker::coach(game.position()), estimate: None, result: None, game }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.result.is_some() || self.thinker.step() {
            return self.result.is_none();
        }
        let analysis = self.thinker.answer();
        match (self.estimate, clear_favourites(&analysis)) {
            // A proof that only the longer search finds is of no use, since the coach's judges.
            (Some(goal), _) => {
                let is_confirmed = stands_clear(goal, &analysis);
                let puzzle = Puzzle { goal, game: self.game.clone() };
                self.result = Some(is_confirmed.then_some(puzzle).ok_or(NoPuzzle::Unproven));
            }
            (None, favourites) => match Puzzle::pose(self.game.clone(), &analysis) {
                Err(NoPuzzle::Unproven) if favourites.is_some() => {
                    self.estimate = favourites;
                    self.thinker = Thinker::rating_all(self.game.position(), CHECKING_STEPS, 0);
                }
                posed => self.result = Some(posed),
            },
        }
        self.result.is_none()
    }

    /// Does whatever work is left.
    pub fn answer(&mut self) -> Result<Puzzle, NoPuzzle> {
        while self.step() {}
        self.result.clone().unwrap_or(Err(NoPuzzle::Unproven))
    }
}

/// The one or two moves that are clearly better than all the others, the choice among them.
pub(super) fn clear_favourites(analysis: &Analysis) -> Option<Goal> {
    let best = analysis.choice?.mv;
    let with_best = analysis.moves.iter().map(|other| [best.min(other.mv), best.max(other.mv)]);
    let mut goals = [[best, best]].into_iter().chain(with_best).map(Goal::Estimate);
    goals.find(|&goal| stands_clear(goal, analysis))
}

/// Whether each of the goal's moves is clearly better than every other move.
fn stands_clear(goal: Goal, analysis: &Analysis) -> bool {
    let chances = |is_wrong| {
        let moves = analysis.moves.iter().filter(move |it| goal.is_missed_by(it) == is_wrong);
        moves.map(|rated| rated.chance)
    };
    let (right, wrong) = (chances(false).reduce(f32::min), chances(true).reduce(f32::max));
    right.zip(wrong).is_some_and(|(right, wrong)| right - wrong >= CLEAR_LEAD)
}
