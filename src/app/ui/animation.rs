//! Time for whatever moves. Frames are drawn only while something does.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::steps::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<ReducedMotion>()
        .add_systems(Update, advance.after(Step::Present).before(Step::Animate));
}

/// While it is true, every animation is at its end.
#[derive(Resource, Default, PartialEq)]
pub struct ReducedMotion(pub bool);

/// For the platform: draw one frame after so long, in place of any that was asked for before.
#[derive(Event)]
pub struct RedrawAfter(pub Duration);

/// Runs once, from when it is inserted. All times are in seconds.
#[derive(Component, Default)]
pub struct Animation {
    pub elapsed: f32,
    length: f32,
}

impl Animation {
    pub fn lasting(length: f32) -> Self {
        Self { elapsed: 0.0, length }
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.length
    }

    /// Eases from 0 to 1 between these times.
    pub fn between(&self, start: f32, end: f32) -> f32 {
        EaseFunction::SmoothStep.sample_clamped((self.elapsed - start) / (end - start))
    }
}

fn advance(
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut animations: Query<&mut Animation>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for mut animation in animations.iter_mut().filter(|animation| !animation.is_over()) {
        let step = if reduced.0 { f32::INFINITY } else { time.delta_secs().max(0.001) };
        animation.elapsed = (animation.elapsed + step).min(animation.length);
        redraw.write(RequestRedraw);
    }
}
