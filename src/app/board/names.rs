//! What screen readers call each square.

use super::Annotations;
use crate::app::game::{BoardSquare, CurrentRound, Turn};
use crate::app::prelude::*;

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<CurrentRound>.or_eager(resource_changed::<Annotations>);
    app.add_systems(Update, name_squares.run_if(changed).in_set(Step::Present));
}

fn name_squares(
    round: Res<CurrentRound>,
    turn: Res<Turn>,
    annotations: Res<Annotations>,
    mut squares: Query<(&BoardSquare, &mut Spoken)>,
) {
    for (square @ &BoardSquare(mv), mut name) in &mut squares {
        let phrase = square
            .name(round.position())
            .with("hinted", annotations.hint == Some(mv))
            .with("played", annotations.played == Some(mv))
            .with("better", annotations.better == Some(mv));
        let phrase = match annotations.verdict(mv) {
            Some(rated) if annotations.shows_numbers => {
                phrase!("square-worth", first = phrase, second = Phrase::worth(rated))
            }
            verdict => phrase.with("turn", verdict.map(|_| **turn)).rated(verdict),
        };
        name.set_if_neq(Spoken(phrase));
    }
}
