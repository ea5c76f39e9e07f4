//! Moves by digit, and the first half of a move on a small board: a first digit, or a first tap.

use bevy::prelude::*;

use super::{Mover, PlaceMark, Rehearsal};
use crate::{
    app::{
        keeping::CurrentRound,
        steps::Step,
        ui::input::{Keystroke, Typed},
    },
    rules::{Move, Square},
};

pub fn plugin(app: &mut App) {
    let forget = |mut aim: ResMut<Aim>| *aim = Aim::None;
    let moved_on = resource_changed::<CurrentRound>.or_eager(resource_changed::<Rehearsal>);
    app.init_resource::<Aim>()
        .add_systems(PreUpdate, type_digits.in_set(Step::Input))
        .add_systems(PreUpdate, forget.run_if(moved_on).after(Step::Check));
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
    pub(super) fn takes_first_tap(&mut self, mv: Move) -> bool {
        mv.board.is_some() && std::mem::replace(self, Self::Square(mv)) != Self::Square(mv)
    }
}

/// A digit names a square. Where the player has a choice of small boards, the first names one.
fn type_digits(
    mut keys: MessageReader<Typed>,
    (round, rehearsal): (Res<CurrentRound>, Res<Rehearsal>),
    mut aim: ResMut<Aim>,
    mut marks: MessageWriter<PlaceMark>,
) {
    let position = rehearsal.0.unwrap_or(round.game.position());
    let may_move = round.person_to_move().is_some() || rehearsal.0.is_some();
    for typed in keys.read().filter(|typed| !typed.in_sheet) {
        let aimed = std::mem::take(&mut *aim);
        let Keystroke::Digit(digit) = typed.key else { continue };
        let Some(square) = Square::from_digit(digit) else { continue };
        let board = match (aimed, position.forced_board()) {
            (Aim::Board(board), _) | (_, Some(board)) => Some(board),
            _ if position.playable_boards().contains(square) && may_move => {
                *aim = Aim::Board(square);
                continue;
            }
            // A closed board, which the rules will refuse; or a game with no small boards.
            _ => position.variant().has_small_boards().then_some(square),
        };
        marks.write(PlaceMark(Move { board, square }, Mover::Person));
    }
}
