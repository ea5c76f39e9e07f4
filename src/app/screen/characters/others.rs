//! The creatures that only people play as.

use super::creature::Creature;
use super::expressions::{Expression, Eyes, Mouth};
use super::gestures::Gesture;
use crate::app::ui::Piece::{Cone, Dot};

pub const CAT: Creature = Creature {
    coat: 0xa3a9b5,
    body: &[
        Cone(-0.14, 0.26, 0.6, 0.14, 0.26, 0.6),
        Cone(0.4, -0.15, 0.3, 0.62, -0.8, 0.05),
        Cone(0.55, 0.38, 0.22, 0.9, 0.5, 0.03),
    ],
    patches: &[Dot(0.13, 0.55, 0.2)],
    trim: (
        &[
            Cone(0.48, -0.36, 0.12, 0.59, -0.67, 0.02),
            Cone(0.0, 0.37, 0.08, 0.0, 0.44, 0.03),
            Cone(0.42, 0.45, 0.02, 0.68, 0.39, 0.015),
            Cone(0.42, 0.55, 0.02, 0.62, 0.6, 0.015),
            Cone(0.0, -0.28, 0.05, 0.0, -0.1, 0.02),
        ],
        0x9c4568,
    ),
    eye: (0.32, 0.12, 0.19),
    mouth: (0.57, 0.16),
    thinks: Gesture::Peer,
    wins: Expression(Eyes::Closed, Mouth::Smirk, Gesture::Sway),
    loses: Expression(Eyes::Fierce, Mouth::Flat, Gesture::Shiver),
};

pub const BEAR: Creature = Creature {
    coat: 0xe56ad0,
    body: &[Dot(0.0, 0.18, 0.73), Dot(0.56, -0.5, 0.29)],
    patches: &[Cone(-0.05, 0.48, 0.3, 0.05, 0.48, 0.3)],
    trim: (&[Dot(0.6, -0.54, 0.15), Cone(-0.05, 0.34, 0.085, 0.05, 0.34, 0.085)], 0x5e3a35),
    eye: (0.31, 0.0, 0.16),
    mouth: (0.55, 0.17),
    thinks: Gesture::Nod,
    wins: Expression(Eyes::Smiling, Mouth::Grin, Gesture::Swell),
    loses: Expression(Eyes::Crying, Mouth::Frown, Gesture::Flatten),
};

pub const MOUSE: Creature = Creature {
    coat: 0xe6eaf0,
    body: &[Cone(0.0, 0.22, 0.52, 0.0, 0.6, 0.3), Dot(0.53, -0.42, 0.4)],
    patches: &[Cone(0.0, 0.72, 0.07, 0.0, 0.79, 0.07)],
    trim: (
        &[
            Dot(0.56, -0.45, 0.26),
            Dot(0.0, 0.47, 0.09),
            Cone(0.26, 0.52, 0.02, 0.72, 0.46, 0.015),
            Cone(0.25, 0.6, 0.02, 0.66, 0.7, 0.015),
        ],
        0xee82a5,
    ),
    eye: (0.22, 0.17, 0.16),
    mouth: (0.63, 0.15),
    thinks: Gesture::Shiver,
    wins: Expression(Eyes::Winking, Mouth::Grin, Gesture::Bounce),
    loses: Expression(Eyes::Worried, Mouth::Round, Gesture::Shrink),
};

pub const PENGUIN: Creature = Creature {
    coat: 0x565b6e,
    body: &[
        Cone(0.0, -0.34, 0.56, 0.0, 0.22, 0.63),
        Cone(0.5, 0.02, 0.17, 0.87, 0.48, 0.06),
        Cone(0.2, 0.83, 0.09, 0.42, 0.85, 0.07),
    ],
    patches: &[Dot(0.2, -0.3, 0.27), Dot(0.0, 0.26, 0.45)],
    trim: (
        &[Cone(0.0, -0.1, 0.11, 0.0, 0.05, 0.03), Cone(0.2, 0.83, 0.09, 0.42, 0.85, 0.07)],
        0xf5931f,
    ),
    eye: (0.22, -0.32, 0.17),
    mouth: (0.22, 0.16),
    thinks: Gesture::Sway,
    wins: Expression(Eyes::Smiling, Mouth::Smile, Gesture::Flutter),
    loses: Expression(Eyes::Dizzy, Mouth::Round, Gesture::Topple),
};

