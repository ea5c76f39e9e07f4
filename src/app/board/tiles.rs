//! Tints and rings on the squares: the last move, the focus, the hint, and a refused press.

use bevy::prelude::*;

use super::{BoardView, ultimate::SquareStyle};
use crate::{
    app::{
        game::{Aim, BoardSquare, Refused},
        steps::Step,
        ui::{Animation, Edge, Fill, Hue, Tint, VisibleFocus, overlay},
    },
    rules::Move,
};

const FLASH: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_tile)
        .add_systems(Update, flash_refusals.in_set(Step::Present))
        .add_systems(Update, tint_squares.in_set(Step::Animate));
}

#[derive(Component)]
#[require(Fill(Tint::CLEAR), Edge(Tint::CLEAR), Animation, ZIndex(-1))]
struct Tile(Move);

/// A rounded frame in the middle of its parent, this many percent as large.
pub fn inset(size: f32, border: f32) -> Node {
    let (border, border_radius) = (UiRect::all(px(border)), BorderRadius::all(percent(12)));
    let (left, top) = (percent(50.0 - size / 2.0), percent(50.0 - size / 2.0));
    Node {
        left,
        top,
        width: percent(size),
        height: percent(size),
        border,
        border_radius,
        ..overlay()
    }
}

fn spawn_tile(
    add: On<Add, BoardSquare>,
    mut commands: Commands,
    squares: Query<&BoardSquare>,
) -> Result {
    let &BoardSquare(mv) = squares.get(add.entity)?;
    commands.spawn((Tile(mv), inset(88.0, SquareStyle::of(mv).border), ChildOf(add.entity)));
    Ok(())
}

fn flash_refusals(mut refusals: MessageReader<Refused>, mut tiles: Query<(&Tile, &mut Animation)>) {
    for Refused(mv, _) in refusals.read() {
        for (_, mut flash) in tiles.iter_mut().filter(|(tile, _)| tile.0 == *mv) {
            *flash = Animation::lasting(FLASH);
        }
    }
}

fn tint_squares(
    (view, aim, focus): (Res<BoardView>, Res<Aim>, VisibleFocus),
    mut tiles: Query<(&Tile, &ChildOf, &Animation, &mut Fill, &mut Edge)>,
) {
    for (&Tile(mv), square, flash, mut fill, mut edge) in &mut tiles {
        let is_last = view.last_move == Some(mv) && view.position.covering_mark(mv).is_none();
        fill.0 = match view.position.mark_at(mv) {
            _ if !flash.is_over() => Tint(Hue::Bad, 0.25 * (1.0 - flash.between(0.0, FLASH))),
            _ if view.hint == Some(mv) => Tint(Hue::Accent, 0.14),
            _ if view.better == Some(mv) => Tint(Hue::Good, 0.1),
            Some(mark) if is_last => Tint(mark.into(), SquareStyle::of(mv).last_move),
            _ => Tint::CLEAR,
        };
        edge.0 = if focus.get() == Some(square.parent()) {
            Hue::Text.into()
        } else if view.hint == Some(mv) {
            Hue::Accent.into()
        } else if view.better == Some(mv) {
            Hue::Good.into()
        } else if view.played == Some(mv) && view.better.is_some() {
            Hue::Bad.into()
        } else if *aim == Aim::Square(mv) || view.played == Some(mv) {
            Hue::from(view.turn).into()
        } else {
            fill.0
        };
    }
}
