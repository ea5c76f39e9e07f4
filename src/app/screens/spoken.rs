//! Tells screen readers of each move, which the eye needs no words for.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        game::MarkPlaced,
        keeping::CurrentRound,
        steps::Step,
        ui::{Spoken, live, overlay},
    },
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        announce.run_if(resource_changed::<CurrentRound>).in_set(Step::Present),
    );
}

#[derive(Component)]
struct Announcer;

pub fn announcer() -> impl Bundle {
    (Announcer, Node { width: px(1), height: px(1), ..overlay() }, live(Role::Log))
}

fn announce(
    round: Res<CurrentRound>,
    mut placed: MessageReader<MarkPlaced>,
    mut announcer: Single<&mut Spoken, With<Announcer>>,
) {
    announcer.0 = match (placed.read().last(), round.game.moves().last()) {
        (Some(placed), _) => describe(placed),
        (None, Some(&last)) => phrase!("last-move-is").at(last),
        (None, None) => phrase!("board-is-empty"),
    };
}

fn describe(&MarkPlaced { mv, before }: &MarkPlaced) -> Phrase {
    let phrase = match (before.next_to_vanish(before.turn()), before.board_won_by(mv)) {
        (Some(gone), _) => {
            phrase!(
                "played-and-vanished",
                gone_row = gone.row() + 1,
                gone_column = gone.column() + 1
            )
        }
        (_, Some(_)) => phrase!("played-and-won-board"),
        _ => phrase!("played"),
    };
    phrase.at(mv).with("mark", before.turn())
}
