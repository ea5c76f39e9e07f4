//! One way to ask about any position, whether the solver or the search has the answer.

use fastrand::Rng;

use super::{Level, Value, search::Search, solver};
use crate::rules::{Move, Position};

/// A legal move, and what is known of it for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub mv: Move,
    /// Its value, where that is proven.
    pub value: Option<Value>,
    /// The points to expect, from 0 to 1, with a tie as a half. An estimate unless proven.
    pub chance: f32,
}

impl Rated {
    pub fn proven(mv: Move, value: Value) -> Self {
        let (chance, value) = (value.points(), Some(value));
        Self { mv, value, chance }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Every legal move, in the notation's order.
    pub moves: Vec<Rated>,
    /// The level's move, unless the game is over.
    pub choice: Option<Rated>,
    /// How many playouts were run, if it took a search.
    pub playouts: Option<u32>,
}

impl Analysis {
    pub fn of(&self, mv: Move) -> Option<&Rated> {
        self.moves.iter().find(|rated| rated.mv == mv)
    }
}

/// An analysis under way. It advances in short steps, so that a screen can draw between them,
/// and is cancelled by dropping it.
pub struct Thinker {
    position: Position,
    level: Level,
    rng: Rng,
    search: Option<Search>,
}

impl Thinker {
    pub fn new(position: Position, level: Level, seed: u64) -> Self {
        Self::with_playouts(position, level, level.playouts(), seed)
    }

    pub fn with_playouts(position: Position, level: Level, playouts: u32, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let search = match position {
            Position::Ultimate(root) => Some(Search::new(root, playouts, &mut rng)),
            _ => None,
        };
        Self { position, level, rng, search }
    }

    /// Works briefly, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.search.is_none() {
            solver::solution(self.position.variant());
        }
        self.search.as_mut().is_some_and(|search| search.run(256))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.search.as_ref().map_or(1.0, Search::progress)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Analysis {
        while self.step() {}
        if let Some(search) = self.search {
            return search.analysis();
        }
        let values = solver::values(self.position).into_iter();
        let moves: Vec<_> = values.map(|(mv, value)| Rated::proven(mv, value)).collect();
        let chosen = draw(&self.level.odds(self.position), &mut self.rng);
        Analysis {
            choice: moves.iter().copied().find(|rated| Some(rated.mv) == chosen),
            moves,
            playouts: None,
        }
    }
}

fn draw(odds: &[(Move, f64)], rng: &mut Rng) -> Option<Move> {
    let mut ticket = rng.f64();
    let winner = odds.iter().find(|(_, chance)| {
        ticket -= chance;
        ticket < 0.0
    });
    winner.or(odds.last()).map(|&(mv, _)| mv)
}
