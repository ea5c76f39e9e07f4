//! Tells screen readers of each move, and of each refusal, which the eye needs no words for.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::{
    app::{
        Step,
        board::place_name,
        input::{Played, Refused},
        look::widgets::role,
        rules::GameChanged,
    },
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Step::Present));
}

#[derive(Component)]
struct Announcer;

pub fn announcer() -> impl Bundle {
    let mut accessible = role(Role::Log, "");
    accessible.set_live(Live::Polite);
    (
        Announcer,
        Node { position_type: PositionType::Absolute, width: px(1), height: px(1), ..default() },
        accessible,
    )
}

fn announce(
    mut changes: MessageReader<GameChanged>,
    mut played: MessageReader<Played>,
    mut refused: MessageReader<Refused>,
    session: Res<Session>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    if changes.read().count() > 0 {
        announcer.set_label(match session.game().moves() {
            [] => "The board is empty.".into(),
            [.., last] => format!("The last move is now {}.", place_name(*last)),
        });
    }
    for played in played.read() {
        announcer.set_label(describe(played));
    }
    for Refused(why) in refused.read() {
        announcer.set_label(*why);
    }
}

fn describe(&Played { before, mv }: &Played) -> String {
    let mover = before.turn();
    let mut words = format!("{mover} played {}.", place_name(mv));
    if let Some(square) = before.next_to_vanish(mover) {
        words += &format!(" Its mark at {} vanished.", place_name(square.into()));
    }
    if mv.board.is_some_and(|board| before.after(mv).main_grid().at(board).is_some()) {
        words += " That won the board.";
    }
    words
}
