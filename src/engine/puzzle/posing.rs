//! Makes a puzzle of a position: by a proof, or else by an estimate that a far longer search confirms.

use super::{Goal, NoPuzzle, Puzzle};
use crate::engine::{Analysis, Rated, Thinker};
use crate::rules::Game;

/// For the search that checks an estimate.
const CHECKING_STEPS: u32 = 1_000_000;
/// A move is clearly better than another if the longer search puts its chance this much higher.
const CLEAR_LEAD: f32 = 0.05;
/// A lead in the coach's search that is worth checking. Leads tend to grow as a search deepens.
const LIKELY_LEAD: f32 = 0.02;

/// Like a [`Thinker`], it advances in short steps.
pub struct Poser {
    game: Game,
    thinker: Thinker,
    /// The coach's choice, while the longer search checks it. A hint shows it, so it must be right.
    hint: Option<Rated>,
    result: Option<Result<Puzzle, NoPuzzle>>,
}

impl Poser {
    pub fn new(game: Game) -> Self {
        Self { thinker: Thinker::coach(game.position()), hint: None, result: None, game }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.result.is_some() || self.thinker.step() {
            return self.result.is_none();
        }
        let analysis = self.thinker.answer();
        if let Some(hint) = self.hint {
            // A proof that only the longer search finds is of no use, since the coach's judges.
            let goal = favourites(&analysis, CLEAR_LEAD).filter(|goal| !goal.is_missed_by(&hint));
            let puzzle = goal.map(|goal| Puzzle { goal, game: self.game.clone() });
            self.result = Some(puzzle.ok_or(NoPuzzle::Unproven));
            return false;
        }
        match Puzzle::pose(self.game.clone(), &analysis) {
            Err(NoPuzzle::Unproven) if likely_favourites(&analysis).is_some() => {
                self.hint = analysis.choice;
                self.thinker = Thinker::rating_all(self.game.position(), CHECKING_STEPS, 0);
            }
            posed => self.result = Some(posed),
        }
        self.result.is_none()
    }

    /// Does whatever work is left.
    pub fn answer(&mut self) -> Result<Puzzle, NoPuzzle> {
        while self.step() {}
        self.result.clone().unwrap_or(Err(NoPuzzle::Unproven))
    }
}

/// The one or two moves that a longer search may well find clearly the best.
pub(super) fn likely_favourites(analysis: &Analysis) -> Option<Goal> {
    favourites(analysis, LIKELY_LEAD)
}

/// The one or two moves that lead all the others by this much, the choice among them.
fn favourites(analysis: &Analysis, lead: f32) -> Option<Goal> {
    let best = analysis.choice?.mv;
    let with_best = analysis.moves.iter().map(|other| [best.min(other.mv), best.max(other.mv)]);
    let mut goals = [[best, best]].into_iter().chain(with_best).map(Goal::Estimate);
    goals.find(|&goal| leads_by(lead, goal, analysis))
}

/// Whether each of the goal's moves is this much better than every other move.
fn leads_by(lead: f32, goal: Goal, analysis: &Analysis) -> bool {
    let chances = |is_wrong| {
        let moves = analysis.moves.iter().filter(move |it| goal.is_missed_by(it) == is_wrong);
        moves.map(|rated| rated.chance)
    };
    let (right, wrong) = (chances(false).reduce(f32::min), chances(true).reduce(f32::max));
    right.zip(wrong).is_some_and(|(right, wrong)| right - wrong >= lead)
}
