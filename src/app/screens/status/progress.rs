//! A thin line under the status, which fills while a search is under way.

use bevy::prelude::*;

use crate::app::{
    coach::{Hinting, Reviewing},
    players::PendingReply,
    steps::Step,
    ui::{Fill, Hue, overlay, set_shown},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_progress.in_set(Step::Present));
}

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Filled;

pub fn progress() -> impl Bundle {
    let filled = Node { left: px(0), border_radius: BorderRadius::MAX, ..overlay() };
    let track = Node {
        left: percent(30),
        top: px(54),
        width: percent(40),
        height: px(4),
        ..filled.clone()
    };
    (Track, track, Fill(Hue::Surface.into()), children![(Filled, filled, Fill(Hue::Accent.into()))])
}

fn show_progress(
    (reply, hinting, reviewing): (Res<PendingReply>, Res<Hinting>, Res<Reviewing>),
    mut track: Single<&mut Node, (With<Track>, Without<Filled>)>,
    mut filled: Single<&mut Node, With<Filled>>,
) {
    let progress = reply.progress().or(hinting.progress()).or(reviewing.progress());
    set_shown(&mut track, progress.is_some());
    if let Some(progress) = progress {
        filled.width = percent(100.0 * progress);
    }
}
