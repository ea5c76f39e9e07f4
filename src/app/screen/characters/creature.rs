//! What a creature is drawn from.

use super::expressions::Expression;
use super::gestures::Gesture;
use crate::app::ui::Piece;

/// A creature is the same on both sides, so each list has only its middle and its right half.
pub struct Creature {
    pub coat: u32,
    /// Filled with the coat's colour, and outlined.
    pub body: &'static [Piece],
    /// In white.
    pub patches: &'static [Piece],
    /// A beak, a nose or the insides of ears, and their colour.
    pub trim: (&'static [Piece], u32),
    /// The right eye's x and y, and its radius.
    pub eye: (f32, f32, f32),
    /// The mouth's y, and half its width.
    pub mouth: (f32, f32),
    pub thinks: Gesture,
    pub wins: Expression,
    pub loses: Expression,
}
