//! The `#` between the squares.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Shown, squares::SmallBoard};
use crate::app::look::{Fill, Palette, widgets::overlay};

#[derive(Component)]
pub struct GridLine {
    upright: bool,
    /// One third of the way across, or two.
    thirds: f32,
    thickness: f32,
}

pub fn spawn_lines(
    parent: &mut ChildSpawnerCommands,
    thickness: f32,
    color: fn(&Palette) -> Color,
) {
    for (upright, thirds) in [(true, 1.0), (true, 2.0), (false, 1.0), (false, 2.0)] {
        parent.spawn((GridLine { upright, thirds, thickness }, overlay(), Fill(color)));
    }
}

/// A whole number of the screen's pixels thick, or rounding would make the lines unequal.
pub fn place_lines(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    shown: Res<Shown>,
    boards: Query<&SmallBoard>,
    mut lines: Query<(&GridLine, &ChildOf, &mut Node, &mut Visibility)>,
) {
    let density = window.scale_factor() * scale.0;
    for (line, board, mut node, mut visibility) in &mut lines {
        let won = boards.get(board.parent()).is_ok_and(|board| shown.is_won(board.0));
        visibility.set_if_neq(if won { Visibility::Hidden } else { Visibility::Inherited });
        let thin = px((line.thickness * density).round().max(1.0) / density);
        let (across, along, long) = (percent(line.thirds * 100.0 / 3.0), percent(3), percent(94));
        let (left, top, width, height, margin) = if line.upright {
            (across, along, thin, long, UiRect::left(thin / -2.0))
        } else {
            (along, across, long, thin, UiRect::top(thin / -2.0))
        };
        let border_radius = BorderRadius::MAX;
        node.set_if_neq(Node { left, top, width, height, margin, border_radius, ..overlay() });
    }
}
