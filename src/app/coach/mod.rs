//! The coach: a hint during the round, and a review after it.

mod hint;
mod review;

use bevy::prelude::*;

pub use self::{
    hint::{AskForHint, Hinting},
    review::{EndReview, Reviewing, StepReview, TryFromHere},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, review::plugin));
}
