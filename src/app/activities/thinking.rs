//! What the computer and the coach share: a source of chance, and a slice of each frame.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;

use crate::app::prelude::*;
use crate::app::storage::{AwaitFile, Downloads, File};

const SHORTEST: Duration = Duration::from_millis(10);
const LONGEST: Duration = Duration::from_millis(80);
/// A longer time since the last frame was spent at rest, or in another tab.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Resource)]
pub struct Seeds(fastrand::Rng);

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn next(&mut self) -> u64 {
        self.0.u64(..)
    }
}

/// A browser gives the game no second thread, so thinking in slices is what keeps it responsive.
#[derive(SystemParam)]
pub struct ThinkingTime<'w, 's> {
    commands: Commands<'w, 's>,
    time: Res<'w, Time<Real>>,
    downloads: Res<'w, Downloads>,
}

impl ThinkingTime<'_, '_> {
    /// This frame's slice. There is none while the engine lacks a file for this game: the status
    /// then says so, and the file's arrival brings another frame.
    pub fn slice(&mut self, variant: Variant) -> Option<Slice> {
        if variant == Variant::Ultimate && !self.downloads.has(File::Network) {
            self.commands.trigger(AwaitFile(File::Network));
            return None;
        }
        // A share of the last frame: short where drawing is quick, so that it stays smooth, and
        // longer where it is slow, so that the thinking is not crowded out.
        let length = (self.time.delta() * 3 / 4).clamp(SHORTEST, LONGEST);
        Some(Slice { length, frame: self.time.delta().min(LONGEST_FRAME) })
    }
}

#[derive(Clone, Copy)]
pub struct Slice {
    length: Duration,
    /// How long the player has waited for this frame.
    pub frame: Duration,
}

impl Slice {
    /// Calls `step` until the slice is used up, and says whether it ran out of work.
    pub fn work(self, mut step: impl FnMut() -> bool) -> bool {
        let start = Instant::now();
        while step() {
            if start.elapsed() >= self.length {
                return false;
            }
        }
        true
    }
}
