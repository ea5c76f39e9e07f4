//! What screen readers call each square and small board.

use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{
    Shown,
    squares::{BoardSquare, SmallBoard},
};
use crate::rules::{Move, Position};

/// "row 1, column 2", after the small board's name where there is one.
pub fn place_name(mv: Move) -> String {
    let board = mv.board.map(|board| format!("{} board, ", board.name())).unwrap_or_default();
    format!("{board}row {}, column {}", mv.square.row() + 1, mv.square.column() + 1)
}

pub fn name_squares(shown: Res<Shown>, mut squares: Query<(&BoardSquare, &mut AccessibilityNode)>) {
    let position = shown.position;
    for (&BoardSquare(mv), mut accessible) in &mut squares {
        let verdict = shown.verdict(mv);
        let notes = [
            Some(position.mark_at(mv).map_or("empty".into(), |mark| mark.to_string())),
            position.is_vanishing(mv).then(|| "vanishes next".into()),
            (shown.hint == Some(mv)).then(|| "hint".into()),
            verdict.map(|rated| format!("{} for {}", rated.verdict(), position.turn())),
            verdict.filter(|_| shown.marked == Some(mv)).map(|_| "played".into()),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        accessible.set_label(capitalised(format!("{}: {}", place_name(mv), notes.join(", "))));
        match destination(position, mv) {
            Some(words) => accessible.set_description(words),
            None => accessible.clear_description(),
        }
    }
}

pub fn name_boards(shown: Res<Shown>, mut boards: Query<(&SmallBoard, &mut AccessibilityNode)>) {
    for (&SmallBoard(board), mut accessible) in &mut boards {
        let state = match shown.position.main_grid().at(board) {
            Some(mark) => format!("won by {mark}"),
            None if shown.position.playable_boards().contains(board) => "in play".into(),
            None => "not in play".into(),
        };
        accessible.set_label(capitalised(format!("{} board: {state}", board.name())));
    }
}

/// Where a move on a small board would send the opponent.
fn destination(position: Position, mv: Move) -> Option<String> {
    let next = mv.board.and(position.check(mv).ok()).map(|()| position.after(mv))?;
    Some(match next.forced_board() {
        _ if next.outcome().is_some() => return None,
        Some(board) => format!("Sends {} to the {} board.", next.turn(), board.name()),
        None => format!("Lets {} play on any open board.", next.turn()),
    })
}

fn capitalised(mut words: String) -> String {
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}
