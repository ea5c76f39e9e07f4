//! What screen readers call each square.

use bevy::prelude::*;

use super::BoardView;
use crate::{
    app::{
        game::BoardSquare,
        steps::Step,
        ui::{Described, Spoken},
    },
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<BoardSquare, Described>().add_systems(
        Update,
        name_squares.run_if(resource_changed::<BoardView>).in_set(Step::Present),
    );
}

fn name_squares(view: Res<BoardView>, mut squares: Query<(&BoardSquare, &mut Spoken)>) {
    for (&BoardSquare(mv), mut name) in &mut squares {
        let phrase = phrase!(
            "square",
            mark = view.position.mark_at(mv),
            vanishing = view.position.is_vanishing(mv),
            hinted = view.hint == Some(mv),
            played = view.played == Some(mv),
            better = view.better == Some(mv),
            turn = view.verdict(mv).map(|_| view.turn),
        );
        name.set_if_neq(Spoken(phrase.at(mv).rated(view.verdict(mv))));
    }
}
