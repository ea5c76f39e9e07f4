//! The player's preferences.

use serde::{Deserialize, Serialize};

use crate::{engine::Level, rules::Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sound: bool,
    pub theme: Theme,
    pub motion: Motion,
    pub first_move: FirstMove,
    /// The level that the Computer button offers: the last one chosen.
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            theme: Theme::System,
            motion: Motion::System,
            first_move: FirstMove::X,
            level: Level::Medium,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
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
    /// Who opens a round that would be `in_turn`'s if the sides alternate.
    pub fn opener(self, in_turn: Mark) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Alternate => in_turn,
        }
    }
}
