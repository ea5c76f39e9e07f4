//! In a review, what each free square was worth.

use super::Annotations;
use crate::app::game::{BoardSquare, Turn};
use crate::app::prelude::*;
use crate::engine::{MIN_COST, Rated};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_captions).add_systems(
        Update,
        write_captions.run_if(resource_changed::<Annotations>).in_set(Step::Present),
    );
}

/// The words above and below a verdict's shape.
#[derive(Component)]
enum Caption {
    Played(Move),
    Verdict(Move),
}

/// Up is good for the side to move and down is bad. A proof is solid. An estimate is thin, and is
/// rated against the best move, since in a poor position every move has a poor chance.
pub fn picture(annotations: &Annotations, rated: &Rated) -> (Stroke, Tint) {
    let best = annotations.verdicts.iter().map(|other| other.chance).fold(0.0, f32::max);
    let standing = match annotations.better {
        _ if rated.value.is_some() => rated.chance,
        Some(better) => f32::from(rated.mv == better),
        None if rated.chance == best => 1.0,
        None if best - rated.chance < MIN_COST => 0.5,
        None => 0.0,
    };
    let (shape, hue, solid) = match standing {
        0.55.. => (icons::UP, Hue::Good, 0.125),
        ..0.45 => (icons::DOWN, Hue::Bad, 0.125),
        _ => (icons::LEVEL, Hue::Muted, 0.07),
    };
    // A small square has room for its shape or its number, and not for both.
    if annotations.shows_numbers && rated.mv.board.is_some() {
        return (Stroke::NONE, hue.into());
    }
    let pen = if rated.value.is_some() { solid } else { 0.03 };
    let scale = if rated.mv.board.is_some() { 1.7 } else { 0.7 };
    (Stroke { scale, ..Stroke::new(shape.with_pen(pen)) }, hue.into())
}

fn spawn_captions(
    add: On<Add, BoardSquare>,
    mut commands: Commands,
    squares: Query<&BoardSquare>,
) -> Result {
    let &BoardSquare(mv) = squares.get(add.entity)?;
    // A small square has no room for words.
    if mv.board.is_some() {
        return Ok(());
    }
    let captions =
        [(Caption::Played(mv), auto(), percent(64)), (Caption::Verdict(mv), percent(64), auto())];
    for (caption, top, bottom) in captions {
        let (position_type, max_width) = (PositionType::Absolute, percent(76));
        let place = Node { position_type, top, bottom, max_width, ..default() };
        commands.spawn((caption, place, label(default(), 12.0, Hue::Muted), ChildOf(add.entity)));
    }
    Ok(())
}

fn write_captions(
    annotations: Res<Annotations>,
    turn: Res<Turn>,
    mut captions: Query<(&Caption, &mut Words)>,
) {
    for (caption, mut words) in &mut captions {
        let phrase = match *caption {
            Caption::Played(mv) if annotations.better == Some(mv) => Some(phrase!("better-move")),
            Caption::Played(mv) => {
                (annotations.played == Some(mv)).then(|| phrase!("mark-played", mark = **turn))
            }
            Caption::Verdict(mv) if annotations.shows_numbers => {
                annotations.verdict(mv).map(Phrase::worth)
            }
            Caption::Verdict(mv) => annotations.drawn_verdict(mv).map(Phrase::from),
        };
        words.set_if_neq(Words(phrase.unwrap_or_default()));
    }
}
