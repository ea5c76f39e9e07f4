//! The creatures of the computer's levels, from the weakest to the strongest.

use super::creature::Creature;
use super::expressions::{Expression, Eyes, Mouth};
use super::gestures::Gesture;
use crate::app::ui::Piece::{Cone, Dot};

pub const CHICK: Creature = Creature {
    coat: 0xffd64f,
    body: &[
        Dot(0.0, 0.22, 0.69),
        Cone(0.0, -0.42, 0.11, 0.0, -0.78, 0.08),
        Cone(0.06, -0.42, 0.09, 0.27, -0.68, 0.06),
        Cone(0.56, 0.4, 0.2, 0.87, 0.22, 0.06),
    ],
    patches: &[],
    trim: (&[Cone(0.0, 0.28, 0.12, 0.0, 0.42, 0.03)], 0xf07f1f),
    eye: (0.28, 0.06, 0.18),
    mouth: (0.57, 0.15),
    thinks: Gesture::Tilt,
    wins: Expression(Eyes::Smiling, Mouth::Grin, Gesture::Flutter),
    loses: Expression(Eyes::Crying, Mouth::Round, Gesture::Shiver),
};

pub const FROG: Creature = Creature {
    coat: 0x7fd36e,
    body: &[Cone(-0.38, 0.3, 0.55, 0.38, 0.3, 0.55), Dot(0.44, -0.36, 0.33)],
    patches: &[],
    trim: (&[Dot(0.68, 0.22, 0.11), Dot(0.09, 0.06, 0.035)], 0x4aa85a),
    eye: (0.44, -0.37, 0.23),
    mouth: (0.36, 0.42),
    thinks: Gesture::Breathe,
    wins: Expression(Eyes::Wide, Mouth::Grin, Gesture::Hop),
    loses: Expression(Eyes::HalfShut, Mouth::Frown, Gesture::Flatten),
};

pub const RABBIT: Creature = Creature {
    coat: 0xffbfd6,
    body: &[Cone(-0.06, 0.38, 0.55, 0.06, 0.38, 0.55), Cone(0.21, -0.1, 0.13, 0.33, -0.72, 0.21)],
    patches: &[Dot(0.1, 0.63, 0.21)],
    trim: (&[Cone(0.24, -0.26, 0.04, 0.33, -0.7, 0.1), Dot(0.0, 0.47, 0.07)], 0xe8699b),
    eye: (0.27, 0.23, 0.16),
    mouth: (0.63, 0.16),
    thinks: Gesture::Shiver,
    wins: Expression(Eyes::Smiling, Mouth::Smile, Gesture::Bounce),
    loses: Expression(Eyes::Worried, Mouth::Frown, Gesture::Shrink),
};

pub const OCTOPUS: Creature = Creature {
    coat: 0xb9a2ff,
    body: &[
        Dot(0.0, -0.24, 0.66),
        Cone(0.18, 0.3, 0.19, 0.21, 0.8, 0.12),
        Cone(0.38, 0.22, 0.19, 0.6, 0.71, 0.12),
        Cone(0.5, 0.1, 0.17, 0.83, 0.33, 0.11),
    ],
    patches: &[],
    trim: (&[Dot(0.0, -0.68, 0.08), Dot(0.27, -0.6, 0.06)], 0x8b6fe8),
    eye: (0.28, -0.2, 0.19),
    mouth: (0.14, 0.19),
    thinks: Gesture::Sway,
    wins: Expression(Eyes::Smiling, Mouth::Grin, Gesture::Spin),
    loses: Expression(Eyes::Dizzy, Mouth::Frown, Gesture::Sway),
};

