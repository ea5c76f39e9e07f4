//! What live play adds to the chips: each side's clock, and a dot while another room waits.

use crate::app::prelude::*;
use crate::app::screen::clock::ClockFace;
use crate::app::screen::{RoomList, Scoreboard};

#[derive(Component)]
pub struct ClockOf(pub Mark);

/// Both clocks for a screen reader, which reads them only when it is asked to.
#[derive(Component)]
pub struct SpokenClocks;

#[derive(Component)]
pub struct WaitingDot;

/// On the opponent's chip.
#[derive(Component)]
#[require(Described)]
pub struct Picker;

pub fn show_clocks(
    scoreboard: Res<Scoreboard>,
    mut faces: Query<(&ClockOf, &mut ClockFace)>,
    spoken: Single<(&mut Spoken, &mut Node), With<SpokenClocks>>,
) {
    let (mut spoken, mut node) = spoken.into_inner();
    set_shown(&mut node, scoreboard.clocks.is_some());
    let Some(clocks) = scoreboard.clocks else { return };
    let both = phrase!("clocks-spoken", first = clocks.x.phrase(), second = clocks.o.phrase());
    spoken.set_if_neq(Spoken(both));
    for (&ClockOf(mark), mut face) in &mut faces {
        face.set_if_neq(clocks[mark]);
    }
}

pub fn show_dot(
    list: Res<RoomList>,
    scoreboard: Res<Scoreboard>,
    mut dot: Single<&mut Node, With<WaitingDot>>,
    mut picker: Single<&mut Described, With<Picker>>,
) {
    let count = list.waiting_elsewhere();
    set_shown(&mut dot, count > 0);
    picker.set_if_neq(Described(match scoreboard.characters {
        _ if count > 0 => phrase!("rooms-wait", count = count),
        Some(characters) => characters[!scoreboard.players.side()].name(),
        None => default(),
    }));
}
