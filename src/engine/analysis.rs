//! What is known of a position's moves, whether the solver or the search found it.

use super::Value;
use crate::rules::Move;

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
    /// How many steps the search took, if it took a search.
    pub playouts: Option<u32>,
}

impl Analysis {
    pub fn of(&self, mv: Move) -> Option<&Rated> {
        self.moves.iter().find(|rated| rated.mv == mv)
    }
}
