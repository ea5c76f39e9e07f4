//! The one way in which a move travels, within one frame.

use bevy::{picking::PickingSystems, prelude::*};

/// Up to `Check` they are in `PreUpdate`, ahead of Bevy's state transitions, so that the screen
/// shows `GameOver` in the same frame as the move that caused it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Takes the next input, and points Bevy's picking at it.
    Listen,
    /// Presses and keys become each feature's events.
    Input,
    /// The computer chooses.
    Reply,
    /// `place_marks`.
    Place,
    /// `check_lines`.
    Check,
    /// The hint and the review follow the round.
    Coach,
    /// Works out what each part of the screen should show.
    Present,
    /// Moves what is moving.
    Animate,
    /// Turns all that into words, colours, focus and what screen readers are told.
    Paint,
}

pub fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(PreUpdate, Listen.before(PickingSystems::ProcessInput))
        .configure_sets(PreUpdate, (Input, Reply, Place, Check).chain().after(PickingSystems::Last))
        .configure_sets(Update, (Coach, Present, Animate, Paint).chain());
}
