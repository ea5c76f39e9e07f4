//! The pictures on buttons.

use super::Piece::{self, Arc, Cone, Dot, Line};
use super::Shape;

const fn icon(pieces: &'static [Piece]) -> Shape {
    Shape::new(0.1, pieces)
}

pub const MENU: Shape =
    icon(&[Line(-0.7, -0.5, 0.7, -0.5), Line(-0.7, 0.0, 0.7, 0.0), Line(-0.7, 0.5, 0.7, 0.5)]);
pub const HELP: Shape =
    icon(&[Arc(0.0, -0.35, 0.4, -0.25, 0.75), Line(0.0, 0.05, 0.0, 0.25), Dot(0.0, 0.68, 0.14)]);
pub const CLOSE: Shape = icon(&[Line(-0.5, -0.5, 0.5, 0.5), Line(0.5, -0.5, -0.5, 0.5)]);
pub const OPENS: Shape =
    Shape::new(0.17, &[Line(-0.65, -0.3, 0.0, 0.35), Line(0.0, 0.35, 0.65, -0.3)]);
pub const PREVIOUS: Shape = icon(&[Line(0.25, -0.55, -0.3, 0.0), Line(-0.3, 0.0, 0.25, 0.55)]);
pub const NEXT: Shape = icon(&[Line(-0.25, -0.55, 0.3, 0.0), Line(0.3, 0.0, -0.25, 0.55)]);
pub const BACK: Shape =
    icon(&[Line(0.7, 0.0, -0.7, 0.0), Line(-0.15, -0.55, -0.7, 0.0), Line(-0.15, 0.55, -0.7, 0.0)]);
pub const UNDO: Shape = icon(&[
    Line(-0.35, -0.7, -0.75, -0.3),
    Line(-0.35, 0.1, -0.75, -0.3),
    Line(-0.75, -0.3, 0.25, -0.3),
    Arc(0.25, 0.2, 0.5, 0.0, 0.5),
    Line(0.25, 0.7, -0.2, 0.7),
]);
pub const BULB: Shape = icon(&[
    Arc(0.0, -0.27, 0.56, -0.41, 0.82),
    Line(-0.3, 0.2, -0.26, 0.45),
    Line(0.3, 0.2, 0.26, 0.45),
    Line(-0.26, 0.45, 0.26, 0.45),
    Line(-0.16, 0.8, 0.16, 0.8),
]);
pub const GRID: Shape = icon(&[
    Line(-0.28, -0.75, -0.28, 0.75),
    Line(0.28, -0.75, 0.28, 0.75),
    Line(-0.75, -0.28, 0.75, -0.28),
    Line(-0.75, 0.28, 0.75, 0.28),
]);
pub const AGAIN: Shape = icon(&[
    Arc(0.0, 0.0, 0.7, 0.31, 0.87),
    Line(0.72, -0.78, 0.72, -0.27),
    Line(0.72, -0.27, 0.21, -0.27),
]);
pub const LENS: Shape = icon(&[Piece::ring(-0.15, -0.15, 0.55), Line(0.27, 0.27, 0.75, 0.75)]);
pub const CLOCK: Shape =
    icon(&[Piece::ring(0.0, 0.0, 0.78), Line(0.0, -0.42, 0.0, 0.0), Line(0.0, 0.0, 0.32, 0.22)]);
