//! How a player is shown to others, since there are no names.

use serde::{Deserialize, Serialize};

/// A client takes each number modulo how many it has, so a later release can add more of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Character {
    pub creature: u8,
    pub colour: u8,
}
