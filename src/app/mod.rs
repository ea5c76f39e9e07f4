//! The Bevy front end. [`plugin`] is the whole game, and holds no window, GPU, speaker or file:
//! those are in [`platform`].

mod action;
mod board;
mod coach;
mod input;
mod look;
mod opponent;
pub mod platform;
mod round;
mod rules;
mod saving;
mod screen;
mod settings;
mod sound;
mod thinking;

use bevy::{picking::PickingSystems, prelude::*};

/// The one way in which a move travels, within one frame.
///
/// The first steps are in `PreUpdate`, ahead of Bevy's state transitions, so that the screen
/// shows `GameOver` in the same frame as the move that caused it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Takes the next input, and points Bevy's picking at it.
    Listen,
    /// Turns presses, keys and the computer's choice into `Action`s.
    Input,
    /// Carries them out, `place_marks` first.
    Act,
    /// `check_lines`.
    Check,
    /// The hint and the review follow the round.
    Coach,
    /// Works out what each part of the screen should show.
    Present,
    /// Turns that into colours, focus and what screen readers are told.
    Paint,
}

/// Needs a `Session` and a `Dice` resource.
fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, Step::Listen.before(PickingSystems::ProcessInput))
        .configure_sets(
            PreUpdate,
            (Step::Input, Step::Act, Step::Check).chain().after(PickingSystems::Last),
        )
        .configure_sets(Update, (Step::Coach, Step::Present, Step::Paint).chain())
        .add_plugins((action::plugin, input::plugin, opponent::plugin, round::plugin))
        .add_plugins((settings::plugin, rules::plugin, coach::plugin))
        .add_plugins((look::plugin, screen::plugin, board::plugin, sound::plugin, saving::plugin));
}

#[cfg(test)]
mod tests;
