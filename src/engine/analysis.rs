//! What is known of a position's moves, whether the solver or the search found it.

use super::Value;
use crate::rules::{Move, Outcome, Position};

/// A legal move, and what is known of it for the side that makes it. Points run from 0 to 1, with
/// a tie as a half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub mv: Move,
    /// Its value, where that is proven.
    pub value: Option<Value>,
    /// The points to expect. An estimate unless proven.
    pub chance: f32,
    /// It is proven to get at least these points, and at most those.
    pub least: f32,
    pub most: f32,
}

impl Rated {
    pub fn proven(mv: Move, value: Value) -> Self {
        let points = value.points();
        Self { mv, value: Some(value), chance: points, least: points, most: points }
    }

    /// What follows for a move from the `replies` in the position that it leads to.
    pub fn by_replies(mv: Move, next: Position, replies: &Analysis) -> Self {
        let Some(best) = replies.choice else {
            let is_tie = next.outcome() == Some(Outcome::Draw);
            return Self::proven(mv, if is_tie { Value::Draw } else { Value::Win(1) });
        };
        // What one side gets, the other does not, so the best reply bounds this move's points.
        let least = 1.0 - replies.moves.iter().map(|reply| reply.most).fold(0.0, f32::max);
        let most = 1.0 - replies.moves.iter().map(|reply| reply.least).fold(0.0, f32::max);
        let best_proven = replies.moves.iter().filter_map(|reply| reply.value).max();
        match best_proven.filter(|value| least == most && value.points() == 1.0 - least) {
            Some(value) => Self::proven(mv, value.one_ply_earlier()),
            None => {
                let chance = (1.0 - best.chance).max(least).min(most);
                Self { mv, value: None, chance, least, most }
            }
        }
    }

    /// Its chance as a whole percentage, which for an estimate claims no certainty.
    pub fn percent(&self) -> u8 {
        let percent = (self.chance * 100.0).round() as u8;
        if self.value.is_some() { percent } else { percent.clamp(1, 99) }
    }

    pub fn is_proven_worse_than(&self, other: &Self) -> bool {
        self.most < other.least
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Every legal move, in the notation's order.
    pub moves: Vec<Rated>,
    /// The move that was chosen, unless the game is over.
    pub choice: Option<Rated>,
    /// How many steps the search took, if it took a search.
    pub playouts: Option<u32>,
}

impl Analysis {
    pub fn of(&self, mv: Move) -> Option<&Rated> {
        self.moves.iter().find(|rated| rated.mv == mv)
    }
}