pub const ELEPHANT: Creature = Creature {
    coat: 0x7481e8,
    body: &[
        Dot(0.0, -0.18, 0.54),
        Cone(0.58, -0.4, 0.35, 0.62, 0.08, 0.27),
        Cone(0.0, 0.2, 0.24, 0.0, 0.79, 0.14),
        Cone(0.3, 0.26, 0.09, 0.42, 0.64, 0.035),
    ],
    patches: &[Cone(0.31, 0.3, 0.085, 0.42, 0.64, 0.035)],
    trim: (
        &[
            Cone(0.7, -0.38, 0.16, 0.7, 0.06, 0.11),
            Cone(-0.07, 0.5, 0.02, 0.07, 0.5, 0.02),
            Cone(-0.06, 0.63, 0.02, 0.06, 0.63, 0.02),
            Dot(0.055, 0.81, 0.035),
        ],
        0xf4b3cb,
    ),
    eye: (0.25, -0.25, 0.17),
    mouth: (0.1, 0.15),
    thinks: Gesture::Breathe,
    wins: Expression(Eyes::Wide, Mouth::Grin, Gesture::Sway),
    loses: Expression(Eyes::Crying, Mouth::Flat, Gesture::Nod),
};

pub const CRAB: Creature = Creature {
    coat: 0x3fd0c6,
    body: &[
        Cone(-0.25, 0.36, 0.44, 0.25, 0.36, 0.44),
        Cone(0.55, 0.2, 0.07, 0.72, -0.25, 0.07),
        Cone(0.72, -0.38, 0.2, 0.88, -0.8, 0.04),
        Cone(0.66, -0.42, 0.15, 0.5, -0.78, 0.04),
        Cone(0.5, 0.56, 0.09, 0.88, 0.78, 0.04),
        Dot(0.22, -0.1, 0.23),
    ],
    patches: &[],
    trim: (&[Dot(0.48, 0.34, 0.09)], 0xf58f8a),
    eye: (0.22, -0.11, 0.17),
    mouth: (0.38, 0.25),
    thinks: Gesture::Peer,
    wins: Expression(Eyes::Wide, Mouth::Grin, Gesture::Shake),
    loses: Expression(Eyes::HalfShut, Mouth::Frown, Gesture::Shrink),
};

pub const LION: Creature = Creature {
    coat: 0xd9a21b,
    body: &[
        Dot(0.0, 0.0, 0.7),
        Dot(0.2, -0.63, 0.27),
        Dot(0.53, -0.39, 0.27),
        Dot(0.66, 0.0, 0.27),
        Dot(0.53, 0.39, 0.27),
        Dot(0.2, 0.63, 0.27),
    ],
    patches: &[Dot(0.0, 0.08, 0.53), Dot(0.38, -0.37, 0.17)],
    trim: (&[Cone(0.0, 0.17, 0.1, 0.0, 0.25, 0.04), Dot(0.4, -0.39, 0.08)], 0xa8602f),
    eye: (0.22, -0.06, 0.17),
    mouth: (0.38, 0.19),
    thinks: Gesture::Tilt,
    wins: Expression(Eyes::Fierce, Mouth::Grin, Gesture::Shake),
    loses: Expression(Eyes::Closed, Mouth::Frown, Gesture::Flatten),
};

pub const BEE: Creature = Creature {
    coat: 0xc4e84a,
    body: &[
        Cone(0.0, -0.12, 0.5, 0.0, 0.3, 0.48),
        Cone(0.0, 0.7, 0.12, 0.0, 0.92, 0.02),
        Cone(0.45, 0.0, 0.12, 0.7, -0.22, 0.23),
        Cone(0.45, 0.15, 0.08, 0.72, 0.27, 0.16),
        Cone(0.15, -0.55, 0.02, 0.3, -0.8, 0.02),
        Dot(0.32, -0.84, 0.09),
    ],
    patches: &[Dot(0.71, -0.23, 0.22), Dot(0.73, 0.27, 0.15)],
    trim: (
        &[Cone(-0.41, 0.36, 0.065, 0.41, 0.36, 0.065), Cone(-0.3, 0.59, 0.06, 0.3, 0.59, 0.06)],
        0x3b3648,
    ),
    eye: (0.22, -0.22, 0.17),
    mouth: (0.08, 0.17),
    thinks: Gesture::Flutter,
    wins: Expression(Eyes::Winking, Mouth::Smile, Gesture::Spin),
    loses: Expression(Eyes::Dizzy, Mouth::Round, Gesture::Spin),
};
