//! Spawns the clickable squares: nine, or in Ultimate nine small boards of nine.

use bevy::{prelude::*, ui_widgets::observe};

use super::input::press_square;
use crate::{
    app::{
        keeping::CurrentRound,
        steps::Step,
        ui::{Cell, Unmirrored, centred, control},
    },
    rules::{Move, Square, Variant},
};

/// A small board's share of the width of its square.
pub const SMALL_BOARD: f32 = 0.91;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, spawn_squares.after(Step::Check));
}

/// The node that the squares go in. The screen decides where it is.
#[derive(Component)]
#[require(Unmirrored)]
pub struct Board;

/// It reaches to its neighbours, so that no click falls between two.
#[derive(Component)]
pub struct BoardSquare(pub Move);

#[derive(Component)]
pub struct SmallBoard(pub Square);

fn spawn_squares(
    mut commands: Commands,
    round: Res<CurrentRound>,
    board: Single<Entity, With<Board>>,
    mut spawned: Local<Option<(Variant, Entity)>>,
) {
    let variant = round.game.variant();
    match *spawned {
        Some((old, _)) if old == variant => return,
        Some((_, grid)) => commands.entity(grid).despawn(),
        None => {}
    }
    let grid = commands.spawn((three_by_three(100.0), ChildOf(*board))).id();
    *spawned = Some((variant, grid));

    for square in Square::ALL {
        if variant.has_small_boards() {
            let small = (SmallBoard(square), three_by_three(100.0 * SMALL_BOARD), ChildOf(grid));
            let small = commands.spawn(small).id();
            for inner in Square::ALL {
                let mv = Move { board: Some(square), square: inner };
                commands.spawn((clickable(mv), ChildOf(small)));
            }
        } else {
            commands.spawn((clickable(square.into()), ChildOf(grid)));
        }
    }
}

fn clickable(mv: Move) -> impl Bundle {
    (BoardSquare(mv), centred(), control(default()), Cell, observe(press_square))
}

/// In the middle of its parent, and this many percent as large.
fn three_by_three(size: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(3, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(3, 1.0),
        width: percent(size),
        height: percent(size),
        margin: UiRect::all(auto()),
        ..default()
    }
}
