//! The picture on each square: a mark that draws itself, a ghost, or the review's verdict.

use bevy::{prelude::*, window::RequestRedraw};

use super::Shown;
use crate::{
    app::look::{Look, Palette, Shape, Stroke, widgets::set_text},
    engine::Rated,
    rules::{Mark, Move, Position},
};

const DRAW_SECONDS: f32 = 0.15;
const GHOST: f32 = 0.25;

/// In Ultimate, one whose move names no board is the large mark over a won board.
#[derive(Component)]
#[require(Stroke = Stroke::NONE)]
pub struct Picture {
    pub at: Move,
    /// Kept while it is rubbed out.
    mark: Mark,
    drawn: f32,
}

impl Picture {
    pub fn new(at: Move) -> Self {
        Self { at, mark: Mark::X, drawn: 0.0 }
    }
}

/// The words above and below a verdict's shape.
#[derive(Component)]
pub enum Caption {
    Played(Move),
    Verdict(Move),
}

pub fn draw_marks(
    shown: Res<Shown>,
    look: Res<Look>,
    time: Res<Time>,
    mut pictures: Query<(&mut Picture, &mut Stroke)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (position, palette) = (shown.position, look.palette);
    let step = if look.still { 1.0 } else { time.delta_secs().max(0.001) / DRAW_SECONDS };
    for (mut picture, mut stroke) in &mut pictures {
        let at = picture.at;
        let mark = mark_shown(position, at);
        if let Some(mark) = mark.filter(|&mark| mark != picture.mark) {
            (picture.mark, picture.drawn) = (mark, 0.0);
        }
        picture.drawn = (picture.drawn + if mark.is_some() { step } else { -step }).clamp(0.0, 1.0);
        let moving = 0.0 < picture.drawn && picture.drawn < 1.0;
        if moving {
            redraw.write(RequestRedraw);
        }

        let turn = position.turn();
        let ghost = |color, strength| Stroke {
            progress: 0.0,
            trace: palette.faded(color, strength),
            ..Stroke::new(Shape::of(turn), color)
        };
        *stroke = if picture.drawn > 0.0 {
            let strength = if position.is_vanishing(at) { 0.42 } else { 1.0 };
            let color = palette.faded(palette.of(picture.mark), strength);
            Stroke {
                progress: EaseFunction::QuadraticOut.sample_clamped(picture.drawn),
                // The pen runs along the ghost, which would otherwise blink out as it is clicked.
                trace: if moving && mark.is_some() {
                    palette.faded(color, GHOST)
                } else {
                    Color::NONE
                },
                ..Stroke::new(Shape::of(picture.mark), color)
            }
        } else if let Some(rated) = shown.verdict(at) {
            verdict(rated, palette)
        } else if shown.hint == Some(at) {
            ghost(palette.accent, 0.6)
        } else if shown.ghost == Some(at) {
            ghost(palette.of(turn), if at.board.is_some() { 2.0 * GHOST } else { GHOST })
        } else {
            Stroke::NONE
        };
        if at.board.is_some() {
            stroke.shape.pen *= 1.2;
        }
    }
}

/// A won board shows one large mark in place of its small ones.
fn mark_shown(position: Position, at: Move) -> Option<Mark> {
    let on_main_grid = position.main_grid().at(at.on_main_grid());
    match at.board {
        None => on_main_grid,
        Some(_) => position.mark_at(at).filter(|_| on_main_grid.is_none()),
    }
}

/// Up is good for the side to move and down is bad. A proof is solid, and an estimate thin.
fn verdict(rated: &Rated, palette: &Palette) -> Stroke {
    let (shape, color, solid) = match rated.chance {
        0.55.. => (Shape::UP, palette.good, 0.125),
        ..0.45 => (Shape::DOWN, palette.bad, 0.125),
        _ => (Shape::LEVEL, palette.muted, 0.07),
    };
    let pen = if rated.value.is_some() { solid } else { 0.03 };
    let scale = if rated.mv.board.is_some() { 1.7 } else { 0.7 };
    Stroke { scale, ..Stroke::new(shape.with_pen(pen), color) }
}

pub fn caption_verdicts(shown: Res<Shown>, mut captions: Query<(&Caption, &mut Text)>) {
    for (caption, mut text) in &mut captions {
        let words = match *caption {
            Caption::Played(mv) if shown.marked != Some(mv) => None,
            Caption::Played(mv) => {
                shown.verdict(mv).map(|_| format!("{} played", shown.position.turn()))
            }
            Caption::Verdict(mv) => shown.verdict(mv).map(Rated::verdict),
        };
        set_text(&mut text, &words.unwrap_or_default());
    }
}
