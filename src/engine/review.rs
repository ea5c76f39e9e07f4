//! A whole game, rated move by move, and the move that decided it.

use super::{Analysis, Level, Rated, Thinker, Value, analysis::about, tactics};
use crate::rules::{Game, Mark, Move, Outcome, Square};

/// For each position of an Ultimate game. A round of 60 moves takes a few seconds.
const PLAYOUTS: u32 = 20_000;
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
            Thinker::with_playouts(position, Level::Expert, PLAYOUTS, self.seed)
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
    game: Game,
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
        let mut slips = (0..self.game.moves().len()).filter(|&step| self.cost(step) >= SLIP);
        if self.is_exact() {
            return slips.next_back();
        }
        let by_winner = |step| self.game.outcome() == Some(Outcome::Won(self.game.mover(step)));
        (slips.filter(|&step| !by_winner(step)))
            .max_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)))
    }

    /// The whole game in a sentence.
    pub fn summary(&self) -> String {
        match (self.deciding_step(), self.game.outcome()) {
            (Some(step), _) => self.comment(step),
            _ if !self.is_exact() => "No single move looks decisive.".into(),
            (None, None) => "No move has changed the result so far.".into(),
            (None, Some(Outcome::Draw)) => "A faultless tie: neither side slipped.".into(),
            (None, Some(Outcome::Won(mark))) => {
                format!("{mark} could force a win from the first move, and never let go.")
            }
        }
    }

    /// What this step's move did. After the last move, the summary.
    pub fn comment(&self, step: usize) -> String {
        let analysis = &self.analyses[step];
        let played = self.game.moves().get(step).and_then(|&mv| analysis.of(mv));
        let (Some(played), Some(best)) = (played, analysis.choice) else {
            return self.summary();
        };
        let (number, mover, slipped) = (step + 1, self.game.mover(step), self.cost(step) >= SLIP);
        let (Some(value), Some(_)) = (played.value, best.value) else {
            let [before, after] = [step, step + 1].map(|step| about(self.chance(step, mover)));
            return if slipped {
                format!(
                    "Move {number} looks costly: {mover}'s chances fell from {before} to {after}."
                )
            } else {
                format!("Move {number} looks sound: {mover}'s chances are {after}.")
            };
        };
        match (value, played.chance < best.chance) {
            (Value::Loss(_), true) => {
                format!("Move {number} lost the game: {}.", self.remedy(step, best))
            }
            (_, true) => format!("Move {number} missed a win: {}.", self.remedy(step, best)),
            (Value::Win(1), _) => format!("Move {number} won the game."),
            (Value::Win(_), _) => format!("Move {number} kept {mover} on course to win."),
            (Value::Draw, _) => format!("Move {number} kept the tie."),
            (Value::Loss(_), _) => format!("By move {number}, nothing could save {mover}."),
        }
    }

    /// How far the mover's chances fell with this step's move.
    fn cost(&self, step: usize) -> f32 {
        let was_best =
            self.analyses[step].choice.map(|best| best.mv) == Some(self.game.moves()[step]);
        let mover = self.game.mover(step);
        if was_best { 0.0 } else { self.chance(step, mover) - self.chance(step + 1, mover) }
    }

    /// What should have been played in place of a proven mistake.
    fn remedy(&self, step: usize, best: Rated) -> String {
        let position = self.game.position_after(step);
        let verb = if best.value == Some(Value::Draw) { "holds" } else { "wins" };
        if best.value == Some(Value::Win(1)) {
            return format!("{} wins at once", best.mv.name());
        }
        if !self.is_exact() {
            return format!("{} {verb}", best.mv.name());
        }
        if best.value == Some(Value::Draw) && tactics::blocks(position, best.mv) {
            return format!("{} had to be blocked", best.mv.name());
        }
        let as_good = self.analyses[step].moves.iter().filter(|rated| rated.chance == best.chance);
        let good: Vec<_> = as_good.map(|rated| rated.mv).collect();
        let opening = match self.game.moves() {
            [first, ..] if step == 1 => format!("after {}, ", kind(*first)),
            _ => String::new(),
        };
        let of_its_kind = position.legal_moves().filter(|&mv| kind(mv) == kind(best.mv));
        match good[..] {
            [only] => format!("{opening}only {} {verb}", only.name()),
            _ if of_its_kind.eq(good.iter().copied()) => {
                format!("{opening}only {} {verb}", kind(best.mv))
            }
            [one, other] => format!("{opening}only {} or {} {verb}", one.name(), other.name()),
            _ => format!("{opening}{} {verb}", best.mv.name()),
        }
    }
}

fn kind(mv: Move) -> &'static str {
    match mv.square {
        Square::CENTRE => "the centre",
        square if square.index().is_multiple_of(2) => "a corner",
        _ => "a side",
    }
}