pub const SLIDERS: Shape = icon(&[
    Line(-0.75, -0.55, 0.75, -0.55),
    Line(-0.75, 0.0, 0.75, 0.0),
    Line(-0.75, 0.55, 0.75, 0.55),
    Dot(0.35, -0.55, 0.23),
    Dot(-0.35, 0.0, 0.23),
    Dot(0.15, 0.55, 0.23),
]);
/// Two arcs meet at the poles, and make the meridians.
pub const GLOBE: Shape = icon(&[
    Piece::ring(0.0, 0.0, 0.78),
    Line(-0.78, 0.0, 0.78, 0.0),
    Arc(-0.69, 0.0, 1.04, 0.115, 0.27),
    Arc(0.69, 0.0, 1.04, 0.615, 0.27),
]);
pub const SHARE: Shape = icon(&[
    Line(0.5, -0.55, -0.5, 0.0),
    Line(-0.5, 0.0, 0.5, 0.55),
    Dot(0.5, -0.55, 0.28),
    Dot(-0.5, 0.0, 0.28),
    Dot(0.5, 0.55, 0.28),
]);
pub const PERCENT: Shape = icon(&[
    Line(-0.6, 0.75, 0.6, -0.75),
    Piece::ring(-0.5, -0.48, 0.3),
    Piece::ring(0.5, 0.48, 0.3),
]);
pub const LIST: Shape = icon(&[
    Dot(-0.72, -0.6, 0.16),
    Dot(-0.72, 0.0, 0.16),
    Dot(-0.72, 0.6, 0.16),
    Line(-0.25, -0.6, 0.8, -0.6),
    Line(-0.25, 0.0, 0.8, 0.0),
    Line(-0.25, 0.6, 0.8, 0.6),
]);
pub const CLIPBOARD: Shape = icon(&[
    Line(-0.58, -0.6, 0.58, -0.6),
    Line(0.58, -0.6, 0.58, 0.78),
    Line(0.58, 0.78, -0.58, 0.78),
    Line(-0.58, 0.78, -0.58, -0.6),
    Cone(-0.15, -0.63, 0.2, 0.15, -0.63, 0.2),
    Line(-0.22, -0.05, 0.22, -0.05),
    Line(-0.22, 0.35, 0.22, 0.35),
]);
pub const TICK: Shape = icon(&[Line(-0.6, 0.05, -0.2, 0.5), Line(-0.2, 0.5, 0.62, -0.45)]);
pub const FLAG: Shape = icon(&[
    Line(-0.55, 0.8, -0.55, -0.75),
    Line(-0.55, -0.75, 0.7, -0.3),
    Line(0.7, -0.3, -0.55, 0.15),
]);
pub const DOOR: Shape = icon(&[
    Line(0.0, -0.75, -0.7, -0.75),
    Line(-0.7, -0.75, -0.7, 0.75),
    Line(-0.7, 0.75, 0.0, 0.75),
    Line(-0.15, 0.0, 0.78, 0.0),
    Line(0.4, -0.38, 0.78, 0.0),
    Line(0.4, 0.38, 0.78, 0.0),
]);
/// A paper aeroplane.
pub const SEND: Shape = icon(&[
    Line(0.78, -0.75, -0.8, -0.15),
    Line(-0.8, -0.15, -0.15, 0.17),
    Line(-0.15, 0.17, 0.18, 0.8),
    Line(0.18, 0.8, 0.78, -0.75),
    Line(0.78, -0.75, -0.15, 0.17),
]);
pub const BELL: Shape = icon(&[
    Arc(0.0, -0.25, 0.48, -0.25, 0.5),
    Line(-0.48, -0.25, -0.54, 0.2),
    Line(-0.54, 0.2, -0.72, 0.45),
    Line(-0.72, 0.45, 0.72, 0.45),
    Line(0.72, 0.45, 0.54, 0.2),
    Line(0.54, 0.2, 0.48, -0.25),
    Line(-0.14, 0.78, 0.14, 0.78),
]);
/// Two links of a chain.
pub const LINK: Shape = icon(&[
    Arc(-0.45, 0.0, 0.4, 0.5, 0.5),
    Line(-0.45, -0.4, -0.2, -0.4),
    Line(-0.45, 0.4, -0.2, 0.4),
    Arc(0.45, 0.0, 0.4, 0.0, 0.5),
    Line(0.45, -0.4, 0.2, -0.4),
    Line(0.45, 0.4, 0.2, 0.4),
    Line(-0.35, 0.0, 0.35, 0.0),
]);
pub const PHONE: Shape = icon(&[
    Line(-0.48, -0.8, 0.48, -0.8),
    Line(0.48, -0.8, 0.48, 0.8),
    Line(0.48, 0.8, -0.48, 0.8),
    Line(-0.48, 0.8, -0.48, -0.8),
    Dot(0.0, 0.48, 0.12),
]);
pub const OUT_OF_TRAY: Shape = icon(&[
    Line(0.0, 0.25, 0.0, -0.75),
    Line(-0.38, -0.37, 0.0, -0.75),
    Line(0.38, -0.37, 0.0, -0.75),
    Line(-0.7, 0.25, -0.7, 0.72),
    Line(-0.7, 0.72, 0.7, 0.72),
    Line(0.7, 0.72, 0.7, 0.25),
]);
pub const INTO_TRAY: Shape = icon(&[
    Line(0.0, -0.75, 0.0, 0.25),
    Line(-0.38, -0.13, 0.0, 0.25),
    Line(0.38, -0.13, 0.0, 0.25),
    Line(-0.7, 0.25, -0.7, 0.72),
    Line(-0.7, 0.72, 0.7, 0.72),
    Line(0.7, 0.72, 0.7, 0.25),
]);
pub const BIN: Shape = icon(&[
    Line(-0.7, -0.45, 0.7, -0.45),
    Line(-0.22, -0.75, 0.22, -0.75),
    Line(-0.52, -0.45, -0.42, 0.75),
    Line(-0.42, 0.75, 0.42, 0.75),
    Line(0.42, 0.75, 0.52, -0.45),
]);

