//! A whole game, rated move by move: quickly at first, and closely where the player looks.

use crate::engine::{Analysis, Rated, Thinker, Value, symmetry};
use crate::rules::{Game, Mark, Move, Outcome, Position};

/// For each position in the first pass over an Ultimate game.
const STEPS: u32 = 3000;
/// An estimate that falls by less than this may be noise.
pub const MIN_COST: f32 = 0.1;

/// A first pass under way. Like a [`Thinker`], it advances in short steps.
pub struct Reviewer {
    game: Game,
    entries: Vec<Entry>,
    thinker: Option<Thinker>,
}

impl Reviewer {
    pub fn new(game: Game) -> Self {
        Self { game, entries: Vec::new(), thinker: None }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let done = self.entries.len();
        if done > self.game.moves().len() {
            return false;
        }
        let start = || Thinker::rating_all(self.game.position_after(done), STEPS, 0);
        let mut thinker = self.thinker.take().unwrap_or_else(start);
        if thinker.step() {
            self.thinker = Some(thinker);
        } else {
            self.entries.push(Entry::new(thinker));
        }
        true
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.entries.len() as f32 / (self.game.moves().len() + 1) as f32
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        let mut review = Review { game: self.game, entries: self.entries, closer: None };
        review.propagate_back();
        review
    }
}

/// A step is a move's place in the game, from 0, and also the position before that move.
pub struct Review {
    pub game: Game,
    /// One for each step, and one for the last position.
    entries: Vec<Entry>,
    /// The closer look that is under way, and its step.
    closer: Option<(usize, Thinker)>,
}

struct Entry {
    analysis: Analysis,
    /// For Ultimate, the search's best line. A later proof may overturn its first move.
    line: Vec<Move>,
    /// A closer look would add nothing.
    is_final: bool,
}

impl Entry {
    fn new(mut thinker: Thinker) -> Self {
        let analysis = thinker.answer();
        let searched = analysis.choice.filter(|_| analysis.playouts.is_some());
        Self {
            line: searched.map_or(Vec::new(), |best| thinker.line(best)),
            is_final: analysis.moves.iter().all(|rated| rated.value.is_some()),
            analysis,
        }
    }
}

impl Review {
    pub fn position(&self, step: usize) -> Position {
        self.game.position_after(step)
    }

    pub fn analysis(&self, step: usize) -> &Analysis {
        &self.entries[step].analysis
    }

    /// In Ultimate, the best move at this step and what is known to follow it.
    pub(super) fn line(&self, step: usize) -> Vec<Move> {
        let Entry { analysis, line, .. } = &self.entries[step];
        let best = analysis.choice.map(|best| best.mv);
        if line.first().copied() == best { line.clone() } else { best.into_iter().collect() }
    }

    pub fn is_exact(&self) -> bool {
        self.analysis(0).playouts.is_none()
    }

    /// The first of this step and the next, where its move led, that has had no closer look.
    pub fn unsure_near(&self, step: usize) -> Option<usize> {
        (step..self.entries.len()).take(2).find(|&step| !self.entries[step].is_final)
    }

    /// Gives this step's move the search that a hint gets. Works briefly, and returns whether there
    /// is more to do.
    pub fn look_closer(&mut self, step: usize) -> bool {
        let Some(step) = self.unsure_near(step) else { return false };
        let resumed = self.closer.take().filter(|closer| closer.0 == step);
        let mut thinker = resumed.map_or_else(|| Thinker::coach(self.position(step)), |it| it.1);
        if thinker.step() {
            self.closer = Some((step, thinker));
        } else {
            self.entries[step] = Entry { is_final: true, ..Entry::new(thinker) };
            self.propagate_back();
        }
        true
    }

    /// Rates each played move by the next position's analysis, which searched it far more.
    fn propagate_back(&mut self) {
        for (step, &mv) in self.game.moves().iter().enumerate().rev() {
            let found = Rated::by_replies(mv, self.position(step + 1), self.analysis(step + 1));
            let analysis = &mut self.entries[step].analysis;
            let Some(best) = analysis.choice else { continue };
            let equals = symmetry::equivalent_moves(self.game.position_after(step), mv);
            let is_best = equals.contains(&best.mv);
            for rated in analysis.moves.iter_mut().filter(|rated| equals.contains(&rated.mv)) {
                let is_tighter = found.least > rated.least || found.most < rated.most;
                let is_as_sure = found.least >= rated.least && found.most <= rated.most;
                if rated.value.is_none() && is_as_sure && (is_tighter || !is_best) {
                    *rated = Rated { mv: rated.mv, ..found };
                }
            }
            // The choice stands, as the hint's would, unless a proof has overturned it.
            let kept = analysis.of(best.mv).copied().unwrap_or(best);
            let overturns = |other: &&Rated| {
                other.chance > kept.chance && (kept != best || other.least > kept.chance)
            };
            let overturning = analysis.moves.iter().filter(overturns);
            let better = overturning.max_by(|a, b| a.chance.total_cmp(&b.chance));
            analysis.choice = Some(better.copied().unwrap_or(kept));
        }
    }

    /// The points that `mark` can expect at this step, from 0 to 1.
    pub fn chance(&self, step: usize, mark: Mark) -> f32 {
        let position = self.position(step);
        let for_mover = match (self.analysis(step).choice, position.outcome()) {
            (Some(best), _) => best.chance,
            (None, Some(Outcome::Won(_))) => 0.0,
            (None, _) => 0.5,
        };
        if position.turn() == mark { for_mover } else { 1.0 - for_mover }
    }

    /// The game as it stood before this step's move.
    pub(crate) fn game_at(&self, step: usize) -> Game {
        let mut game = self.game.clone();
        game.truncate(step);
        game
    }

    /// The move that was played at this step, and the best one.
    pub fn played_and_best(&self, step: usize) -> Option<[Rated; 2]> {
        let analysis = self.analysis(step);
        Some([*analysis.of(*self.game.moves().get(step)?)?, analysis.choice?])
    }

    /// It cost chances, gave up a proven result, or passed over a win in one or allowed one.
    pub fn is_mistake(&self, step: usize) -> bool {
        let Some([played, best]) = self.played_and_best(step) else { return false };
        let win_in_one = best.value == Some(Value::Win(1)) || played.value == Some(Value::Loss(2));
        let is_blunder = win_in_one && played.value != best.value;
        is_blunder || played.is_proven_worse_than(&best) || self.cost(step) >= MIN_COST
    }

    pub fn mistakes_of(&self, mark: Mark) -> impl Iterator<Item = usize> {
        let steps = 0..self.game.moves().len();
        steps.filter(move |&step| self.game.mover(step) == mark && self.is_mistake(step))
    }

    /// The last move that changed the result under best play. With only estimates, the one that
    /// cost its player most, leaving out those of the side that won anyway.
    pub fn turning_point(&self) -> Option<usize> {
        let mut costly = (0..self.game.moves().len()).filter(|&step| self.cost(step) >= MIN_COST);
        if self.is_exact() {
            return costly.next_back();
        }
        let by_winner = |step| self.game.outcome() == Some(Outcome::Won(self.game.mover(step)));
        let harmful = costly.filter(|&step| !by_winner(step));
        harmful.max_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)))
    }

    /// The points that this step's move is expected to get less than the best one.
    pub fn cost(&self, step: usize) -> f32 {
        self.played_and_best(step).map_or(0.0, |[played, best]| best.chance - played.chance)
    }
}
