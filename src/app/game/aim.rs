//! Moves by digit, and the first half of a move on a small board: a first digit, or a first tap.

use bevy::prelude::*;

use super::{Mover, PlaceMark};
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
    app.init_resource::<Aim>()
        .add_systems(PreUpdate, type_digits.in_set(Step::Input))
        .add_systems(PreUpdate, forget.run_if(resource_changed::<CurrentRound>).after(Step::Check));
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
    round: Res<CurrentRound>,
    mut aim: ResMut<Aim>,
    mut marks: MessageWriter<PlaceMark>,
) {
    let position = round.game.position();
    for typed in keys.read().filter(|typed| !typed.in_sheet) {
        let aimed = std::mem::take(&mut *aim);
        let Keystroke::Digit(digit) = typed.key else { continue };
        let Some(square) = Square::from_digit(digit) else { continue };
        let board = match (aimed, position.forced_board()) {
            (Aim::Board(board), _) | (_, Some(board)) => Some(board),
            _ if position.playable_boards().contains(square)
                && round.person_to_move().is_some() =>
            {
                *aim = Aim::Board(square);
                continue;
            }
            // A closed board, which the rules will refuse; or a game with no small boards.
            _ => position.variant().has_small_boards().then_some(square),
        };
        marks.write(PlaceMark(Move { board, square }, Mover::Person));
    }
}
