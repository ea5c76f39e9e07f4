//! Everything that is drawn with a pen: the marks, the review's verdicts and the icons.

use std::borrow::Cow;

use crate::rules::Mark;

/// From -1 to 1 across the node, with y downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// At most six, drawn in order, each as `[x, y, x, y]`.
    pub segments: Cow<'static, [[f32; 4]]>,
    /// The radius of a ring around the centre, or 0.
    pub ring: f32,
    /// Half the pen's width.
    pub pen: f32,
}

impl Shape {
    pub const NONE: Self = Self::lines(0.0, &[]);
    pub const UP: Self = Self::lines(
        0.07,
        &[[0.0, -0.2, 0.2, 0.15], [0.2, 0.15, -0.2, 0.15], [-0.2, 0.15, 0.0, -0.2]],
    );
    pub const DOWN: Self = Self::lines(
        0.07,
        &[[0.0, 0.2, 0.2, -0.15], [0.2, -0.15, -0.2, -0.15], [-0.2, -0.15, 0.0, 0.2]],
    );
    pub const LEVEL: Self =
        Self::lines(0.07, &[[-0.22, -0.12, 0.22, -0.12], [-0.22, 0.12, 0.22, 0.12]]);
    pub const BACK: Self = Self::lines(0.1, &[[0.25, -0.55, -0.3, 0.0], [-0.3, 0.0, 0.25, 0.55]]);
    pub const FORWARD: Self =
        Self::lines(0.1, &[[-0.25, -0.55, 0.3, 0.0], [0.3, 0.0, -0.25, 0.55]]);
    pub const SETTINGS: Self = Self::lines(
        0.085,
        &[
            [-0.75, -0.55, 0.75, -0.55],
            [-0.75, 0.0, 0.75, 0.0],
            [-0.75, 0.55, 0.75, 0.55],
            [0.35, -0.74, 0.35, -0.36],
            [-0.35, -0.19, -0.35, 0.19],
            [0.2, 0.36, 0.2, 0.74],
        ],
    );
    pub const SHARE: Self = Self::lines(
        0.085,
        &[
            [0.0, 0.25, 0.0, -0.75],
            [-0.36, -0.39, 0.0, -0.75],
            [0.36, -0.39, 0.0, -0.75],
            [-0.68, 0.1, -0.68, 0.72],
            [-0.68, 0.72, 0.68, 0.72],
            [0.68, 0.72, 0.68, 0.1],
        ],
    );

    pub const fn of(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::lines(0.1, &[[-0.45, -0.45, 0.45, 0.45], [0.45, -0.45, -0.45, 0.45]]),
            Mark::O => Self { segments: Cow::Borrowed(&[]), ring: 0.49, pen: 0.1 },
        }
    }

    pub fn with_pen(self, pen: f32) -> Self {
        Self { pen, ..self }
    }

    const fn lines(pen: f32, segments: &'static [[f32; 4]]) -> Self {
        Self { segments: Cow::Borrowed(segments), ring: 0.0, pen }
    }
}
