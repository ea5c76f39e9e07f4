//! The computer's choices become `Action`s.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Step,
    action::Action,
    input::{InputQueue, read_devices, take_next_input},
    screen::Panel,
    thinking::{Dice, Slice},
};
use crate::{
    engine::Thinker,
    session::{Round, Session},
};

/// An instant reply would go unnoticed.
const REPLY_AFTER: Duration = Duration::from_millis(400);
/// The player's mark finishes drawing before the thinking takes a share of each frame.
const THINK_AFTER: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingReply>().add_systems(
        PreUpdate,
        reply.after(read_devices).before(take_next_input).in_set(Step::Listen),
    );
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
    session: Res<Session>,
    panel: Res<State<Panel>>,
    inputs: Res<InputQueue>,
    time: Res<Time<Real>>,
    mut dice: ResMut<Dice>,
    mut pending: ResMut<PendingReply>,
    mut actions: MessageWriter<Action>,
    slice: Slice,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let round = &session.round;
    pending.0.take_if(|pending| pending.round != *round || panel.is_open());
    let Some(level) = round.computer_to_move().filter(|_| !panel.is_open()) else {
        return;
    };
    redraw.write(RequestRedraw);
    let Pending { since, thinker, .. } = pending.0.get_or_insert_with(|| Pending {
        round: round.clone(),
        since: time.elapsed(),
        thinker: Thinker::new(round.game.position(), level, dice.roll()),
    });
    let waited = time.elapsed() - *since;
    // Input goes first: it was made while the computer was thinking, and may cancel the reply.
    if waited < THINK_AFTER || inputs.has_command() {
        return;
    }
    if slice.work(|| thinker.step())
        && waited >= REPLY_AFTER
        && let Some(choice) = pending.0.take().and_then(|done| done.thinker.finish().choice)
    {
        actions.write(Action::Reply(choice.mv));
    }
}
