//! A clock's face: the time that is left, in whole seconds.

use std::time::Duration;

use crate::app::prelude::*;

/// The last seconds, in which a clock stands out.
const LOW: u32 = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_time.in_set(Step::Animate));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ClockFace {
    /// Rounded up, so that 0 means that no time is left.
    pub seconds: u32,
    pub is_running: bool,
}

impl ClockFace {
    pub fn new(left: Duration, is_running: bool) -> Self {
        let seconds = left.as_millis().div_ceil(1000).try_into().unwrap_or(u32::MAX);
        Self { seconds, is_running }
    }

    /// How long a running clock with this much time left goes on looking the same.
    pub fn next_change(left: Duration) -> Option<Duration> {
        let within_second = (left.as_millis() as u64).checked_sub(1)? % 1000;
        Some(Duration::from_millis(within_second + 1))
    }

    pub fn is_low(self) -> bool {
        self.seconds <= LOW
    }

    pub fn phrase(self) -> Phrase {
        phrase!("as-typed", text = &*format!("{}:{:02}", self.seconds / 60, self.seconds % 60))
    }
}

/// Whoever spawns it keeps its [`ClockFace`] up to date.
pub fn clock_face(size: f32) -> impl Bundle {
    let node = Node {
        padding: UiRect::horizontal(px(0.25 * size)),
        border_radius: BorderRadius::all(px(0.4 * size)),
        min_width: px(0),
        ..centred()
    };
    (ClockFace::default(), node, Fill(Tint::CLEAR), children![label(default(), size, Hue::Text)])
}

/// A running clock is filled, so that it does not differ by its colour alone. One that stands is
/// shaded, which sets it apart from the score beside it.
fn show_time(
    mut faces: Query<(&ClockFace, &Children, &mut Fill), Changed<ClockFace>>,
    mut texts: Query<(&mut Words, &mut Ink)>,
) {
    for (face, children, mut fill) in &mut faces {
        let hue = if face.is_low() { Hue::Bad } else { Hue::Text };
        let (ground, digits) = if face.is_running {
            (hue.into(), Hue::Background)
        } else {
            (Tint(Hue::Text, 0.14), hue)
        };
        fill.0 = ground;
        if let Some((mut words, mut ink)) = texts.iter_many_mut(children).fetch_next() {
            (words.0, ink.0) = (face.phrase(), digits.into());
        }
    }
}
