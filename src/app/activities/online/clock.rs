//! The open room's clocks. The server keeps the time and ends the round; this only shows it.

use std::time::Duration;

use accesskit::Role;

use super::session::{OpenRoom, Visit};
use crate::app::activities::navigation::Activity;
use crate::app::board::{Sound, Speaker};
use crate::app::prelude::*;
use crate::app::screen::{ClockFace, Region, Regions};
use crate::room::{Clock, Invitation};
use crate::rules::PerMark;

pub fn plugin(app: &mut App) {
    let run = (keep_time, warn).run_if(in_state(Activity::Online));
    app.add_systems(OnEnter(Activity::Online), spawn_warning)
        .add_systems(Update, run.in_set(Step::Describe));
}

/// Tells a screen reader of the last seconds.
#[derive(Component)]
struct Warning;

/// Until the server has said what time it is, a clock shows what it had when its turn began.
fn time_left(open: OpenRoom, time: &Time<Real>) -> Option<(Clock, PerMark<Duration>)> {
    let clock = *open.saved.room.as_ref()?.clock()?;
    let now = open.session.server_now(time.elapsed()).or(clock.since()).unwrap_or_default();
    Some((clock, PerMark { x: clock.left(Mark::X, now), o: clock.left(Mark::O, now) }))
}

fn running(open: OpenRoom, clock: Clock) -> Option<Mark> {
    clock.running().filter(|_| open.session.server_time.is_some() && !open.is_closed())
}

pub fn faces(open: OpenRoom, time: &Time<Real>) -> Option<PerMark<ClockFace>> {
    let (clock, left) = time_left(open, time)?;
    let face = |mark| ClockFace::new(left[mark], running(open, clock) == Some(mark));
    Some(PerMark { x: face(Mark::X), o: face(Mark::O) })
}

/// Asks for one frame, at the moment when the running clock's digits change.
fn keep_time(mut commands: Commands, visit: Visit, time: Res<Time<Real>>) {
    if let Some(open) = visit.get()
        && let Some((clock, left)) = time_left(open, &time)
        && let Some(wait) = running(open, clock).and_then(|it| ClockFace::next_change(left[it]))
    {
        commands.trigger(RedrawAfter(wait));
    }
}

fn spawn_warning(mut regions: Regions) {
    let node = Node { width: px(1), height: px(1), ..overlay() };
    regions.fill(Region::Status, Activity::Online, (Warning, node, live(Role::Log)));
}

/// Each of the player's last seconds ticks. The words are spoken once a round, although every
/// move may lift the clock out of those seconds again.
fn warn(
    visit: Visit,
    time: Res<Time<Real>>,
    mut speaker: Speaker,
    mut warning: Single<&mut Spoken, With<Warning>>,
    mut last_tick: Local<Option<u32>>,
    mut warned_in: Local<Option<(Invitation, u32)>>,
) {
    let Some(open) = visit.get() else { return };
    let face = open.mark().zip(faces(open, &time)).map(|(me, faces)| faces[me]);
    let tick =
        face.filter(|it| it.is_running && it.is_low() && it.seconds > 0).map(|it| it.seconds);
    if std::mem::replace(&mut *last_tick, tick) != tick && tick.is_some() {
        speaker.play(Sound::Tick);
    }
    let round = open.saved.room.as_ref().map(|it| (open.invitation.clone(), it.round_number()));
    if *warned_in != round {
        warning.set_if_neq(Spoken(tick.map_or(default(), |_| phrase!("clock-is-low"))));
        if tick.is_some() {
            *warned_in = round;
        }
    }
}
