//! All that looks different in Ultimate: small squares, lit boards, and winning one of them.

use std::f32::consts::PI;

use accesskit::Role;
use bevy::prelude::*;

use super::{BoardView, lines::lines, marks::Picture, tiles::inset};
use crate::{
    app::{
        game::{Aim, BoardSquare, Ending, MarkPlaced, SmallBoard, band},
        steps::Step,
        ui::{Animation, Described, Edge, Fill, Hue, Ink, Spoken, Stroke, Tint, named, overlay},
    },
    rules::{Mark, Move, Position, Square},
    words::phrase,
};

/// In seconds from the move that wins a board: a band sweeps its line, then one large mark takes
/// the small ones' place with a bounce.
const SWEEP: (f32, f32) = (0.1, 0.4);
const BOUNCE: (f32, f32) = (0.55, 0.95);

pub fn plugin(app: &mut App) {
    let name = (name_boards, name_destinations).run_if(resource_changed::<BoardView>);
    app.add_observer(furnish_small_board)
        .add_systems(Update, (start_captures, light_boards, name).in_set(Step::Present))
        .add_systems(Update, animate_captures.in_set(Step::Animate));
}

/// A small square needs stronger means to be seen among 81.
pub struct SquareStyle {
    pub pen: f32,
    pub border: f32,
    pub ghost: f32,
    pub last_move: f32,
    pub verdict: f32,
    pub has_captions: bool,
}

impl SquareStyle {
    const LARGE: Self = Self {
        pen: 0.1,
        border: 3.0,
        ghost: 0.25,
        last_move: 0.08,
        verdict: 0.7,
        has_captions: true,
    };
    const SMALL: Self = Self {
        pen: 0.12,
        border: 2.0,
        ghost: 0.5,
        last_move: 0.26,
        verdict: 1.7,
        has_captions: false,
    };

    pub fn of(mv: Move) -> Self {
        if mv.board.is_some() { Self::SMALL } else { Self::LARGE }
    }
}

#[derive(Component)]
#[require(Fill(Tint::CLEAR), Edge(Tint::CLEAR), ZIndex(-3))]
struct Light(Square);

#[derive(Component)]
struct SmallLines(Square);

/// The moment in which this small board is won.
#[derive(Component)]
#[require(Node = overlay(), Stroke = Stroke::NONE, Animation, ZIndex(-1))]
pub struct Capture(Square);

impl Capture {
    /// A won board shows one large mark in place of its small ones, once its moment has passed.
    pub fn mark_shown(
        all: &Query<(&Self, &Animation)>,
        position: Position,
        at: Move,
    ) -> Option<Mark> {
        let board = at.on_main_grid();
        let is_early = all.iter().any(|it| it.0.0 == board && Self::is_early(it.1));
        let large = position.main_grid().at(board).filter(|_| !is_early);
        if at.board.is_some() { position.mark_at(at).filter(|_| large.is_none()) } else { large }
    }

    fn is_early(animation: &Animation) -> bool {
        !animation.is_over() && animation.elapsed < BOUNCE.0
    }
}

fn furnish_small_board(
    add: On<Add, SmallBoard>,
    mut commands: Commands,
    boards: Query<&SmallBoard>,
) -> Result {
    let &SmallBoard(board) = boards.get(add.entity)?;
    commands.entity(add.entity).insert((
        named(Role::Group, default()),
        children![
            (Light(board), inset(100.0, 2.0)),
            (SmallLines(board), lines(1.0, Tint(Hue::Grid, 0.6))),
            Capture(board),
            Picture::new(board.into()),
        ],
    ));
    Ok(())
}

fn start_captures(
    mut placed: MessageReader<MarkPlaced>,
    mut captures: Query<(&Capture, &mut Animation)>,
) {
    for won in placed.read().filter_map(|it| it.before.board_won_by(it.mv)) {
        for (_, mut animation) in captures.iter_mut().filter(|(capture, _)| capture.0 == won) {
            *animation = Animation::lasting(BOUNCE.1);
        }
    }
}

