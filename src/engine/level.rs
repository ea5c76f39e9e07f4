//! The four levels: what each notices in a solved variant, and how long it searches in Ultimate.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{tactics, traps};
use crate::rules::{Move, Position, Variant};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Often overlooks a line.
    Easy,
    /// Takes a win and usually blocks, but never sees a fork.
    Medium,
    /// Sees forks, and slips now and then.
    Hard,
    /// Perfect in Classic and Vanishing, and sets traps.
    Expert,
}

/// How much attention one move gets.
#[derive(Clone, Copy)]
enum Sight {
    /// Plays elsewhere than on a square that wins or blocks.
    Overlooks,
    /// Sees this many moves ahead: 1 takes a win, 2 blocks, 3 forks and 4 stops a fork.
    Ahead(u8),
    Perfect,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// A count, not a time, so that a level is as strong on a phone as on a desktop.
    pub(crate) const fn playouts(self) -> u32 {
        match self {
            Self::Easy => 6,
            Self::Medium => 300,
            Self::Hard => 10_000,
            Self::Expert => 400_000,
        }
    }

    /// The chance of each move in a solved variant. A move can be listed more than once.
    pub(super) fn odds(self, position: Position) -> Vec<(Move, f64)> {
        let mut odds = Vec::new();
        for &(sight, share) in self.sights(position.variant()) {
            let moves = sight.candidates(position);
            odds.extend(moves.iter().map(|&mv| (mv, share / moves.len() as f64)));
        }
        odds
    }

    /// The shares are tuned to the win rates that the tests hold each level to.
    fn sights(self, variant: Variant) -> &'static [(Sight, f64)] {
        use Sight::{Ahead, Overlooks, Perfect};
        match (self, variant) {
            (Self::Easy, _) => &[(Overlooks, 0.75), (Ahead(2), 0.25)],
            (Self::Medium, _) => &[(Ahead(1), 0.2), (Ahead(2), 0.8)],
            (Self::Hard, Variant::Classic) => &[(Ahead(2), 0.3), (Ahead(9), 0.7)],
            (Self::Hard, _) => &[(Ahead(6), 1.0)],
            (Self::Expert, _) => &[(Perfect, 1.0)],
        }
    }
}

impl Sight {
    fn candidates(self, position: Position) -> Vec<Move> {
        match self {
            Self::Overlooks => {
                let (urgent, quiet): (Vec<_>, _) = (position.legal_moves())
                    .partition(|&mv| tactics::wins(position, mv) || tactics::blocks(position, mv));
                if quiet.is_empty() { urgent } else { quiet }
            }
            Self::Ahead(plies) => traps::best_within(position, plies).1,
            Self::Perfect => traps::expert_moves(position),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        })
    }
}
