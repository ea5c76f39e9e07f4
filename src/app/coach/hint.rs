//! Works out a hint when asked, and keeps it until the round changes.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        board::HintedMove,
        keeping::{CurrentRound, Rounds},
        players::{Seeds, ThinkingTime},
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    engine::{Hint, Level, Thinker},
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

#[derive(Resource, Default)]
pub struct Hinting {
    thinker: Option<Thinker>,
    hint: Option<Hint>,
}

impl Hinting {
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn progress(&self) -> Option<f32> {
        self.thinker.as_ref().map(Thinker::progress)
    }
}

fn start_hint(
    _: On<AskForHint>,
    rounds: Res<Rounds>,
    mut seeds: ResMut<Seeds>,
    mut hinting: ResMut<Hinting>,
    mut hinted: ResMut<HintedMove>,
) {
    // A friend online gets none either.
    let (round, is_allowed) = (rounds.round(), rounds.visit().is_none() && !rounds.is_looking());
    if hinting.hint.is_some() {
        // Asking again leads the focus back to it.
        hinted.set_changed();
    } else if is_allowed && round.person_to_move().is_some() && hinting.thinker.is_none() {
        hinting.thinker = Some(Thinker::new(round.game.position(), Level::Expert, seeds.next()));
    }
}

fn work_out_hint(
    round: Res<CurrentRound>,
    thinking: ThinkingTime,
    mut hinting: ResMut<Hinting>,
    mut hinted: ResMut<HintedMove>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if round.is_changed() {
        *hinting = default();
    }
    if let Some(done) = hinting.thinker.take_if(|thinker| thinking.work(|| thinker.step())) {
        hinting.hint = Hint::new(round.game.position(), &done.finish());
    }
    if hinting.thinker.is_some() {
        redraw.write(RequestRedraw);
    }
    hinted.set_if_neq(HintedMove(hinting.hint.map(|hint| hint.mv)));
}
