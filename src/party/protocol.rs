//! The messages of a party's connection. It shares a room's socket, version, beats and refusals.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{GuestId, LiveRound, Settings, ShortCode, View};
use crate::room::{Code, Refusal, Secret, ServerTime};

/// A connection begins with one of the first three.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    CreateParty {
        version: u32,
        settings: Settings,
    },
    JoinParty {
        version: u32,
        code: Code,
        /// From an earlier welcome. One that fits nobody is as good as none.
        #[serde(default)]
        secret: Option<Secret>,
        /// A person has just opened the party, so they are no longer paused, unless they are its
        /// host. A connection that is made again by itself shows no such thing.
        #[serde(default)]
        back: bool,
    },
    /// Asks for a party's code. It does not join, since the client may have a secret for that code.
    FindParty {
        version: u32,
        short_code: ShortCode,
    },
    PartyOrder(Order),
    Beat,
}

/// Giving one twice does no harm. Those with a `number` name the [`View::number`] that they are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    /// A guest's: to be given no new round for now, or to be back.
    Pause {
        paused: bool,
    },
    /// In the lobby. This and all that follow are the host's.
    Set {
        settings: Settings,
    },
    /// Whether the host plays too. One who stops after the start is paused, and keeps their points.
    Play {
        playing: bool,
    },
    /// The guest loses a round that is under way.
    Remove {
        guest: GuestId,
    },
    Door {
        open: bool,
    },
    /// It takes two guests.
    Start {
        number: u32,
    },
    /// At once. Rounds that are under way give no points.
    End {
        number: u32,
    },
    /// From the end back to the lobby, with the same guests and no points.
    Again {
        number: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToClient {
    PartyWelcome {
        version: u32,
        code: Code,
        host: bool,
        /// Only when it is new.
        secret: Option<Secret>,
        /// Holds this guest's seat in each of their rounds, and nothing in the party itself.
        seat_secret: Secret,
    },
    Party {
        party: Box<View>,
        now: ServerTime,
    },
    /// The leading rounds: up to four for the host, and one for a guest who is in none.
    PartyRounds {
        rounds: Vec<LiveRound>,
        now: ServerTime,
    },
    PartyFound {
        code: Code,
    },
    Refused {
        why: Refusal,
    },
    Beat,
    /// A message that a later server adds.
    #[serde(other)]
    Unknown,
}

/// A message displays as the JSON that is sent.
impl fmt::Display for ToServer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
