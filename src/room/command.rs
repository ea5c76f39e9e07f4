//! What a player can tell a room to do.

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Command {
    Move {
        #[serde(with = "notation")]
        at: Move,
    },
    Resign,
    /// Asks to have one's last move back.
    TakeBack,
    /// Names the next round's game. Between rounds it also asks for that round, or agrees to it.
    NextRound {
        variant: Variant,
    },
    /// Says yes to the other player's offer.
    Accept,
    /// Says no to the other player's offer, or withdraws one's own.
    Decline,
}

/// A command, and the revision of the room that its player was looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub revision: u64,
    #[serde(flatten)]
    pub command: Command,
}

/// A move as the notation writes it: `"5"`, or in Ultimate `"51"`.
mod notation {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::Move;

    pub fn serialize<S: Serializer>(mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(mv)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        Move::from_digits(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a move is one or two digits from 1 to 9"))
    }
}