fn animate_captures(
    view: Res<BoardView>,
    mut captures: Query<(&Capture, &Animation, &ChildOf, &mut Stroke, &mut Ink)>,
    mut lines: Query<(&SmallLines, &mut Visibility)>,
    mut boards: Query<&mut UiTransform, With<SmallBoard>>,
) -> Result {
    for (&Capture(board), animation, parent, mut stroke, mut ink) in &mut captures {
        let winner = view.position.main_grid().at(board);
        let moment = winner.filter(|_| !animation.is_over());
        let bounce = moment.map_or(0.0, |_| animation.between(BOUNCE.0, BOUNCE.1));
        *stroke = Stroke::NONE;
        if let Some(winner) = moment {
            stroke.shape = band(&view.position.small_grid(board).lines().collect::<Vec<_>>());
            stroke.progress = animation.between(SWEEP.0, SWEEP.1);
            ink.0 = Tint(winner.into(), 0.35 * (1.0 - 3.0 * bounce).max(0.0));
        }
        let scale = boards.get_mut(parent.0)?.map_unchanged(|it| &mut it.scale);
        { scale }.set_if_neq(Vec2::splat(1.0 + 0.25 * (PI * bounce).sin()));
        let is_covered = winner.is_some() && !Capture::is_early(animation);
        for (_, mut shown) in lines.iter_mut().filter(|(lines, _)| lines.0 == board) {
            shown.set_if_neq(if is_covered { Visibility::Hidden } else { Visibility::Inherited });
        }
    }
    Ok(())
}

/// The boards in play are lit in the mover's colour. Those to which the ghost's move would send
/// the opponent are ringed in the opponent's.
fn light_boards(
    view: Res<BoardView>,
    (aim, ending): (Res<Aim>, Res<Ending>),
    mut lights: Query<(&Light, &mut Fill, &mut Edge)>,
) {
    let next = view.ghost.map(|mv| view.position.after(mv).playable_boards()).unwrap_or_default();
    // A resignation ends the round with boards still open.
    let is_running = *ending == Ending::None || view.is_exhibit;
    for (&Light(board), mut fill, mut edge) in &mut lights {
        let is_aimed_elsewhere = matches!(*aim, Aim::Board(aimed) if aimed != board);
        let is_in_play = is_running && view.position.playable_boards().contains(board);
        let is_lit = is_in_play && !is_aimed_elsewhere;
        let last = view.last_move.filter(|mv| mv.board == Some(board));
        fill.0 = match last.and_then(|mv| view.position.covering_mark(mv)) {
            _ if is_lit => Tint(view.turn.into(), 0.14),
            Some(winner) => Tint(winner.into(), SquareStyle::LARGE.last_move),
            None => Tint::CLEAR,
        };
        edge.0 = match (next.contains(board), is_lit) {
            (true, _) => Hue::from(!view.turn).into(),
            (_, true) => Tint(view.turn.into(), 0.4),
            _ => fill.0,
        };
    }
}

fn name_boards(view: Res<BoardView>, mut boards: Query<(&SmallBoard, &mut Spoken)>) {
    for (&SmallBoard(board), mut name) in &mut boards {
        let mark = view.position.main_grid().at(board);
        let playable = view.position.playable_boards().contains(board);
        name.set_if_neq(Spoken(phrase!(
            "small-board",
            board = board,
            mark = mark,
            playable = playable
        )));
    }
}

/// Where each move would send the opponent.
fn name_destinations(view: Res<BoardView>, mut squares: Query<(&BoardSquare, &mut Described)>) {
    for (&BoardSquare(mv), mut description) in &mut squares {
        let next = view.position.check(mv).ok().map(|()| view.position.after(mv));
        let next = next.filter(|next| !next.playable_boards().is_empty());
        let sends = next.map(|it| phrase!("sends-to", mark = it.turn(), board = it.forced_board()));
        description.set_if_neq(Described(sends.unwrap_or_default()));
    }
}
