//! The keys that mean something to the game, whatever the keyboard's layout.

use bevy::math::IVec2;
use serde::Deserialize;

use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keystroke {
    Digit(Square),
    /// Rightwards and downwards.
    Arrow(IVec2),
    Tab {
        backwards: bool,
    },
    Press,
    Escape,
    NewRound,
    Undo,
    Hint,
    Review,
    Mute,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
    pub alt: bool,
}

impl Keystroke {
    /// `code` is where the key is and `key` what it types, as the W3C names them.
    pub fn new(code: &str, key: &str, held: Modifiers) -> Option<Self> {
        let digit = |text: &str| Square::from_digit(text.parse().ok()?);
        // A keyboard without Latin letters still has the keys where they would be.
        let key = code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(key);
        let key = key.to_ascii_lowercase();
        if held.command || held.alt {
            return (key == "z" && !held.alt && !held.shift).then_some(Self::Undo);
        }
        // The number pad is a picture of the board, with 7 at the top left.
        if let Some(square) = code.strip_prefix("Numpad").and_then(digit) {
            return Square::at(2 - square.row(), square.column()).map(Self::Digit);
        }
        if let Some(square) = digit(&key).or_else(|| digit(code.strip_prefix("Digit")?)) {
            return Some(Self::Digit(square));
        }
        Some(match key.as_str() {
            "arrowleft" => Self::Arrow(IVec2::NEG_X),
            "arrowright" => Self::Arrow(IVec2::X),
            "arrowup" => Self::Arrow(IVec2::NEG_Y),
            "arrowdown" => Self::Arrow(IVec2::Y),
            "tab" => Self::Tab { backwards: held.shift },
            "enter" | "space" | " " => Self::Press,
            "escape" => Self::Escape,
            "n" => Self::NewRound,
            "u" => Self::Undo,
            "h" => Self::Hint,
            "r" => Self::Review,
            "m" => Self::Mute,
            _ => return None,
        })
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Tab { .. })
    }
}
