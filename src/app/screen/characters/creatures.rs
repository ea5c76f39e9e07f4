//! All the creatures, by their number in the protocol.

use super::creature::Creature;
use super::levels::{CHICK, DRAGON, FOX, FROG, OCTOPUS, OWL, RABBIT, ROBOT};
use super::others::{BEAR, BEE, CAT, CRAB, ELEPHANT, LION, MOUSE, PENGUIN};

/// The levels' come first, each at its level's number.
pub const CREATURES: [Creature; 16] = [
    CHICK, FROG, RABBIT, OCTOPUS, FOX, ROBOT, OWL, DRAGON, CAT, BEAR, MOUSE, PENGUIN, ELEPHANT,
    CRAB, LION, BEE,
];
