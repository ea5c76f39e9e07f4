//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::Journal;
use crate::{
    engine::Level,
    rules::{Game, Mark, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub sound: bool,
    pub theme: Theme,
    pub motion: Motion,
    pub first_move: FirstMove,
    /// Two people sit at opposite ends of the screen.
    pub face_to_face: bool,
    /// The level that is offered for an open seat: the last one chosen.
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    Theme(Theme),
    Motion(Motion),
    FirstMove(FirstMove),
    FaceToFace(bool),
}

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
    /// Who opens a round that would be `in_turn`'s if the sides alternate.
    pub(super) fn opener(self, in_turn: Mark) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Alternate => in_turn,
        }
    }
}

impl Settings {
    pub fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::Sound(on) => self.sound == on,
            Setting::Theme(theme) => self.theme == theme,
            Setting::Motion(motion) => self.motion == motion,
            Setting::FirstMove(first_move) => self.first_move == first_move,
            Setting::FaceToFace(on) => self.face_to_face == on,
        }
    }
}

impl Journal {
    pub fn settings(&self) -> Settings {
        Settings {
            sound: self.choice("sound").unwrap_or(true),
            theme: self.choice("theme").unwrap_or(Theme::System),
            motion: self.choice("motion").unwrap_or(Motion::System),
            first_move: self.choice("first_move").unwrap_or(FirstMove::Alternate),
            face_to_face: self.choice("face_to_face").unwrap_or(false),
            level: self.choice("level").unwrap_or(Level::Medium),
        }
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Sound(on) => self.choose("sound", on),
            Setting::Theme(theme) => self.choose("theme", theme),
            Setting::Motion(motion) => self.choose("motion", motion),
            Setting::FaceToFace(on) => self.choose("face_to_face", on),
            Setting::FirstMove(first_move) => {
                self.choose("first_move", first_move);
                // An empty board takes the new opener at once; otherwise the next round does.
                let game = &mut self.round.game;
                if game.moves().is_empty() {
                    *game = Game::new(game.variant(), first_move.opener(game.opener()));
                    self.keep_round();
                }
            }
        }
    }

    /// The code of the language that the player has chosen over the system's.
    pub fn language(&self) -> Option<String> {
        self.choice("language")
    }

    pub fn choose_language(&mut self, code: Option<&str>) {
        self.choose("language", code);
    }

    /// Whether the player knows this game's rules. Everybody knows Classic's.
    pub fn is_explained(&self, variant: Variant) -> bool {
        variant == Variant::Classic || self.choice(&explained(variant)).unwrap_or(false)
    }

    pub fn mark_explained(&mut self, variant: Variant) {
        self.choose(&explained(variant), true);
    }
}

pub(super) fn explained(variant: Variant) -> String {
    format!("explained/{}", variant.word())
}
