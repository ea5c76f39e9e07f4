//! Tints and rings: the last move, the focus, the hint, and the small boards in play.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{
    Shown,
    squares::{SmallBoard, Tile},
};
use crate::app::{input::Aim, look::Look};

pub fn tint_squares(
    shown: Res<Shown>,
    look: Res<Look>,
    (focus, focus_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    aim: Res<Aim>,
    mut tiles: Query<(&Tile, &ChildOf, &mut BackgroundColor, &mut BorderColor)>,
) {
    let palette = look.palette;
    for (&Tile(mv), square, mut fill, mut edge) in &mut tiles {
        let marked = shown.marked == Some(mv) && !mv.board.is_some_and(|board| shown.is_won(board));
        fill.0 = match shown.position.mark_at(mv) {
            _ if shown.hint == Some(mv) => palette.faded(palette.accent, 0.14),
            // A small square needs more than a shade of grey to be found among 81.
            Some(mark) if marked && mv.board.is_some() => palette.faded(palette.of(mark), 0.26),
            _ if marked => palette.surface,
            _ => Color::NONE,
        };
        *edge = BorderColor::all(if focus_visible.0 && focus.get() == Some(square.parent()) {
            palette.text
        } else if shown.hint == Some(mv) {
            palette.accent
        } else if *aim == Aim::Square(mv) || marked && !shown.verdicts.is_empty() {
            palette.of(shown.position.turn())
        } else {
            fill.0
        });
    }
}

/// The boards in play are lit in the mover's colour. Those to which the ghost's move would send
/// the opponent are ringed in the opponent's.
pub fn light_boards(
    shown: Res<Shown>,
    look: Res<Look>,
    aim: Res<Aim>,
    mut boards: Query<(&SmallBoard, &mut BackgroundColor, &mut BorderColor)>,
) {
    let (position, palette) = (shown.position, look.palette);
    let next = shown.ghost.map(|mv| position.after(mv));
    for (&SmallBoard(board), mut fill, mut edge) in &mut boards {
        let aimed_elsewhere = matches!(*aim, Aim::Board(aimed) if aimed != board);
        let lit = position.playable_boards().contains(board) && !aimed_elsewhere;
        let mover = palette.of(position.turn());
        let just_won = shown.is_won(board) && shown.marked.and_then(|mv| mv.board) == Some(board);
        fill.0 = match (lit, just_won) {
            (true, _) => palette.faded(mover, 0.14),
            (_, true) => palette.surface,
            _ => Color::NONE,
        };
        *edge = BorderColor::all(match next {
            Some(next) if next.playable_boards().contains(board) => palette.of(next.turn()),
            _ if lit => palette.faded(mover, 0.4),
            _ => fill.0,
        });
    }
}
