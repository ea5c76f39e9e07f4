//! Works out a hint when asked, and keeps it until the round changes.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        board::ShownHint,
        keeping::{CurrentRound, MissPuzzle, Rounds},
        players::ThinkingTime,
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    engine::{Hint, Thinker},
};

pub fn plugin(app: &mut App) {
    let ask = |mut commands: Commands| commands.trigger(AskForHint);
    app.init_resource::<Hinting>()
        .add_observer(start_hint)
        .add_systems(PreUpdate, ask.run_if(typed(Keystroke::Letter('h'))).in_set(Step::Input))
        .add_systems(Update, work_out_hint.in_set(Step::Coach));
}

#[derive(Event, Clone)]
pub struct AskForHint;

/// The search for a hint, while one is under way.
#[derive(Resource, Default)]
pub struct Hinting(Option<Thinker>);

impl Hinting {
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(Thinker::progress)
    }
}

fn start_hint(
    _: On<AskForHint>,
    mut commands: Commands,
    rounds: Res<Rounds>,
    mut hinting: ResMut<Hinting>,
    mut shown: ResMut<ShownHint>,
) {
    // A friend online gets none either.
    let (round, is_allowed) = (rounds.round(), rounds.visit().is_none() && !rounds.is_looking());
    if shown.0.is_some() {
        // Asking again leads the focus back to it.
        shown.set_changed();
    } else if is_allowed && round.person_to_move().is_some() && hinting.0.is_none() {
        hinting.0 = Some(Thinker::coach(round.game.position()));
        commands.trigger(MissPuzzle);
    }
}

fn work_out_hint(
    round: Res<CurrentRound>,
    thinking: ThinkingTime,
    mut hinting: ResMut<Hinting>,
    mut shown: ResMut<ShownHint>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if round.is_changed() {
        hinting.0 = None;
        shown.set_if_neq(ShownHint(None));
    }
    if let Some(done) = hinting.0.take_if(|thinker| thinking.work(|| thinker.step())) {
        shown.0 = Hint::new(round.game.position(), &done.finish());
    }
    if hinting.0.is_some() {
        redraw.write(RequestRedraw);
    }
}
