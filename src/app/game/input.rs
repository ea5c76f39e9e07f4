//! The input system: a press on a square asks for a mark, and `place_marks` places it.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{Aim, BoardSquare};
use crate::{
    app::{
        keeping::{CurrentRound, Rounds},
        steps::Step,
        ui::input::ByFinger,
    },
    journal::Player,
    rules::{IllegalMove, Move, Position},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Rehearsal>()
        .add_message::<PlaceMark>()
        .add_message::<MarkPlaced>()
        .add_message::<Refused>()
        .add_systems(PreUpdate, place_marks.in_set(Step::Place));
}

/// While the coach has put this position on the board, a press is the coach's to answer.
#[derive(Resource, Default, PartialEq)]
pub struct Rehearsal(pub Option<Position>);

#[derive(Message)]
pub struct PlaceMark(pub Move, pub Mover);

#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Person,
    Computer,
}

#[derive(Message)]
pub struct MarkPlaced {
    pub mv: Move,
    pub before: Position,
}

#[derive(Message)]
pub struct Refused(pub Move, pub Refusal);

#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    /// It is this player's.
    NotYourTurn(Player),
    Taken,
    /// Taken by a mark that is about to vanish.
    Fading,
    BoardNotInPlay,
}

/// Each square's observer. The mouse, a finger, Enter and a screen reader all end up here.
pub(super) fn press_square(
    press: On<Activate>,
    squares: Query<&BoardSquare>,
    (round, by_finger): (Res<CurrentRound>, Res<ByFinger>),
    mut aim: ResMut<Aim>,
    mut marks: MessageWriter<PlaceMark>,
) -> Result {
    let &BoardSquare(mv) = squares.get(press.entity)?;
    if !(by_finger.0 && round.person_can_play(mv) && aim.takes_first_tap(mv)) {
        marks.write(PlaceMark(mv, Mover::Person));
    }
    Ok(())
}

/// The rules decide what is legal, never a state or a disabled button.
fn place_marks(
    mut marks: MessageReader<PlaceMark>,
    rehearsal: Res<Rehearsal>,
    mut rounds: ResMut<Rounds>,
    mut placed: MessageWriter<MarkPlaced>,
    mut refused: MessageWriter<Refused>,
) {
    for &PlaceMark(mv, mover) in marks.read().filter(|_| rehearsal.0.is_none()) {
        let before = rounds.round().game.position();
        let others = rounds.round().player_to_move().filter(|&it| it != Player::Person);
        let refusal = if let (Mover::Person, Some(player)) = (mover, others) {
            Refusal::NotYourTurn(player)
        } else {
            match rounds.play(mv) {
                Ok(()) => {
                    placed.write(MarkPlaced { mv, before });
                    continue;
                }
                // The second half of a double click on the winning square is no mistake.
                Err(IllegalMove::GameOver) => continue,
                Err(IllegalMove::Taken(_)) if before.is_vanishing(mv) => Refusal::Fading,
                Err(IllegalMove::Taken(_)) => Refusal::Taken,
                Err(_) => Refusal::BoardNotInPlay,
            }
        };
        refused.write(Refused(mv, refusal));
    }
}
