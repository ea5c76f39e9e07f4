//! The creatures that stand for the computer's levels and for players online.

mod character;
mod creature;
mod creatures;
mod expressions;
mod face;
mod gestures;
mod levels;
mod mood;
mod others;
mod portrait;

pub use self::character::Character;
pub use self::mood::Mood;
pub use self::portrait::{Portrait, Watching, plugin, portrait};
