//! Who is shown for a player.

use super::creature::Creature;
use super::creatures::CREATURES;
use crate::app::prelude::*;
use crate::engine::Level;
use crate::journal::{Player, Record};
use crate::room::{self, Code};

/// The keys of `creature-name` and `colour-name`, in the order of [`CREATURES`].
const NAMES: [(&str, &str); CREATURES.len()] = [
    ("chick", "yellow"),
    ("frog", "green"),
    ("rabbit", "pink"),
    ("octopus", "purple"),
    ("fox", "orange"),
    ("robot", "blue"),
    ("owl", "brown"),
    ("dragon", "red"),
    ("cat", "grey"),
    ("bear", "magenta"),
    ("mouse", "white"),
    ("penguin", "black"),
    ("elephant", "indigo"),
    ("crab", "turquoise"),
    ("lion", "gold"),
    ("bee", "lime"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Character {
    TwoPeople,
    /// Somebody online who has no creature yet.
    Anybody,
    /// Both are places in [`CREATURES`]: the one that it is, and the one whose colour it has.
    Creature {
        kind: usize,
        colour: usize,
    },
}

impl Character {
    /// How many creatures there are, and how many colours.
    pub const CHOICES: u8 = CREATURES.len() as u8;

    /// For a player who has not chosen. It does not have its creature's own colour, which is the
    /// computer's.
    pub fn random(seed: u64) -> room::Character {
        let mut rng = fastrand::Rng::with_seed(seed);
        let creature = rng.u8(..Self::CHOICES);
        room::Character { creature, colour: (creature + rng.u8(1..Self::CHOICES)) % Self::CHOICES }
    }

    /// The one that a seat's holder has chosen. An earlier release sends none, and then the room's
    /// code picks it, so that both players see the same and the two differ.
    pub fn in_room(code: &Code, mark: Mark, chosen: Option<room::Character>) -> Self {
        if let Some(chosen) = chosen {
            return chosen.into();
        }
        let mut letters = code.as_str().bytes().map(usize::from);
        // Such a release has only the levels' creatures.
        let count = Level::ALL.len();
        let first = letters.next().unwrap_or_default();
        let mut step = || 1 + letters.next().unwrap_or_default() % (count - 1);
        let (to_second, to_colour) = (step(), step());
        let kind = (first + if mark == Mark::O { to_second } else { 0 }) % count;
        Self::Creature { kind, colour: (kind + to_colour) % count }
    }

    pub fn opponent_in(record: &Record) -> Self {
        match &record.room {
            Some(room) => Self::in_room(&room.code, !record.players.side(), record.friend),
            None => record.players.opponent().into(),
        }
    }

    /// Gives a message this character's `$creature` and `$colour`.
    pub fn describe(self, phrase: Phrase) -> Phrase {
        let Self::Creature { kind, colour } = self else { return phrase!("room-is-empty") };
        phrase.with("creature", NAMES[kind].0).with("colour", NAMES[colour].1)
    }

    /// Such as "Blue Frog".
    pub fn name(self) -> Phrase {
        self.describe(phrase!("character-name"))
    }

    /// Its creature, and the colour of its coat.
    pub(super) fn creature(self) -> Option<(&'static Creature, Hue)> {
        let Self::Creature { kind, colour } = self else { return None };
        Some((CREATURES.get(kind)?, Hue::Fixed(CREATURES.get(colour)?.coat)))
    }
}

impl From<Level> for Character {
    fn from(level: Level) -> Self {
        Self::Creature { kind: level as usize, colour: level as usize }
    }
}

impl From<Player> for Character {
    fn from(player: Player) -> Self {
        match player {
            Player::Person => Self::TwoPeople,
            Player::Online => Self::Anybody,
            Player::Computer(level) => level.into(),
        }
    }
}

impl From<room::Character> for Character {
    fn from(room::Character { creature, colour }: room::Character) -> Self {
        let known = |number: u8| usize::from(number % Self::CHOICES);
        Self::Creature { kind: known(creature), colour: known(colour) }
    }
}
