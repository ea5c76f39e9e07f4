//! The round that is on a room's board.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Mark, NotationError, Outcome, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct RoomRound {
    /// From 1.
    pub number: u32,
    pub game: Game,
    pub resigned: Option<Mark>,
    /// The room's revision when this last changed.
    pub changed: u64,
}

impl RoomRound {
    pub(super) fn first(variant: Variant) -> Self {
        Self { number: 1, game: Game::new(variant, Mark::X), resigned: None, changed: 1 }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome_after(self.resigned)
    }

    pub fn turn(&self) -> Option<Mark> {
        self.game.turn().filter(|_| self.resigned.is_none())
    }

    /// Whether it has begun, and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.outcome().is_none()
    }

    /// How many moves came before this side's last, if it can be taken back.
    pub fn before_last_move_of(&self, mark: Mark) -> Option<usize> {
        let last = (0..self.game.moves().len()).rfind(|&step| self.game.mover(step) == mark);
        last.filter(|_| self.is_under_way())
    }
}

/// The moves travel in the notation, so reading a round checks every one of them.
#[derive(Serialize, Deserialize)]
struct Written {
    number: u32,
    variant: Variant,
    moves: String,
    resigned: Option<Mark>,
    changed: u64,
}

impl From<RoomRound> for Written {
    fn from(RoomRound { number, game, resigned, changed }: RoomRound) -> Self {
        Self { number, variant: game.variant(), moves: game.to_string(), resigned, changed }
    }
}

impl TryFrom<Written> for RoomRound {
    type Error = NotationError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let Written { number, variant, moves, resigned, changed } = written;
        Ok(Self { number, game: Game::parse(variant, &moves)?, resigned, changed })
    }
}
