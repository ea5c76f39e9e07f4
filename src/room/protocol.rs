//! The messages between a client and the server: JSON, over a WebSocket. See `docs/protocol.md`.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Character, Code, Refusal, Room, Secret, ServerTime, TimeControl};
use crate::rules::{Mark, Move, PerMark, Variant};

pub const VERSION: u32 = 1;
/// The server sends a message at least this often, and a client answers each [`ToClient::Beat`].
/// The server sets the pace because a browser slows the timers of a hidden tab.
pub const HEARTBEAT: Duration = Duration::from_secs(3);
/// Either end closes a connection on which nothing has arrived for this long.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// How many rooms one connection may follow.
pub const MAX_FOLLOWED: usize = 50;

/// A connection begins with `Create` or `Join`, and then stays in that room. Or it begins with
/// `Follow`, and is in no room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    Create {
        version: u32,
        variant: Variant,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<TimeControl>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        character: Option<Character>,
    },
    Join {
        version: u32,
        code: Code,
        /// From an earlier welcome. One that no longer fits a seat is as good as none.
        #[serde(default)]
        secret: Option<Secret>,
        /// Takes no free seat. A watcher who reconnects must not unseat a player who is about to.
        #[serde(default)]
        watch: bool,
        /// Takes O's seat only if nobody holds it, and not from a holder who is away.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        only_if_free: bool,
        /// For a seat that has none yet.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        character: Option<Character>,
    },
    Order(Order),
    /// The other player is told, and the server closes the connection.
    Leave,
    Beat,
    /// Adds to the rooms that this connection follows.
    Follow {
        version: u32,
        rooms: Vec<Claim>,
    },
    Unfollow {
        code: Code,
    },
    /// An order for a room that is followed.
    OrderIn {
        code: Code,
        #[serde(flatten)]
        order: Order,
    },
    /// Leaves a room that is followed. The other player is told, and the connection stays open.
    LeaveIn {
        code: Code,
    },
    /// Changes the player's character in a room that is followed.
    CharacterIn {
        code: Code,
        character: Character,
    },
}

/// A room, and the secret of a seat in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub code: Code,
    pub secret: Secret,
}

/// What a player can tell a room to do.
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
    /// Sets or removes the clock, while O's seat is free.
    SetClock {
        clock: Option<TimeControl>,
    },
}

/// A command, and the revision of the room that its player was looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub revision: u64,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToClient {
    /// Comes before the first `Room`, and again with no seat to a holder who loses theirs.
    Welcome {
        version: u32,
        code: Code,
        seat: Option<Mark>,
        /// Only when the seat is new.
        secret: Option<Secret>,
    },
    /// The room as it is stored, and so the answer to an order that was applied.
    Room {
        room: Box<Room>,
        /// Which players are connected.
        here: PerMark<bool>,
        /// Only if the room has a clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        now: Option<ServerTime>,
    },
    /// The same, of a room that is followed.
    Followed {
        code: Code,
        seat: Mark,
        room: Box<Room>,
        here: PerMark<bool>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        now: Option<ServerTime>,
    },
    /// The server does not follow this room, or does so no longer.
    Unfollowed {
        code: Code,
        why: Refusal,
    },
    Refused {
        why: Refusal,
        /// For whoever writes a client. The game has its own words.
        message: String,
        /// The followed room that the refused message was for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        code: Option<Code>,
    },
    Beat,
    /// A message that a later server adds.
    #[serde(other)]
    Unknown,
}

impl From<Refusal> for ToClient {
    fn from(why: Refusal) -> Self {
        Self::Refused { why, message: why.to_string(), code: None }
    }
}

/// A message displays as the JSON that is sent.
impl fmt::Display for ToServer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// A move as the notation writes it: `"5"`, or in Ultimate `"51"`.
mod notation {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Move;

    pub fn serialize<S: Serializer>(mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(mv)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        Move::from_digits(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a move is one or two digits from 1 to 9"))
    }
}
