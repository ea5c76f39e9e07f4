//! What the board shows: the round as it stands, or whatever the coach puts in its place.

use bevy::{picking::hover::Hovered, prelude::*};

use crate::{
    app::{
        game::{Aim, BoardSquare, Highlight, Rehearsal, Turn},
        keeping::CurrentRound,
        steps::Step,
        ui::VisibleFocus,
    },
    engine::{Hint, Rated, Sign},
    rules::{Game, Mark, Move, Position, Variant},
};

pub fn plugin(app: &mut App) {
    let choose = (choose_view, hide_highlight).chain().after(Step::Coach).before(Step::Present);
    app.init_resource::<BoardView>()
        .init_resource::<ShownHint>()
        .init_resource::<Exhibit>()
        .add_systems(Update, choose);
}

/// The coach sets this.
#[derive(Resource, Default, PartialEq)]
pub struct ShownHint(pub Option<Hint>);

/// And this, to show something other than the round as it stands.
#[derive(Resource, Default, PartialEq)]
pub struct Exhibit(pub Option<BoardView>);

#[derive(Resource, Clone, PartialEq)]
pub struct BoardView {
    pub position: Position,
    pub turn: Mark,
    pub is_exhibit: bool,
    pub last_move: Option<Move>,
    /// The move that a click, a second tap or Enter would play.
    pub ghost: Option<Move>,
    pub hint: Option<Move>,
    pub signs: Vec<Sign>,
    /// In a review: the move that was played next, a better one if that was a mistake, and what
    /// each move is worth.
    pub played: Option<Move>,
    pub better: Option<Move>,
    pub verdicts: Vec<Rated>,
}

impl Default for BoardView {
    fn default() -> Self {
        Self::of(&Game::new(Variant::Classic, Mark::X))
    }
}

impl BoardView {
    pub fn of(game: &Game) -> Self {
        Self {
            position: game.position(),
            turn: game.position().turn(),
            is_exhibit: false,
            last_move: game.moves().last().copied(),
            ghost: None,
            hint: None,
            signs: Vec::new(),
            played: None,
            better: None,
            verdicts: Vec::new(),
        }
    }

    pub fn verdict(&self, mv: Move) -> Option<&Rated> {
        self.verdicts.iter().find(|rated| rated.mv == mv)
    }

    /// At a mistake, only that and the better move are marked.
    pub fn drawn_verdict(&self, mv: Move) -> Option<&Rated> {
        let is_marked = self.better.is_none() || [self.played, self.better].contains(&Some(mv));
        self.verdict(mv).filter(|_| is_marked)
    }
}

fn choose_view(
    (round, turn, rehearsal): (Res<CurrentRound>, Res<Turn>, Res<Rehearsal>),
    (hint, exhibit): (Res<ShownHint>, Res<Exhibit>),
    (aim, focus): (Res<Aim>, VisibleFocus),
    squares: Query<(Entity, &BoardSquare, &Hovered)>,
    mut view: ResMut<BoardView>,
) {
    let hovered = squares.iter().find(|(.., hovered)| hovered.get());
    let pointed = match *aim {
        Aim::Square(mv) => Some(mv),
        Aim::Board(_) => None,
        Aim::None => hovered.or_else(|| squares.get(focus.get()?).ok()).map(|it| it.1.0),
    };
    view.set_if_neq(match exhibit.0.clone() {
        Some(exhibit) => {
            let can_try = |&mv: &Move| {
                let holds_reply = exhibit.signs.contains(&Sign::Reply(!exhibit.turn, mv));
                rehearsal.0.is_some_and(|it| it.check(mv).is_ok()) && !holds_reply
            };
            BoardView { is_exhibit: true, ghost: pointed.filter(can_try), ..exhibit }
        }
        None => BoardView {
            turn: turn.0,
            last_move: round.player_to_move().and(round.game.moves().last().copied()),
            ghost: pointed.filter(|&mv| round.person_can_play(mv)),
            hint: hint.0.as_ref().map(|hint| hint.mv),
            signs: hint.0.iter().flat_map(|hint| hint.signs.clone()).collect(),
            ..BoardView::of(&round.game)
        },
    });
}

fn hide_highlight(view: Res<BoardView>, mut highlight: Single<&mut Visibility, With<Highlight>>) {
    highlight.set_if_neq(if view.is_exhibit { Visibility::Hidden } else { Visibility::Inherited });
}
