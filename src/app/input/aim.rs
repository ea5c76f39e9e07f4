//! Half of an Ultimate move: a board chosen by its digit, or a square by a first tap.

use bevy::prelude::*;

use super::Input;
use crate::{
    app::{Step, rules::GameChanged},
    rules::{Move, Square},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(Update, drop_stale_aim.in_set(Step::Coach));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Aim {
    #[default]
    None,
    Board(Square),
    Square(Move),
}

impl Aim {
    /// Small squares are easy to miss with a finger, so the first tap only shows the move.
    pub(super) fn needs_a_second_tap(self, mv: Move, session: &Session) -> bool {
        mv.board.is_some() && session.round.person_can_play(mv) && self != Self::Square(mv)
    }
}

fn drop_stale_aim(
    mut changes: MessageReader<GameChanged>,
    mut inputs: MessageReader<Input>,
    session: Res<Session>,
    mut aim: ResMut<Aim>,
) {
    // A hover must not count: on X11 a finger also moves the mouse's cursor.
    let by_key = matches!(inputs.read().last(), Some(Input::Key(_)));
    let left_touch = by_key && matches!(*aim, Aim::Square(_));
    if changes.read().count() > 0 || left_touch || session.round.computer_to_move().is_some() {
        *aim = Aim::None;
    }
}
