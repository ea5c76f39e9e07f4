//! A face for each of the computer's levels, which thinks, rejoices and sulks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        steps::Step,
        ui::{
            Animation, Hue, Ink,
            Piece::{self, Arc, Dot, Line},
            ReducedMotion, Shape, Stroke, square,
        },
    },
    engine::Level,
    journal::Player,
};

const REACTION: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_faces.in_set(Step::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Glad,
    Sulky,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Stroke = Stroke::NONE, Animation)]
pub struct LevelFace(pub Level, pub Mood);

/// The picture of an opponent: a level's face, or two people.
pub fn spawn_portrait(
    parent: &mut ChildSpawnerCommands,
    player: Player,
    mood: Mood,
    side: f32,
    hue: Hue,
) {
    const TWO_PEOPLE: Shape = Shape::new(
        0.07,
        &[
            Piece::ring(-0.45, -0.3, 0.27),
            Arc(-0.45, 0.62, 0.42, -0.25, 0.5),
            Piece::ring(0.45, -0.3, 0.27),
            Arc(0.45, 0.62, 0.42, -0.25, 0.5),
        ],
    );
    let mut portrait = parent.spawn((square(side), Ink(hue.into())));
    match player {
        Player::Person => portrait.insert(Stroke::new(TWO_PEOPLE)),
        Player::Computer(level) => {
            let reacts = matches!(mood, Mood::Glad | Mood::Sulky);
            let reaction = Animation::lasting(if reacts { REACTION } else { 0.0 });
            portrait.insert((LevelFace(level, mood), reaction))
        }
    };
}

/// A baby with a curl, a cat, a robot, and a king.
fn head(level: Level) -> &'static [Piece] {
    const ROUND: Piece = Piece::ring(0.0, 0.18, 0.72);
    match level {
        Level::Easy => &[ROUND, Arc(0.2, -0.68, 0.22, 0.62, 0.62)],
        Level::Medium => &[
            ROUND,
            Line(-0.69, -0.05, -0.68, -0.8),
            Line(-0.68, -0.8, -0.2, -0.52),
            Line(0.69, -0.05, 0.68, -0.8),
            Line(0.68, -0.8, 0.2, -0.52),
        ],
        Level::Hard => &[
            Line(-0.74, -0.42, 0.74, -0.42),
            Line(0.74, -0.42, 0.74, 0.86),
            Line(0.74, 0.86, -0.74, 0.86),
            Line(-0.74, 0.86, -0.74, -0.42),
            Line(0.0, -0.42, 0.0, -0.75),
            Dot(0.0, -0.8, 0.16),
        ],
        Level::Expert => &[
            Arc(0.0, 0.18, 0.72, 0.15, 0.7),
            Line(-0.58, -0.25, 0.58, -0.25),
            Line(-0.58, -0.25, -0.68, -0.82),
            Line(-0.68, -0.82, -0.3, -0.55),
            Line(-0.3, -0.55, 0.0, -0.9),
            Line(0.0, -0.9, 0.3, -0.55),
            Line(0.3, -0.55, 0.68, -0.82),
            Line(0.68, -0.82, 0.58, -0.25),
        ],
    }
}

/// Two eyes and a mouth. `glance` is where the eyes look, from -1 to 1.
fn features(mood: Mood, glance: f32) -> [Piece; 3] {
    let eye = |x: f32| match mood {
        Mood::Calm => Dot(x, 0.1, 0.1),
        Mood::Thinking => Dot(x + 0.12 * glance, 0.02, 0.1),
        Mood::Glad => Arc(x, 0.17, 0.14, -0.22, 0.44),
        Mood::Sulky => Line(x * 0.6, 0.06, x * 1.45, 0.17),
    };
    let mouth = match mood {
        Mood::Calm => Arc(0.0, 0.25, 0.32, 0.37, 0.26),
        Mood::Thinking => Line(-0.14, 0.52, 0.2, 0.45),
        Mood::Glad => Arc(0.0, 0.33, 0.32, 0.29, 0.42),
        Mood::Sulky => Arc(0.0, 0.76, 0.3, -0.14, 0.28),
    };
    [eye(-0.28), eye(0.28), mouth]
}

/// Thinking asks for no frames of its own: the computer's turn draws them anyway.
fn draw_faces(
    (time, reduced): (Res<Time>, Res<ReducedMotion>),
    mut faces: Query<(&LevelFace, &Animation, &mut Stroke, &mut UiTransform)>,
) {
    let glance = if reduced.0 { 1.0 } else { (time.elapsed_secs_wrapped() * TAU).sin() };
    for (&LevelFace(level, mood), reaction, mut stroke, mut transform) in &mut faces {
        let pieces = [head(level), &features(mood, glance)].concat();
        stroke.shape = Shape { pieces: pieces.into(), pen: 0.075 };
        let left = if reaction.is_over() { 0.0 } else { 1.0 - reaction.elapsed / REACTION };
        let swing = left * (2.0 * TAU * left).sin();
        transform.set_if_neq(match mood {
            Mood::Glad => UiTransform::from_translation(Val2::percent(0.0, -16.0 * swing.abs())),
            _ => UiTransform::from_rotation(Rot2::radians(0.25 * swing)),
        });
    }
}
