//! What the computer and the coach share: a source of chance, and a slice of each frame.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

/// Long enough to outweigh drawing a frame, and short enough for input to feel immediate.
const SLICE: Duration = Duration::from_millis(30);

#[derive(Resource)]
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn roll(&mut self) -> u64 {
        self.0.u64(..)
    }
}

/// Calls `step` for one slice of time, and says whether it ran out of work.
///
/// A browser gives the game no second thread, so slices are what keep the screen alive.
pub fn work_briefly(mut step: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while step() {
        if start.elapsed() >= SLICE {
            return false;
        }
    }
    true
}
