//! What the host chooses before the start.

use serde::{Deserialize, Serialize};

use crate::room::TimeControl;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub variant: Variant,
    /// For how long guests are paired.
    pub seconds: u16,
    /// Each round's.
    pub clock: TimeControl,
}

impl Settings {
    /// Ten minutes, on a clock that suits the game.
    pub fn new(variant: Variant) -> Self {
        let is_long = variant == Variant::Ultimate;
        let clock = if is_long { TimeControl::THREE_PLUS_TWO } else { TimeControl::ONE_PLUS_ONE };
        Self { variant, seconds: 600, clock }
    }

    /// Whether a server takes them.
    pub fn are_allowed(self) -> bool {
        (1..=7200).contains(&self.seconds) && self.clock.is_allowed()
    }
}
