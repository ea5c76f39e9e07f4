//! The open room's clocks.

use super::session::{OpenRoom, Visit};
use crate::app::activities::live_round::{Clocks, LastSeconds, spoken_warning};
use crate::app::activities::navigation::Activity;
use crate::app::prelude::*;
use crate::app::screen::{Region, Regions};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Activity::Online), spawn_warning)
        .add_systems(Update, keep_time.run_if(in_state(Activity::Online)).in_set(Step::Describe));
}

pub fn clocks(open: OpenRoom, time: &Time<Real>) -> Option<Clocks> {
    let now = open.session.clock.now(time).filter(|_| !open.is_closed());
    Clocks::of(open.saved.room.as_ref()?, now)
}

fn spawn_warning(mut regions: Regions) {
    regions.fill(Region::Status, Activity::Online, spoken_warning());
}

/// Asks for one frame, at the moment when the running clock's digits change.
fn keep_time(
    mut commands: Commands,
    visit: Visit,
    time: Res<Time<Real>>,
    mut last_seconds: LastSeconds,
) {
    let Some(open) = visit.get() else { return };
    let Some(room) = &open.saved.room else { return };
    let clocks = clocks(open, &time);
    if let Some(wait) = clocks.and_then(|clocks| clocks.next_change) {
        commands.trigger(RedrawAfter(wait));
    }
    let own_face = open.mark().zip(clocks).map(|(me, clocks)| clocks.faces[me]);
    last_seconds.warn(&open.invitation.code, room, own_face);
}
