//! Draws a creature's eyes and mouth.

use super::creature::Creature;
use super::expressions::{Expression, Eyes, Mouth};
use super::gestures::Gesture;
use super::mood::Mood;
use crate::app::prelude::*;
use crate::app::ui::Piece::{Arc, Cone, Dot, Line};

/// The pieces of a face.
#[derive(Default)]
pub struct Face {
    pub white: Vec<Piece>,
    pub dark: Vec<Piece>,
}

impl Creature {
    pub fn expression(&self, mood: Mood) -> Expression {
        match mood {
            Mood::Calm => Expression(Eyes::Open, Mouth::Smile, Gesture::None),
            Mood::Thinking => Expression(Eyes::Open, Mouth::Smirk, self.thinks),
            Mood::Pleased => Expression(Eyes::Open, Mouth::Grin, Gesture::Nod),
            Mood::Alarmed => Expression(Eyes::Wide, Mouth::Round, Gesture::Shiver),
            Mood::Won => self.wins,
            Mood::Lost => self.loses,
            Mood::Tied => Expression(Eyes::Open, Mouth::Flat, Gesture::Tilt),
            Mood::Asleep => Expression(Eyes::Closed, Mouth::Flat, Gesture::None),
        }
    }

    /// `gaze` is where it looks, and at most 1 long.
    pub fn face(&self, Expression(eyes, mouth, _): Expression, gaze: Vec2) -> Face {
        let mut face = Face::default();
        let (x, y, radius) = self.eye;
        for side in [-1.0, 1.0] {
            let eye = eyes.draw(side, gaze);
            let place = |piece: Piece| piece.moved(vec2(side * x, y), radius);
            face.white.extend(eye.white.into_iter().map(place));
            face.dark.extend(eye.dark.into_iter().map(place));
        }
        let (y, half_width) = self.mouth;
        face.dark.extend(mouth.draw().iter().map(|piece| piece.moved(vec2(0.0, y), half_width)));
        face
    }
}

impl Eyes {
    /// One eye, whose radius is 1. `side` is -1 for the one on the left.
    fn draw(self, side: f32, gaze: Vec2) -> Face {
        let pupil = |radius: f32| Dot(gaze.x * (0.95 - radius), gaze.y * (0.95 - radius), radius);
        let brow = |inner: f32, outer: f32| Line(-0.8 * side, inner, 0.9 * side, outer);
        let open = |dark| Face { white: vec![Dot(0.0, 0.0, 1.0)], dark };
        let shut = |dark| Face { white: Vec::new(), dark };
        let (upturned, downturned) =
            (Arc(0.0, 0.35, 0.75, -0.22, 0.44), Arc(0.0, -0.3, 0.75, 0.3, 0.4));
        match self {
            Self::Open => open(vec![pupil(0.58)]),
            Self::Wide => Face { white: vec![Dot(0.0, 0.0, 1.18)], dark: vec![pupil(0.36)] },
            Self::HalfShut => shut(vec![Dot(0.0, 0.25, 0.45), brow(-0.1, -0.1)]),
            Self::Worried => open(vec![Dot(0.0, 0.2, 0.58), brow(-1.5, -1.0)]),
            Self::Fierce => open(vec![Dot(0.0, 0.1, 0.5), brow(-0.55, -1.2)]),
            Self::Winking if side < 0.0 => open(vec![pupil(0.58)]),
            Self::Smiling | Self::Winking => shut(vec![upturned]),
            Self::Closed => shut(vec![downturned]),
            Self::Crying => {
                let tear = Cone(0.7 * side, 0.9, 0.1, 0.9 * side, 1.8, 0.45);
                Face { white: vec![tear], dark: vec![downturned] }
            }
            Self::Dizzy => {
                open(vec![Line(-0.45, -0.45, 0.45, 0.45), Line(0.45, -0.45, -0.45, 0.45)])
            }
        }
    }
}

impl Mouth {
    /// From -1 to 1 across.
    fn draw(self) -> &'static [Piece] {
        match self {
            Self::Smile => &[Arc(0.0, -0.9, 1.35, 0.37, 0.26)],
            // The two thick lines fill it.
            Self::Grin => &[
                Line(-0.9, -0.1, 0.9, -0.1),
                Arc(0.0, -0.1, 0.9, 0.25, 0.5),
                Cone(-0.6, 0.12, 0.27, 0.6, 0.12, 0.27),
                Cone(-0.27, 0.35, 0.42, 0.27, 0.35, 0.42),
            ],
            Self::Smirk => &[Line(-0.5, 0.3, 0.7, 0.05)],
            Self::Flat => &[Line(-0.7, 0.2, 0.7, 0.2)],
            Self::Round => &[Dot(0.0, 0.25, 0.55)],
            Self::Frown => &[Arc(0.0, 1.3, 1.25, -0.12, 0.24)],
        }
    }
}
