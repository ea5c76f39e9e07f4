//! Draws a character, in a few layers of strokes, and makes it watch the board and move.

use bevy::window::RequestRedraw;

use super::creature::Creature;
use super::face::Face;
use super::gestures::Gesture;
use super::{Character, Mood};
use crate::app::board::Ghost;
use crate::app::game::{BoardSquare, CurrentRound};
use crate::app::prelude::*;
use crate::app::ui::Piece::Arc;

/// A creature looks the same in every theme. Its coat stands out on a dark screen, and its outline
/// on a light one.
const DARK: Hue = Hue::Fixed(0x23263a);
const WHITE: Hue = Hue::Fixed(0xfffaf0);
const OUTLINE: f32 = 0.055;
const PEN: f32 = 0.04;

const TWO_PEOPLE: [Piece; 4] = [
    Piece::ring(-0.45, -0.3, 0.27),
    Arc(-0.45, 0.62, 0.42, -0.25, 0.5),
    Piece::ring(0.45, -0.3, 0.27),
    Arc(0.45, 0.62, 0.42, -0.25, 0.5),
];

pub fn plugin(app: &mut App) {
    let animate = (watch_board, start_gestures, move_portraits, draw_portraits).chain();
    app.add_systems(Update, animate.in_set(Step::Animate));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Gaze, Animation)]
pub struct Portrait(pub Character, pub Mood);

/// A player's portrait, which follows the round. Any other is only a picture, and keeps still.
#[derive(Component)]
pub struct Watching;

/// Where it looks, as a direction on the screen.
#[derive(Component, Default, PartialEq)]
struct Gaze(Vec2);

/// From the back to the front.
#[derive(Component, Clone, Copy)]
#[require(Node = overlay(), Stroke = Stroke::NONE)]
enum Layer {
    Outline,
    Coat,
    White,
    Trim,
    Face,
}

pub fn portrait(character: Character, mood: Mood, side: f32) -> impl Bundle {
    let layers = children![Layer::Outline, Layer::Coat, Layer::White, Layer::Trim, Layer::Face];
    (Portrait(character, mood), square(side), layers)
}

/// It looks at the square that the player points to, or else at the last move.
fn watch_board(
    round: Res<CurrentRound>,
    ghost: Res<Ghost>,
    squares: Query<(&BoardSquare, &UiGlobalTransform)>,
    mut portraits: Query<(&UiGlobalTransform, &mut Gaze), With<Watching>>,
) {
    let watched = ghost.0.or(round.game.moves().last().copied());
    let square = squares.iter().find(|(square, _)| Some(square.0) == watched);
    for (place, mut gaze) in &mut portraits {
        // In the portrait's own directions, since face to face it is upside down.
        let towards = square.map(|(_, it)| place.inverse().transform_point2(it.translation));
        gaze.set_if_neq(Gaze(towards.unwrap_or_default().normalize_or_zero()));
    }
}

fn start_gestures(
    reduced: Res<ReducedMotion>,
    mut portraits: Query<(&Portrait, &mut Animation), (With<Watching>, Changed<Portrait>)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (&portrait, mut animation) in &mut portraits {
        let moves = gesture_of(portrait) != Gesture::None && !reduced.0;
        *animation = Animation::lasting(if moves { Gesture::SECONDS } else { 0.0 });
        // Where a new portrait looks is known only once it has been laid out.
        redraw.write(RequestRedraw);
    }
}

fn gesture_of(Portrait(character, mood): Portrait) -> Gesture {
    character.creature().map_or(Gesture::None, |(creature, _)| creature.expression(mood).2)
}

fn move_portraits(mut portraits: Query<(&Portrait, &Animation, &mut UiTransform), With<Watching>>) {
    for (&portrait, animation, mut transform) in &mut portraits {
        let time = if animation.is_over() { 1.0 } else { animation.elapsed / Gesture::SECONDS };
        transform.set_if_neq(gesture_of(portrait).at(time));
    }
}

fn draw_portraits(
    portraits: Query<(&Portrait, &Gaze, &Children), Or<(Changed<Portrait>, Changed<Gaze>)>>,
    mut layers: Query<(&Layer, &mut Stroke, &mut Ink)>,
) {
    for (&Portrait(character, mood), gaze, children) in &portraits {
        let gaze = if mood == Mood::Thinking { vec2(0.6, -0.8) } else { gaze.0 };
        let mut layers = layers.iter_many_mut(children);
        while let Some((&layer, mut stroke, mut ink)) = layers.fetch_next() {
            let (shape, hue) = match (character.creature(), character, layer) {
                (Some((creature, coat)), ..) => {
                    let face = creature.face(creature.expression(mood), gaze);
                    draw_layer(layer, creature, coat, face)
                }
                (None, Character::Anybody, Layer::Face) => (empty_seat(), Hue::Muted),
                (None, _, Layer::Face) => (Shape::new(0.075, &TWO_PEOPLE), Hue::Text),
                (None, ..) => (Shape::NONE, Hue::Text),
            };
            (stroke.shape, ink.0) = (shape, hue.into());
        }
    }
}

/// The invitation's icon, in a ring where the friend's face will be.
fn empty_seat() -> Shape {
    let shrink = |piece: &Piece| piece.moved(vec2(-0.05, 0.03), 0.45);
    let mut pieces: Vec<_> = icons::SEND.pieces.iter().map(shrink).collect();
    pieces.push(Piece::ring(0.0, 0.0, 0.76));
    Shape { pieces: pieces.into(), pen: 0.04 }
}

fn draw_layer(layer: Layer, creature: &Creature, coat: Hue, face: Face) -> (Shape, Hue) {
    let (pieces, hue) = match layer {
        Layer::Outline => (both_sides(creature.body).map(|it| it.grown(OUTLINE)).collect(), DARK),
        Layer::Coat => (both_sides(creature.body).collect(), coat),
        Layer::White => (both_sides(creature.patches).chain(face.white).collect(), WHITE),
        Layer::Trim => (both_sides(creature.trim.0).collect(), Hue::Fixed(creature.trim.1)),
        Layer::Face => (face.dark, DARK),
    };
    (Shape { pieces: pieces.into(), pen: PEN }, hue)
}

fn both_sides(right_half: &'static [Piece]) -> impl Iterator<Item = Piece> {
    let left_half = right_half.iter().filter(|it| it.is_right_of_middle()).map(|it| it.mirrored());
    right_half.iter().copied().chain(left_half)
}

#[cfg(test)]
mod tests {
    use super::super::creatures::CREATURES;
    use super::*;

    #[test]
    fn no_two_creatures_share_a_colour_an_outline_or_a_way_to_win_or_lose() {
        for (index, one) in CREATURES.iter().enumerate() {
            for other in &CREATURES[..index] {
                assert!(one.coat != other.coat && one.body != other.body);
                assert!(one.wins != other.wins && one.loses != other.loses);
            }
        }
    }

    #[test]
    fn every_layer_of_every_mood_fits_the_shader() {
        use Mood::*;
        for creature in &CREATURES {
            for mood in [Calm, Thinking, Pleased, Alarmed, Won, Lost, Tied, Asleep] {
                for layer in [Layer::Outline, Layer::White, Layer::Trim, Layer::Face] {
                    let face = creature.face(creature.expression(mood), Vec2::X);
                    let (shape, _) = draw_layer(layer, creature, DARK, face);
                    assert!(shape.pieces.len() <= Shape::MOST_PIECES, "{mood:?}");
                }
            }
        }
    }
}
