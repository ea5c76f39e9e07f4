//! The input system: pointers, keys and screen readers become `Action`s, and [`place_marks`]
//! plays those that are moves.

mod aim;
mod devices;
mod focus;
mod keys;
mod keystroke;
mod pointer;
mod queue;

use bevy::prelude::*;

pub use self::{
    aim::Aim,
    devices::read_devices,
    focus::Control,
    keystroke::{Keystroke, Modifiers},
    pointer::Backdrop,
    queue::{Input, InputQueue, take_next_input},
};
use super::{Step, action::Action};
use crate::{
    rules::{IllegalMove, Move, Position},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((devices::plugin, queue::plugin, pointer::plugin, keys::plugin))
        .add_plugins((focus::plugin, aim::plugin))
        .add_message::<Played>()
        .add_message::<Refused>()
        .add_systems(PreUpdate, place_marks.in_set(Step::Act));
}

#[derive(Message)]
pub struct Played {
    pub before: Position,
    pub mv: Move,
}

/// A move was not played, for this reason in a player's words.
#[derive(Message)]
pub struct Refused(pub &'static str);

pub fn place_marks(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut played: MessageWriter<Played>,
    mut refused: MessageWriter<Refused>,
) {
    for action in actions.read() {
        let computers_turn = session.round.computer_to_move().is_some();
        let mv = match *action {
            Action::Play(_) if computers_turn => {
                refused.write(Refused("Wait for the computer's move."));
                continue;
            }
            Action::Play(mv) => mv,
            Action::Reply(mv) if computers_turn => mv,
            _ => continue,
        };
        let before = session.game().position();
        match session.play(mv) {
            Ok(()) => _ = played.write(Played { before, mv }),
            // The second half of a double click on the winning square is no mistake.
            Err(IllegalMove::GameOver) => {}
            Err(IllegalMove::Taken(_)) => _ = refused.write(Refused("That square is taken.")),
            Err(_) => _ = refused.write(Refused::BOARD_NOT_IN_PLAY),
        }
    }
}

impl Refused {
    const BOARD_NOT_IN_PLAY: Self = Self("That board is not in play.");
}
