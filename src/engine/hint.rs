//! A best move, with its true reason.

use super::{Analysis, Rated, Value, tactics};
use crate::rules::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    /// In this many of the player's own moves.
    ForcesWin(u8),
    StopsFork,
    KeepsTie,
    HoldsOut,
    Estimate(f32),
}

impl Hint {
    /// The hint for an analysis at Expert's level, unless the game is over.
    pub fn new(position: Position, analysis: &Analysis) -> Option<Self> {
        analysis.choice.map(|best| Self::explain(position, best))
    }

    pub(super) fn explain(position: Position, best: Rated) -> Self {
        let mv = best.mv;
        let fork_looms = || (position.legal_moves()).any(|mv| tactics::allows_fork(position, mv));
        let reason = match best.value {
            None => Reason::Estimate(best.chance),
            Some(Value::Win(1)) => Reason::Wins,
            Some(Value::Loss(_)) => Reason::HoldsOut,
            // Where a move also picks the opponent's board, threats are not what a player sees.
            Some(Value::Draw) if mv.board.is_some() => Reason::KeepsTie,
            Some(Value::Win(3)) if mv.board.is_none() && tactics::forks(position, mv) => {
                Reason::Forks
            }
            Some(Value::Win(plies)) => Reason::ForcesWin(plies.div_ceil(2)),
            Some(Value::Draw) if tactics::blocks(position, mv) => Reason::Blocks,
            Some(Value::Draw) if fork_looms() => Reason::StopsFork,
            Some(Value::Draw) => Reason::KeepsTie,
        };
        Self { mv, reason }
    }
}
