//! The picture on each square: a mark that draws itself, a ghost, or the review's verdict.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    BoardView,
    ultimate::{Capture, SquareStyle},
    verdicts,
};
use crate::{
    app::{
        game::{BoardSquare, Ending, Highlight, WinningLines},
        steps::Step,
        ui::{Animation, Hue, Ink, ReducedMotion, Shape, Stroke, Tint, overlay},
    },
    rules::{Mark, Move},
};

const DRAW_SECONDS: f32 = 0.15;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_picture)
        .add_systems(Update, (draw_marks, fade_the_rest).chain().in_set(Step::Animate));
}

/// In Ultimate, one whose move names no board is the large mark over a won board.
#[derive(Component)]
#[require(Stroke = Stroke::NONE, Node = overlay())]
pub struct Picture {
    at: Move,
    /// Kept while it is rubbed out.
    mark: Mark,
    drawn: f32,
}

impl Picture {
    pub fn new(at: Move) -> Self {
        Self { at, mark: Mark::X, drawn: 0.0 }
    }
}

fn spawn_picture(
    add: On<Add, BoardSquare>,
    mut commands: Commands,
    squares: Query<&BoardSquare>,
) -> Result {
    commands.spawn((Picture::new(squares.get(add.entity)?.0), ChildOf(add.entity)));
    Ok(())
}

fn draw_marks(
    view: Res<BoardView>,
    (time, reduced): (Res<Time>, Res<ReducedMotion>),
    captures: Query<(&Capture, &Animation)>,
    mut pictures: Query<(&mut Picture, &mut Stroke, &mut Ink)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let step = if reduced.0 { 1.0 } else { time.delta_secs().max(0.001) / DRAW_SECONDS };
    for (mut picture, mut stroke, mut ink) in &mut pictures {
        let (at, style) = (picture.at, SquareStyle::of(picture.at));
        let mark = Capture::mark_shown(&captures, view.position, at);
        if let Some(mark) = mark.filter(|&mark| mark != picture.mark) {
            (picture.mark, picture.drawn) = (mark, 0.0);
        }
        picture.drawn = (picture.drawn + if mark.is_some() { step } else { -step }).clamp(0.0, 1.0);
        let is_moving = 0.0 < picture.drawn && picture.drawn < 1.0;
        if is_moving {
            redraw.write(RequestRedraw);
        }

        let pen = |mark: Mark, progress, trace| Stroke {
            progress,
            trace,
            ..Stroke::new(Shape::from(mark).with_pen(style.pen))
        };
        (*stroke, ink.0) = if picture.drawn > 0.0 {
            let progress = EaseFunction::QuadraticOut.sample_clamped(picture.drawn);
            // The pen runs along the ghost, which would otherwise blink out as it is clicked.
            let trace = if is_moving && mark.is_some() { style.ghost } else { 0.0 };
            let strength = if view.position.is_vanishing(at) { 0.42 } else { 1.0 };
            (pen(picture.mark, progress, trace), Tint(picture.mark.into(), strength))
        } else if let Some(rated) = view.drawn_verdict(at) {
            verdicts::picture(&view, rated, style.verdict)
        } else if view.hint == Some(at) {
            (pen(view.turn, 0.0, 0.6), Hue::Accent.into())
        } else if view.ghost == Some(at) {
            (pen(view.turn, 0.0, style.ghost), Hue::from(view.turn).into())
        } else {
            (Stroke::NONE, Tint::CLEAR)
        };
    }
}

/// At the end, the marks that are in no line step back: after a tie, all of them a little.
fn fade_the_rest(
    highlight: Single<&Animation, With<Highlight>>,
    (view, ending, lines): (Res<BoardView>, Res<Ending>, Res<WinningLines>),
    mut pictures: Query<(&Picture, &mut Ink)>,
) {
    let fade = if *ending == Ending::Tie { 0.4 } else { 0.6 } * highlight.between(0.15, 0.5);
    for (picture, mut ink) in &mut pictures {
        if !view.is_exhibit && !lines.0.as_flattened().contains(&picture.at.on_main_grid()) {
            ink.0.1 *= 1.0 - fade;
        }
    }
}
