//! The stored values that have types of their own.

use serde::{Deserialize, Serialize};

use super::players::{Player, Players};
use super::record::Origin;
use super::trail::Trail;
use crate::engine::puzzle::Puzzle;
use crate::room::{Character, Order, Pass, Room};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    System,
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstMove {
    X,
    O,
    Alternate,
}

impl FirstMove {
    /// Who opens the next round. `in_turn` is the side that would if the sides alternate.
    pub fn opener(self, in_turn: Mark) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Alternate => in_turn,
        }
    }
}

/// A game's save slot: its current round, and whom the next one is against.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub opponent: Player,
    /// The player's side against the computer.
    pub side: Mark,
    pub round: SlotRound,
    /// The round that Undo brings back, until a person moves in the current one.
    pub before: Option<Trail>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlotRound {
    #[default]
    Nothing,
    /// No person has moved in it, so it has no record in the history.
    Unplayed {
        moves: String,
        players: Players,
        origin: Origin,
    },
    Recorded(Trail),
}

/// The player's seat in a live room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub pass: Pass,
    /// An order that the server has not yet confirmed.
    pub pending: Option<Order>,
    /// A change of character that the server has not yet confirmed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_character: Option<Character>,
    /// The secret no longer fits, because another guest has taken the seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lost: bool,
}

impl From<Pass> for SavedSeat {
    fn from(pass: Pass) -> Self {
        Self { pass, pending: None, new_character: None, is_lost: false }
    }
}

/// What is known of a room, so that it can be shown without its server.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    /// As the server last sent it.
    pub room: Option<Room>,
    /// The room as it was before the server's store went back in time, until it is so again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later: Option<Room>,
    /// The friend has turned down the player's last request, and nothing has happened since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_declined: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_gone: bool,
}

/// A review, with its variations. A position in it is a number: the round's come first, from the
/// empty board, and then the one after each move that was tried.
#[derive(Serialize, Deserialize)]
pub struct SavedReview {
    /// As in a link.
    pub game: String,
    pub resigned: Option<Mark>,
    #[serde(default)]
    pub timed_out: bool,
    pub players: Players,
    /// Each move, with the position that it was tried in.
    pub tried: Vec<(usize, String)>,
    pub at: usize,
    pub line_end: usize,
    pub shows_numbers: bool,
    pub is_open: bool,
}

/// A puzzle, and where it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: Puzzle,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// With its place in the course, from 0.
    Course(usize),
    /// With its day, counted from 1970.
    Daily(u32),
    /// A daily puzzle that was chosen for a day other than today.
    OtherDay(u32),
    /// One of the player's own mistakes, turned or mirrored.
    Own,
    /// The mistake that has just lost a round, as it stood.
    LastRound,
    Shared,
}

impl Source {
    /// That of a daily puzzle.
    pub fn day(self) -> Option<u32> {
        match self {
            Self::Daily(day) | Self::OtherDay(day) => Some(day),
            _ => None,
        }
    }

    pub fn is_a_mistake(self) -> bool {
        matches!(self, Self::Own | Self::LastRound)
    }
}