pub const FOX: Creature = Creature {
    coat: 0xff9a4d,
    body: &[
        Cone(0.0, 0.06, 0.6, 0.0, 0.76, 0.15),
        Cone(0.3, 0.16, 0.4, 0.9, 0.26, 0.04),
        Cone(0.36, -0.28, 0.27, 0.62, -0.88, 0.05),
    ],
    patches: &[Cone(0.0, 0.54, 0.25, 0.0, 0.76, 0.12), Cone(0.2, 0.45, 0.19, 0.8, 0.28, 0.02)],
    trim: (&[Cone(0.43, -0.44, 0.11, 0.58, -0.78, 0.02), Dot(0.0, 0.37, 0.09)], 0x7a3b1d),
    eye: (0.29, 0.03, 0.17),
    mouth: (0.56, 0.17),
    thinks: Gesture::Peer,
    wins: Expression(Eyes::Winking, Mouth::Smirk, Gesture::Tilt),
    loses: Expression(Eyes::HalfShut, Mouth::Flat, Gesture::Shake),
};

pub const ROBOT: Creature = Creature {
    coat: 0x8ec5f2,
    body: &[
        Cone(-0.52, -0.24, 0.18, 0.52, -0.24, 0.18),
        Cone(-0.52, 0.68, 0.18, 0.52, 0.68, 0.18),
        Cone(0.52, -0.24, 0.18, 0.52, 0.68, 0.18),
        Dot(0.0, 0.22, 0.6),
        Cone(0.8, 0.08, 0.11, 0.8, 0.36, 0.11),
        Cone(0.0, -0.4, 0.03, 0.0, -0.7, 0.03),
        Dot(0.0, -0.78, 0.15),
    ],
    patches: &[Cone(-0.26, 0.56, 0.17, 0.26, 0.56, 0.17)],
    trim: (&[Dot(0.0, -0.78, 0.15), Cone(0.83, 0.1, 0.08, 0.83, 0.34, 0.08)], 0xf2635f),
    eye: (0.31, 0.04, 0.21),
    mouth: (0.52, 0.22),
    thinks: Gesture::Tick,
    wins: Expression(Eyes::Wide, Mouth::Smile, Gesture::Tick),
    loses: Expression(Eyes::Dizzy, Mouth::Flat, Gesture::Topple),
};

pub const OWL: Creature = Creature {
    coat: 0xb98c66,
    body: &[
        Cone(0.0, -0.08, 0.62, 0.0, 0.24, 0.69),
        Cone(0.3, -0.4, 0.26, 0.78, -0.8, 0.04),
        Cone(0.56, 0.2, 0.22, 0.78, 0.72, 0.07),
    ],
    patches: &[Dot(0.29, -0.13, 0.32), Dot(0.0, 0.58, 0.29)],
    trim: (&[Cone(0.0, 0.1, 0.11, 0.0, 0.3, 0.02)], 0xf5a623),
    eye: (0.29, -0.13, 0.23),
    mouth: (0.5, 0.13),
    thinks: Gesture::Nod,
    wins: Expression(Eyes::Closed, Mouth::Smile, Gesture::Nod),
    loses: Expression(Eyes::Worried, Mouth::Round, Gesture::Flutter),
};

pub const DRAGON: Creature = Creature {
    coat: 0xf2706b,
    body: &[
        Cone(0.0, -0.02, 0.56, 0.0, 0.42, 0.44),
        Cone(-0.16, 0.56, 0.37, 0.16, 0.56, 0.37),
        Cone(0.3, -0.4, 0.15, 0.54, -0.64, 0.11),
        Cone(0.54, -0.64, 0.11, 0.48, -0.91, 0.03),
        Cone(0.42, -0.08, 0.2, 0.91, -0.26, 0.03),
        Cone(0.42, 0.1, 0.18, 0.88, 0.18, 0.03),
        Cone(0.0, -0.5, 0.13, 0.0, -0.76, 0.03),
    ],
    patches: &[
        Cone(0.42, -0.52, 0.12, 0.54, -0.64, 0.11),
        Cone(0.54, -0.64, 0.11, 0.48, -0.91, 0.03),
    ],
    trim: (&[Dot(0.16, 0.37, 0.06), Cone(0.0, -0.42, 0.08, 0.0, -0.7, 0.02)], 0xa8322f),
    eye: (0.26, -0.04, 0.17),
    mouth: (0.62, 0.3),
    thinks: Gesture::Breathe,
    wins: Expression(Eyes::Fierce, Mouth::Grin, Gesture::Swell),
    loses: Expression(Eyes::Fierce, Mouth::Frown, Gesture::Shake),
};
