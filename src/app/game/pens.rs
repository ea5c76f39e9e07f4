//! The shape and colour of each mark, and of a line.

use bevy::prelude::*;

use crate::{
    app::ui::{Hue, Piece, Shape},
    rules::{Line, Mark, Square},
};

impl From<Mark> for Hue {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::Teal,
            Mark::O => Self::Amber,
        }
    }
}

impl From<Mark> for Shape {
    fn from(mark: Mark) -> Self {
        const X: [Piece; 2] =
            [Piece::Line(-0.45, -0.45, 0.45, 0.45), Piece::Line(0.45, -0.45, -0.45, 0.45)];
        const O: [Piece; 1] = [Piece::ring(0.0, 0.0, 0.49)];
        Self::new(0.1, if mark == Mark::X { &X } else { &O })
    }
}

/// As strong as a band can be while the marks on it keep their contrast.
pub const BAND: f32 = 0.18;

/// From the middle of each line's first square to its last, and wide enough to hold the marks.
pub fn band(lines: &[Line]) -> Shape {
    let middle = |it: Square| (vec2(it.column() as f32, it.row() as f32) - 1.0) * 2.0 / 3.0;
    let piece = |&[first, _, last]: &Line| {
        Piece::Line(middle(first).x, middle(first).y, middle(last).x, middle(last).y)
    };
    Shape { pieces: lines.iter().map(piece).collect(), pen: 0.295 }
}
