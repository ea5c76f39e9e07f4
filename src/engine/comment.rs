//! What a review has to say of a move, or of the whole game.

use super::{Rated, Review, Value, tactics};
use crate::rules::{Mark, Move, Outcome, Square};

/// A `number` is a move's, from 1. A chance is the mover's, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comment {
    NothingDecisive,
    NothingYet,
    FaultlessTie,
    ForcedFromTheStart(Mark),
    LooksCostly { number: usize, mover: Mark, before: f32, after: f32 },
    LooksSound { number: usize, mover: Mark, after: f32 },
    Lost { number: usize, remedy: Remedy },
    MissedWin { number: usize, remedy: Remedy },
    Won { number: usize },
    OnCourse { number: usize, mover: Mark },
    KeptTie { number: usize },
    Hopeless { number: usize, mover: Mark },
}

/// What should have been played in place of a proven mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remedy {
    pub best: Move,
    /// Otherwise it holds the tie.
    pub wins: bool,
    pub better: Better,
    /// The game's first move, when this was the reply to it.
    pub opening: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    WinsAtOnce,
    Blocks,
    OnlyThis,
    OnlyThisOr(Move),
    OnlyItsKind(Kind),
    AmongOthers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Centre,
    Corner,
    Side,
}

impl Kind {
    fn of(mv: Move) -> Self {
        match mv.square {
            Square::CENTRE => Self::Centre,
            square if square.index().is_multiple_of(2) => Self::Corner,
            _ => Self::Side,
        }
    }
}

impl Review {
    pub fn summary(&self) -> Comment {
        match (self.deciding_step(), self.game.outcome()) {
            (Some(step), _) => self.comment(step),
            _ if !self.is_exact() => Comment::NothingDecisive,
            (None, None) => Comment::NothingYet,
            (None, Some(Outcome::Draw)) => Comment::FaultlessTie,
            (None, Some(Outcome::Won(mark))) => Comment::ForcedFromTheStart(mark),
        }
    }

    /// What this step's move did. After the last move, the summary.
    pub fn comment(&self, step: usize) -> Comment {
        let analysis = self.analysis(step);
        let played = self.game.moves().get(step).and_then(|&mv| analysis.of(mv));
        let (Some(played), Some(best)) = (played, analysis.choice) else {
            return self.summary();
        };
        let (number, mover) = (step + 1, self.game.mover(step));
        let (Some(value), Some(_)) = (played.value, best.value) else {
            let [before, after] = [step, step + 1].map(|step| self.chance(step, mover));
            return if self.is_slip(step) {
                Comment::LooksCostly { number, mover, before, after }
            } else {
                Comment::LooksSound { number, mover, after }
            };
        };
        match (value, played.chance < best.chance) {
            (Value::Loss(_), true) => Comment::Lost { number, remedy: self.remedy(step, best) },
            (_, true) => Comment::MissedWin { number, remedy: self.remedy(step, best) },
            (Value::Win(1), _) => Comment::Won { number },
            (Value::Win(_), _) => Comment::OnCourse { number, mover },
            (Value::Draw, _) => Comment::KeptTie { number },
            (Value::Loss(_), _) => Comment::Hopeless { number, mover },
        }
    }

    fn remedy(&self, step: usize, best: Rated) -> Remedy {
        let (position, kind) = (self.game.position_after(step), Kind::of(best.mv));
        let wins = best.value != Some(Value::Draw);
        let as_good = self.analysis(step).moves.iter().filter(|rated| rated.chance == best.chance);
        let good: Vec<_> = as_good.map(|rated| rated.mv).collect();
        let of_its_kind = position.legal_moves().filter(|&mv| Kind::of(mv) == kind);
        let (best, better) = match good[..] {
            _ if best.value == Some(Value::Win(1)) => (best.mv, Better::WinsAtOnce),
            _ if !self.is_exact() => (best.mv, Better::AmongOthers),
            _ if !wins && tactics::blocks(position, best.mv) => (best.mv, Better::Blocks),
            [only] => (only, Better::OnlyThis),
            _ if of_its_kind.eq(good.iter().copied()) => (best.mv, Better::OnlyItsKind(kind)),
            [one, other] => (one, Better::OnlyThisOr(other)),
            _ => (best.mv, Better::AmongOthers),
        };
        let opening = (step == 1 && self.is_exact()).then(|| Kind::of(self.game.moves()[0]));
        Remedy { best, wins, better, opening }
    }
}
