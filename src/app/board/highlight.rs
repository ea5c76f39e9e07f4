//! The highlight system: a stroke sweeps through the winning line, its marks swell once, and the
//! others fade.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Shown, marks::Picture};
use crate::{
    app::{
        look::{Look, Shape, Stroke, widgets::overlay},
        rules::GameOver,
        screen::Region,
    },
    rules::{Line, Square},
};

/// In seconds from the winning move, which has drawn itself by the time the sweep starts.
const SWEEP: (f32, f32) = (0.15, 0.5);
const SWELL: (f32, f32) = (0.3, 0.8);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameOver), start_highlight);
}

#[derive(Component, Default)]
#[require(Node = overlay(), Stroke = Stroke::NONE, ZIndex(1))]
pub struct Highlight {
    seconds: f32,
}

fn start_highlight(mut commands: Commands, regions: Query<(Entity, &Region)>) {
    for (board, _) in regions.iter().filter(|(_, region)| **region == Region::Board) {
        commands.spawn((Highlight::default(), ChildOf(board), DespawnOnExit(GameOver)));
    }
}

/// Runs after the marks are drawn, and adjusts them.
pub fn animate_highlight(
    highlight: Single<(&mut Highlight, &mut Stroke)>,
    shown: Res<Shown>,
    look: Res<Look>,
    time: Res<Time>,
    mut pictures: Query<(&Picture, &mut Stroke), Without<Highlight>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut highlight, mut stroke) = highlight.into_inner();
    let grid = shown.position.main_grid();
    // There is no line after a tie, or while a review shows an earlier move.
    let Some(winner) = grid.winner() else {
        *stroke = Stroke::NONE;
        return;
    };
    highlight.seconds = if look.still { SWELL.1 } else { highlight.seconds + time.delta_secs() };
    if highlight.seconds < SWELL.1 {
        redraw.write(RequestRedraw);
    }
    let phase = |(start, end): (f32, f32)| {
        EaseFunction::SmoothStep.sample_clamped((highlight.seconds - start) / (end - start))
    };

    let shape = Shape { segments: grid.lines().map(through).collect(), ring: 0.0, pen: 0.022 };
    let color = look.palette.of(winner).mix(&look.palette.text, 0.55);
    *stroke = Stroke { progress: phase(SWEEP), ..Stroke::new(shape, color) };
    for (picture, mut mark) in &mut pictures {
        if picture.at.board.is_none()
            && grid.lines().flatten().any(|square| square == picture.at.square)
        {
            mark.scale *= 1.0 + 0.22 * (PI * phase(SWELL)).sin();
        } else {
            mark.color = look.palette.faded(mark.color, 1.0 - 0.6 * phase(SWEEP));
        }
    }
}

/// From a little before the first square's centre to a little past the last one's.
fn through([first, _, last]: Line) -> [f32; 4] {
    let centre =
        |square: Square| (vec2(square.column() as f32, square.row() as f32) - 1.0) * 2.0 / 3.0;
    let overshoot = (centre(last) - centre(first)).normalize() * 0.26;
    let (start, end) = (centre(first) - overshoot, centre(last) + overshoot);
    [start.x, start.y, end.x, end.y]
}
