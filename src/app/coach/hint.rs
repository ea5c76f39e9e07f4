//! Works out a hint when asked, and keeps it until the position changes.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        Step,
        action::Action,
        rules::GameChanged,
        thinking::{Dice, Slice},
    },
    engine::{Hint, Level, Thinker},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .add_systems(Update, (ask_for_hint, work_out_hint).chain().in_set(Step::Coach));
}

#[derive(Resource, Default)]
pub struct Hinting {
    thinker: Option<Thinker>,
    pub hint: Option<Hint>,
}

impl Hinting {
    pub fn progress(&self) -> Option<f32> {
        self.thinker.as_ref().map(Thinker::progress)
    }
}

fn ask_for_hint(
    mut actions: MessageReader<Action>,
    mut changes: MessageReader<GameChanged>,
    session: Res<Session>,
    mut dice: ResMut<Dice>,
    mut hinting: ResMut<Hinting>,
) {
    let asked = actions.read().any(|action| *action == Action::Hint);
    if changes.read().count() > 0 || session.round.person_to_move().is_none() {
        *hinting = default();
    } else if asked && hinting.hint.is_none() && hinting.thinker.is_none() {
        hinting.thinker = Some(Thinker::new(session.game().position(), Level::Expert, dice.roll()));
    }
}

fn work_out_hint(
    session: Res<Session>,
    mut hinting: ResMut<Hinting>,
    slice: Slice,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(done) = hinting.thinker.take_if(|thinker| slice.work(|| thinker.step())) {
        hinting.hint = Hint::new(session.game().position(), &done.finish());
    }
    if hinting.thinker.is_some() {
        redraw.write(RequestRedraw);
    }
}
