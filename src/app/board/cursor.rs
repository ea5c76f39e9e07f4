//! Keeps the keyboard's square where it is of most use.

use bevy::prelude::*;

use super::ShownHint;
use crate::{
    app::{
        game::{BoardSquare, Mover, PlaceMark},
        keeping::CurrentRound,
        steps::Step,
        ui::Focus,
    },
    rules::{Move, Square},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lead_cursor.after(Step::Coach).before(Step::Present));
}

/// To a square that is typed, to the small board that a person is sent to, and to a hint, which
/// Enter then plays.
fn lead_cursor(
    (round, hint): (Res<CurrentRound>, Res<ShownHint>),
    mut marks: MessageReader<PlaceMark>,
    squares: Query<(Entity, &BoardSquare)>,
    mut focus: Focus,
) {
    let find = |mv: Move| squares.iter().find(|(_, square)| square.0 == mv).map(|it| it.0);
    let played = marks.read().filter(|it| it.1 == Mover::Person).last().map(|it| it.0);
    let hinted = hint.0.as_ref().filter(|_| hint.is_changed()).map(|hint| hint.mv);
    if let Some(square) = hinted.or(played).and_then(find) {
        focus.go_to(square);
    }
    let cursor = focus.cursor().and_then(|it| squares.get(it).ok()).map(|it| it.1.0);
    let sent_to = round.game.position().forced_board().filter(|_| round.person_to_move().is_some());
    let is_astray = |mv: Move| round.is_changed() && sent_to.is_some() && mv.board != sent_to;
    if cursor.is_none_or(is_astray) {
        let middle = |board| find(Move { board, square: Square::CENTRE });
        if let Some(square) = middle(sent_to).or_else(|| middle(Some(Square::CENTRE))) {
            focus.move_cursor(square);
        }
    }
}
