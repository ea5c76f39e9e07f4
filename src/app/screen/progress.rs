//! A thin bar under the status, while a search is under way.

use bevy::prelude::*;

use crate::app::{
    Step,
    coach::{Hinting, Reviewing},
    look::{
        Fill,
        widgets::{overlay, set_shown},
    },
    opponent::PendingReply,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_progress.in_set(Step::Present));
}

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Bar;

pub fn progress() -> impl Bundle {
    let bar = Node { left: px(0), border_radius: BorderRadius::MAX, ..overlay() };
    let track =
        Node { left: percent(25), top: px(54), width: percent(50), height: px(4), ..bar.clone() };
    (
        Track,
        track,
        Fill(|palette| palette.surface),
        children![(Bar, bar, Fill(|palette| palette.accent))],
    )
}

fn show_progress(
    (reply, hinting, reviewing): (Res<PendingReply>, Res<Hinting>, Res<Reviewing>),
    mut track: Single<&mut Node, (With<Track>, Without<Bar>)>,
    mut bar: Single<&mut Node, With<Bar>>,
) {
    let progress = reply.progress().or(hinting.progress()).or(reviewing.progress());
    set_shown(&mut track, progress.is_some());
    if let Some(progress) = progress {
        bar.width = percent(100.0 * progress);
    }
}