pub const WARNING: Shape = icon(&[
    Line(0.0, -0.75, 0.82, 0.7),
    Line(0.82, 0.7, -0.82, 0.7),
    Line(-0.82, 0.7, 0.0, -0.75),
    Line(0.0, -0.2, 0.0, 0.12),
    Dot(0.0, 0.42, 0.11),
]);

/// A jigsaw piece.
pub const PIECE: Shape = icon(&[
    Line(-0.75, -0.4, -0.38, -0.4),
    Arc(-0.17, -0.56, 0.26, -0.35, 0.7),
    Line(0.04, -0.4, 0.4, -0.4),
    Line(0.4, -0.4, 0.4, -0.04),
    Arc(0.56, 0.17, 0.26, -0.1, 0.7),
    Line(0.4, 0.38, 0.4, 0.75),
    Line(0.4, 0.75, -0.75, 0.75),
    Line(-0.75, 0.75, -0.75, -0.4),
]);
pub const SUN: Shape = icon(&[
    Piece::ring(0.0, 0.0, 0.34),
    Line(0.0, -0.64, 0.0, -0.82),
    Line(0.0, 0.64, 0.0, 0.82),
    Line(-0.64, 0.0, -0.82, 0.0),
    Line(0.64, 0.0, 0.82, 0.0),
    Line(0.45, 0.45, 0.58, 0.58),
    Line(-0.45, 0.45, -0.58, 0.58),
    Line(0.45, -0.45, 0.58, -0.58),
    Line(-0.45, -0.45, -0.58, -0.58),
]);
pub const DOTS: Shape = icon(&[Dot(-0.45, 0.0, 0.13), Dot(0.0, 0.0, 0.13), Dot(0.45, 0.0, 0.13)]);
pub const STAR: Shape = icon(&[
    Cone(0.0, 0.06, 0.36, 0.0, -0.74, 0.08),
    Cone(0.0, 0.06, 0.36, 0.76, -0.19, 0.08),
    Cone(0.0, 0.06, 0.36, 0.47, 0.71, 0.08),
    Cone(0.0, 0.06, 0.36, -0.47, 0.71, 0.08),
    Cone(0.0, 0.06, 0.36, -0.76, -0.19, 0.08),
]);
pub const PLAY: Shape = icon(&[
    Line(-0.45, -0.65, 0.65, 0.0),
    Line(0.65, 0.0, -0.45, 0.65),
    Line(-0.45, 0.65, -0.45, -0.65),
]);
pub const SKIP: Shape =
    icon(&[Line(-0.5, -0.6, 0.15, 0.0), Line(0.15, 0.0, -0.5, 0.6), Line(0.55, -0.6, 0.55, 0.6)]);

/// Better, level and worse. A thick pen fills the triangles.
pub const UP: Shape =
    icon(&[Line(0.0, -0.2, 0.2, 0.15), Line(0.2, 0.15, -0.2, 0.15), Line(-0.2, 0.15, 0.0, -0.2)]);
pub const LEVEL: Shape = icon(&[Line(-0.22, -0.12, 0.22, -0.12), Line(-0.22, 0.12, 0.22, 0.12)]);
pub const DOWN: Shape =
    icon(&[Line(0.0, 0.2, 0.2, -0.15), Line(0.2, -0.15, -0.2, -0.15), Line(-0.2, -0.15, 0.0, 0.2)]);
