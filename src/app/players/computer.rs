//! The computer's moves.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Seeds, ThinkingTime};
use crate::{
    app::{
        game::{Mover, PlaceMark},
        keeping::{ChangedElsewhere, Rounds},
        steps::Step,
        ui::{Modal, input::InputQueue},
    },
    engine::Thinker,
    journal::Round,
};

/// An instant reply would go unnoticed.
const REPLY_AFTER: Duration = Duration::from_millis(400);
/// The player's mark finishes drawing before the thinking takes a share of each frame.
const THINK_AFTER: Duration = Duration::from_millis(150);
/// A move made in another tab is that tab's to answer, unless it has been closed.
const OTHER_TABS_TURN: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingReply>().add_systems(PreUpdate, reply.in_set(Step::Reply));
}

#[derive(Resource, Default)]
pub struct PendingReply(Option<Pending>);

struct Pending {
    /// The reply is dropped as soon as the round differs from this in any way.
    round: Round,
    since: Duration,
    thinker: Thinker,
}

impl PendingReply {
    /// How far a search has come, while one is under way.
    pub fn progress(&self) -> Option<f32> {
        let progress = self.0.as_ref()?.thinker.progress();
        (0.0 < progress && progress < 1.0).then_some(progress)
    }
}

fn reply(
    rounds: Res<Rounds>,
    sheet: Option<Single<(), With<Modal>>>,
    mut elsewhere: MessageReader<ChangedElsewhere>,
    (inputs, time, thinking): (Res<InputQueue>, Res<Time<Real>>, ThinkingTime),
    mut seeds: ResMut<Seeds>,
    mut pending: ResMut<PendingReply>,
    // Its search of the last move, from which the next one starts.
    mut earlier: Local<Option<Thinker>>,
    mut marks: MessageWriter<PlaceMark>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let round = rounds.round();
    let delay = elsewhere.read().last().map_or(Duration::ZERO, |_| OTHER_TABS_TURN);
    pending.0.take_if(|pending| pending.round != *round || sheet.is_some());
    earlier.take_if(|_| !round.is_under_way());
    // In a puzzle the coach defends.
    let may_move = sheet.is_none() && rounds.attempt().is_none();
    let Some(level) = round.computer_to_move().filter(|_| may_move) else { return };
    redraw.write(RequestRedraw);
    let Pending { since, thinker, .. } = pending.0.get_or_insert_with(|| Pending {
        round: round.clone(),
        since: time.elapsed() + delay,
        thinker: Thinker::resume(earlier.take(), round.game.position(), level, seeds.next()),
    });
    let waited = time.elapsed().saturating_sub(*since);
    // Input goes first: it was made while the computer was thinking, and may cancel the reply.
    if waited < THINK_AFTER || inputs.has_command() {
        return;
    }
    if thinking.work(|| thinker.step())
        && waited >= REPLY_AFTER
        && let Some(done) = pending.0.take()
        && let Some(choice) = earlier.insert(done.thinker).answer().choice
    {
        marks.write(PlaceMark(choice.mv, Mover::Computer));
    }
}
