//! What the board shows: the round as it stands, or a step of its review.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    picking::hover::Hovered,
    prelude::*,
};

use super::squares::BoardSquare;
use crate::{
    app::{
        coach::{Hinting, Reviewing},
        input::Aim,
    },
    engine::Rated,
    rules::{Mark, Move, Position, Square, Variant},
    session::Session,
};

#[derive(Resource)]
pub struct Shown {
    pub position: Position,
    /// The last move. In a review, the move that was played next.
    pub marked: Option<Move>,
    /// The move that a click, a second tap or Enter would play.
    pub ghost: Option<Move>,
    pub hint: Option<Move>,
    /// In a review, what each free square is worth.
    pub verdicts: Vec<Rated>,
}

impl Default for Shown {
    fn default() -> Self {
        let position = Position::new(Variant::Classic, Mark::X);
        Self { position, marked: None, ghost: None, hint: None, verdicts: Vec::new() }
    }
}

impl Shown {
    pub(super) fn is_won(&self, board: Square) -> bool {
        self.position.main_grid().at(board).is_some()
    }

    pub(super) fn verdict(&self, mv: Move) -> Option<&Rated> {
        self.verdicts.iter().find(|rated| rated.mv == mv)
    }
}

pub fn choose_what_to_show(
    session: Res<Session>,
    (hinting, reviewing): (Res<Hinting>, Res<Reviewing>),
    (aim, focus, focus_visible): (Res<Aim>, Res<InputFocus>, Res<InputFocusVisible>),
    squares: Query<(&BoardSquare, &Hovered)>,
    mut shown: ResMut<Shown>,
) {
    let game = session.game();
    if let Some((review, step)) = reviewing.open() {
        let (position, verdicts) = (game.position_after(step), review.analysis(step).moves.clone());
        *shown = Shown { position, marked: game.moves().get(step).copied(), verdicts, ..default() };
        return;
    }
    let hovered = squares.iter().find(|(_, hovered)| hovered.get());
    let focused =
        focus.get().filter(|_| focus_visible.0).and_then(|entity| squares.get(entity).ok());
    let pointed = match *aim {
        Aim::Square(mv) => Some(mv),
        Aim::Board(_) => None,
        Aim::None => hovered.or(focused).map(|(square, _)| square.0),
    };
    *shown = Shown {
        position: game.position(),
        marked: game.moves().last().copied(),
        ghost: pointed.filter(|&mv| session.round.person_can_play(mv)),
        hint: hinting.hint.map(|hint| hint.mv),
        verdicts: Vec::new(),
    };
}
