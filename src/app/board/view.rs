//! What the board shows: the round as it stands, or a step of its review.

use bevy::{picking::hover::Hovered, prelude::*};

use crate::{
    app::{
        game::{Aim, BoardSquare, Highlight, Turn},
        keeping::CurrentRound,
        steps::Step,
        ui::VisibleFocus,
    },
    engine::Rated,
    rules::{Mark, Move, Position, Variant},
};

pub fn plugin(app: &mut App) {
    let choose = (choose_view, hide_highlight).chain().after(Step::Coach).before(Step::Present);
    app.init_resource::<BoardView>()
        .init_resource::<HintedMove>()
        .init_resource::<ReviewedStep>()
        .add_systems(Update, choose);
}

/// The coach sets this.
#[derive(Resource, Default, PartialEq)]
pub struct HintedMove(pub Option<Move>);

/// And this: how many moves to show, and what each move from there is worth.
#[derive(Resource, Default, PartialEq)]
pub struct ReviewedStep(pub Option<(usize, Vec<Rated>)>);

#[derive(Resource, PartialEq)]
pub struct BoardView {
    pub position: Position,
    pub turn: Mark,
    /// The last move. In a review, the move that was played next.
    pub marked: Option<Move>,
    /// The move that a click, a second tap or Enter would play.
    pub ghost: Option<Move>,
    pub hint: Option<Move>,
    pub verdicts: Vec<Rated>,
}

impl Default for BoardView {
    fn default() -> Self {
        let (position, turn) = (Position::new(Variant::Classic, Mark::X), Mark::X);
        Self { position, turn, marked: None, ghost: None, hint: None, verdicts: Vec::new() }
    }
}

impl BoardView {
    pub fn verdict(&self, mv: Move) -> Option<&Rated> {
        self.verdicts.iter().find(|rated| rated.mv == mv)
    }

    /// Whether a review is showing a position before the round's end.
    pub fn looks_back(&self) -> bool {
        !self.verdicts.is_empty()
    }
}

fn choose_view(
    (round, turn): (Res<CurrentRound>, Res<Turn>),
    (hint, reviewed): (Res<HintedMove>, Res<ReviewedStep>),
    (aim, focus): (Res<Aim>, VisibleFocus),
    squares: Query<(Entity, &BoardSquare, &Hovered)>,
    mut view: ResMut<BoardView>,
) {
    let game = &round.game;
    if let Some((step, verdicts)) = reviewed.0.clone() {
        let (position, marked) = (game.position_after(step), game.moves().get(step).copied());
        view.set_if_neq(BoardView {
            position,
            turn: position.turn(),
            marked,
            verdicts,
            ..default()
        });
        return;
    }
    let hovered = squares.iter().find(|(.., hovered)| hovered.get());
    let pointed = match *aim {
        Aim::Square(mv) => Some(mv),
        Aim::Board(_) => None,
        Aim::None => hovered.or_else(|| squares.get(focus.get()?).ok()).map(|it| it.1.0),
    };
    view.set_if_neq(BoardView {
        position: game.position(),
        turn: turn.0,
        marked: round.player_to_move().and(game.moves().last().copied()),
        ghost: pointed.filter(|&mv| round.person_can_play(mv)),
        hint: hint.0,
        verdicts: Vec::new(),
    });
}

fn hide_highlight(view: Res<BoardView>, mut highlight: Single<&mut Visibility, With<Highlight>>) {
    highlight.set_if_neq(if view.looks_back() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}
