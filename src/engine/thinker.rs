//! One way to ask about any position, whether the solver or the search has the answer.

use fastrand::Rng;

use super::search::{Goal, Search};
use super::style::{self, Style};
use super::{Analysis, Level, Rated, line, solver};
use crate::rules::{Move, Position, Ultimate};

/// An analysis under way. It advances in short steps, so that a screen can draw between them,
/// and is cancelled by dropping it.
#[derive(Clone)]
pub struct Thinker {
    position: Position,
    level: Level,
    goal: Goal,
    rng: Rng,
    /// For a running game of Ultimate. It begins with the first step, so making a thinker needs
    /// no network.
    search: Option<Search>,
    /// Until then, the search that it will start from.
    earlier: Option<Search>,
}

impl Thinker {
    /// Finds this level's move, starting from what an earlier thinker found out about this game.
    /// If that one was of another game or level, it is only dropped.
    pub fn resume(earlier: Option<Self>, position: Position, level: Level, seed: u64) -> Self {
        Self::with_goal(earlier, position, level, Goal::Choose(level.steps()), seed)
    }

    /// Rates every move, in Ultimate with this many steps, and chooses the best.
    pub fn rating_all(position: Position, steps: u32, seed: u64) -> Self {
        Self::with_goal(None, position, Level::Expert, Goal::RateAll(steps), seed)
    }

    /// The search behind a hint. All the coach's are alike, so that it never contradicts itself.
    pub fn coach(position: Position) -> Self {
        Self::rating_all(position, Level::Expert.steps(), 0)
    }

    pub(super) fn with_goal(
        earlier: Option<Self>,
        position: Position,
        level: Level,
        goal: Goal,
        seed: u64,
    ) -> Self {
        let earlier = earlier.and_then(|earlier| earlier.search);
        Self { position, level, goal, rng: Rng::with_seed(seed), search: None, earlier }
    }

    /// The position, if it takes a search.
    fn root(&self) -> Option<Ultimate> {
        match (self.position, self.position.outcome()) {
            (Position::Ultimate(root), None) => Some(root),
            _ => None,
        }
    }

    /// Works briefly, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.position.key().is_some() {
            solver::solution(self.position.variant());
        }
        let Some(root) = self.root() else { return false };
        let start = || Search::new(root, self.goal, self.earlier.take());
        self.search.get_or_insert_with(start).run(128)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let before_first_step = if self.root().is_some() { 0.0 } else { 1.0 };
        self.search.as_ref().map_or(before_first_step, Search::progress)
    }

    /// Does whatever work is left. The thinker can still `resume` afterwards.
    pub fn answer(&mut self) -> Analysis {
        while self.step() {}
        self.answer_so_far()
    }

    /// For a move of its answer: that move, and the best play after it.
    pub fn line(&self, first: Rated) -> Vec<Move> {
        let Some(search) = &self.search else { return line::solved(self.position, first.mv) };
        let proven = first.value.and_then(|value| line::proven(self.position, first.mv, value));
        proven.unwrap_or_else(|| search.line(first.mv))
    }

    /// What it has found in the steps that it has taken, of which there must be one.
    pub fn answer_so_far(&mut self) -> Analysis {
        let Position::Ultimate(root) = self.position else { return self.solve() };
        let candidates = self.search.as_ref().map_or(Vec::new(), Search::candidates);
        Analysis {
            moves: candidates.iter().map(|candidate| candidate.rated).collect(),
            choice: match self.goal {
                Goal::Choose(_) => Style::of(self.level).choose(&root, &candidates, &mut self.rng),
                Goal::RateAll(_) => style::best_move(&candidates, &mut self.rng),
            },
            playouts: Some(self.search.as_ref().map_or(0, Search::steps)),
        }
    }

    fn solve(&mut self) -> Analysis {
        let values = solver::values(self.position).into_iter();
        let moves: Vec<_> = values.map(|(mv, value)| Rated::proven(mv, value)).collect();
        let chosen = weighted_choice(&self.level.odds(self.position), &mut self.rng);
        Analysis {
            choice: moves.iter().copied().find(|rated| Some(rated.mv) == chosen),
            moves,
            playouts: None,
        }
    }
}

fn weighted_choice(odds: &[(Move, f64)], rng: &mut Rng) -> Option<Move> {
    let mut remaining = rng.f64();
    let chosen = odds.iter().find(|(_, chance)| {
        remaining -= chance;
        remaining < 0.0
    });
    chosen.or(odds.last()).map(|&(mv, _)| mv)
}
