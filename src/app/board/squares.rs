//! Spawns the clickable squares: nine, or nine small boards of nine.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    lines::spawn_lines,
    marks::{Caption, Picture},
};
use crate::{
    app::{
        action::Action,
        look::{
            buttons::pressable,
            widgets::{label, overlay, role},
        },
        screen::Region,
    },
    rules::{Move, Square},
    session::Session,
};

#[derive(Component)]
pub struct Board {
    small_boards: bool,
}

/// A clickable square. It reaches to its neighbours, so that no click falls between two.
#[derive(Component)]
pub struct BoardSquare(pub Move);

/// The part of a square that is tinted and ringed.
#[derive(Component)]
pub struct Tile(pub Move);

#[derive(Component)]
pub struct SmallBoard(pub Square);

pub fn spawn_squares(
    mut commands: Commands,
    session: Res<Session>,
    regions: Query<(Entity, &Region)>,
    old: Option<Single<(Entity, &Board)>>,
) {
    let small_boards = session.variant().has_small_boards();
    match old.as_deref() {
        Some((_, board)) if board.small_boards == small_boards => return,
        Some(&(entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let Some((region, _)) = regions.iter().find(|(_, region)| **region == Region::Board) else {
        return;
    };
    let board = (Board { small_boards }, overlay(), role(Role::Group, "Board"), ChildOf(region));
    commands.spawn(board).with_children(|board| {
        spawn_lines(board, if small_boards { 2.5 } else { 4.0 }, |palette| palette.grid);
        for square in Square::ALL {
            if small_boards {
                spawn_small_board(board, square);
            } else {
                spawn_square(board, square.into());
            }
        }
    });
}

fn spawn_small_board(parent: &mut ChildSpawnerCommands, board: Square) {
    parent.spawn(cell(board)).with_children(|cell| {
        cell.spawn((SmallBoard(board), inset(92.0, 2.0), role(Role::Group, ""))).with_children(
            |small| {
                spawn_lines(small, 1.0, |palette| palette.faded(palette.grid, 0.6));
                for square in Square::ALL {
                    spawn_square(small, Move { board: Some(board), square });
                }
            },
        );
        cell.spawn((Picture::new(board.into()), overlay()));
    });
}

fn spawn_square(parent: &mut ChildSpawnerCommands, mv: Move) {
    let mut square = parent.spawn((BoardSquare(mv), cell(mv.square), pressable(Action::Play(mv))));
    let border = if mv.board.is_some() { 2.0 } else { 3.0 };
    square.with_child((Tile(mv), inset(88.0, border))).with_child((Picture::new(mv), overlay()));
    if mv.board.is_none() {
        for (caption, top, bottom) in [
            (Caption::Played(mv), auto(), percent(64)),
            (Caption::Verdict(mv), percent(64), auto()),
        ] {
            let place = Node { position_type: PositionType::Absolute, top, bottom, ..default() };
            square.with_child((caption, place, label("", 12.0, |palette| palette.muted)));
        }
    }
}

fn cell(square: Square) -> Node {
    let thirds = |count: usize| percent(count as f32 * 100.0 / 3.0);
    let (left, top) = (thirds(square.column()), thirds(square.row()));
    Node { left, top, width: thirds(1), height: thirds(1), ..overlay() }
}

fn inset(size: f32, border: f32) -> Node {
    let (border, border_radius) = (UiRect::all(px(border)), BorderRadius::all(percent(11)));
    Node { width: percent(size), height: percent(size), border, border_radius, ..overlay() }
}
