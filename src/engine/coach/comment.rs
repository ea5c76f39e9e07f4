//! What a review has to say of a move, or of the whole game.

use super::{Hint, Mistake, Review, Sign};
use crate::rules::{Mark, Outcome};

/// A number is a move's, from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Comment {
    NothingDecisive,
    NothingYet,
    FaultlessTie,
    ForcedFromTheStart(Mark),
    Sound(usize, Hint),
    Mistake(usize, Mistake),
}

impl Comment {
    pub fn signs(&self) -> &[Sign] {
        match self {
            Self::Sound(_, Hint { signs, .. }) | Self::Mistake(_, Mistake { signs, .. }) => signs,
            _ => &[],
        }
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        if let Self::Mistake(_, mistake) = self { Some(mistake) } else { None }
    }
}

impl Review {
    /// What decided the game.
    pub fn conclusion(&self) -> Comment {
        match (self.turning_point(), self.game.outcome()) {
            (Some(step), _) => self.comment(step),
            _ if !self.is_exact() => Comment::NothingDecisive,
            (None, None) => Comment::NothingYet,
            (None, Some(Outcome::Draw)) => Comment::FaultlessTie,
            (None, Some(Outcome::Won(mark))) => Comment::ForcedFromTheStart(mark),
        }
    }

    /// What this step's move did. After the last move, the conclusion.
    pub fn comment(&self, step: usize) -> Comment {
        match self.played_and_best(step) {
            Some([played, best]) if self.is_mistake(step) => {
                Comment::Mistake(step + 1, Mistake::new(self, step, played, best))
            }
            Some([played, _]) => {
                let hint = Hint::explain(self.position(step), self.analysis(step), played);
                Comment::Sound(step + 1, hint)
            }
            None => self.conclusion(),
        }
    }
}
