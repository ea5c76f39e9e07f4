//! A best move, with its true reason in a player's words.

use std::fmt;

use super::{Analysis, Rated, Value, analysis::about, tactics};
use crate::rules::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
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

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Play {}: ", self.mv.name())?;
        match self.reason {
            Reason::Wins => write!(f, "it wins."),
            Reason::Blocks => write!(f, "it blocks a line."),
            Reason::Forks => write!(f, "it makes two threats at once."),
            Reason::ForcesWin(moves) => write!(f, "it forces a win in {moves} moves."),
            Reason::StopsFork => write!(f, "it stops a fork, two threats at once."),
            Reason::KeepsTie => write!(f, "it keeps the tie."),
            Reason::HoldsOut => write!(f, "nothing saves the game, and this holds out longest."),
            Reason::Estimate(chance) => write!(f, "it looks best, at {}.", about(chance)),
        }
    }
}
