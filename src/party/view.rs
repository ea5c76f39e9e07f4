//! What a guest or the host is told of a party.

use serde::{Deserialize, Serialize};

use super::{Settings, ShortCode};
use crate::room::{Character, Code, Room, ServerTime};
use crate::rules::Mark;

/// One for each character: 16 creatures in 16 colours.
pub const MAX_GUESTS: usize = 256;

/// Counted from 0 in the order of arrival, and never used twice in a party.
pub type GuestId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub settings: Settings,
    pub phase: Phase,
    /// When `Playing` or `LastRounds` is over.
    pub until: Option<ServerTime>,
    /// Counted from 1. It grows when the host starts again.
    pub number: u32,
    pub door_open: bool,
    /// For the host, while the door is open.
    pub short_code: Option<ShortCode>,
    /// How many there are.
    pub guests: u32,
    /// Best first, and among equals by arrival. The host has all. A guest has none in the lobby,
    /// three during play, and at the end up to ten of those in the first three places.
    pub standings: Vec<Standing>,
    /// A host who does not play has none.
    pub me: Option<Me>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Lobby,
    Playing,
    /// Time is up. Nobody is paired, and the rounds that are under way have a while to end.
    LastRounds,
    Ended,
}

impl Phase {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Playing | Self::LastRounds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub id: GuestId,
    pub character: Character,
    /// From 1. Equal points share a place, and the next is left out: 1, 1, 3.
    pub place: u32,
    pub points: u32,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Connected, and ready for a round.
    Waiting,
    Playing,
    /// By their own wish or after a loss on time, until they say that they are back.
    Paused,
    /// Not connected, and in no round.
    Away,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    pub standing: Standing,
    pub round: Option<Pairing>,
}

/// A round to play now, by joining its room with the welcome's `seat_secret`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub room: Code,
    /// X opens.
    pub mark: Mark,
    pub opponent: Character,
}

/// A round to look at. Its room has the players' characters and the clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRound {
    pub code: Code,
    pub room: Box<Room>,
}
