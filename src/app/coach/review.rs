//! Steps back and forth through a finished round.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        Step,
        action::Action,
        rules::GameChanged,
        thinking::{Dice, Slice},
    },
    engine::{Review, Reviewer},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_systems(PreUpdate, steer_review.in_set(Step::Act))
        .add_systems(Update, work_out_review.in_set(Step::Coach));
}

#[derive(Resource, Default)]
pub struct Reviewing {
    reviewer: Option<Reviewer>,
    review: Option<Review>,
    /// The board shows the position after this many moves, and the coach speaks of the next one.
    step: usize,
}

impl Reviewing {
    pub fn is_on(&self) -> bool {
        self.reviewer.is_some() || self.review.is_some()
    }

    pub fn progress(&self) -> Option<f32> {
        self.reviewer.as_ref().map(Reviewer::progress)
    }

    /// The review and its step, once it has been worked out.
    pub fn open(&self) -> Option<(&Review, usize)> {
        Some((self.review.as_ref()?, self.step))
    }
}

fn steer_review(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut dice: ResMut<Dice>,
    mut reviewing: ResMut<Reviewing>,
) {
    for action in actions.read() {
        let (game, step) = (session.game(), reviewing.step);
        match action {
            Action::Review if game.outcome().is_some() && !reviewing.is_on() => {
                reviewing.reviewer = Some(Reviewer::new(game.clone(), dice.roll()));
            }
            Action::StepBack => reviewing.step = step.saturating_sub(1),
            Action::StepForward => reviewing.step = game.moves().len().min(step + 1),
            Action::TryAgain if reviewing.open().is_some() => session.try_again(step),
            Action::EndReview => *reviewing = default(),
            _ => {}
        }
    }
}

fn work_out_review(
    mut changes: MessageReader<GameChanged>,
    session: Res<Session>,
    mut reviewing: ResMut<Reviewing>,
    slice: Slice,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if changes.read().count() > 0 {
        *reviewing = default();
    }
    if let Some(done) = reviewing.reviewer.take_if(|reviewer| slice.work(|| reviewer.step())) {
        let review = done.finish();
        reviewing.step = review.deciding_step().unwrap_or(session.game().moves().len());
        reviewing.review = Some(review);
    }
    if reviewing.reviewer.is_some() {
        redraw.write(RequestRedraw);
    }
}
