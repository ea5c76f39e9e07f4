//! Steps back and forth through a finished round.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        board::ReviewedStep,
        game::ReviewRound,
        keeping::{Rounds, StopLooking, TryAgain},
        players::{Seeds, ThinkingTime},
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    engine::{Review, Reviewer},
    journal::Round,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_observer(start_review)
        .add_observer(step_review)
        .add_observer(try_from_here)
        .add_observer(end_review)
        .add_systems(PreUpdate, toggle.run_if(typed(Keystroke::Letter('r'))).in_set(Step::Input))
        .add_systems(Update, work_out_review.in_set(Step::Coach));
}

/// By this many moves, forwards.
#[derive(Event, Clone)]
pub struct StepReview(pub isize);

#[derive(Event, Clone)]
pub struct TryFromHere;

#[derive(Event, Clone)]
pub struct EndReview;

#[derive(Resource, Default)]
pub struct Reviewing {
    /// The review ends as soon as the round on the screen differs from this.
    round: Option<Round>,
    reviewer: Option<Reviewer>,
    review: Option<Review>,
    /// The board shows the position after this many moves, and the coach speaks of the next one.
    step: usize,
}

impl Reviewing {
    pub fn is_on(&self) -> bool {
        self.round.is_some()
    }

    pub fn progress(&self) -> Option<f32> {
        self.reviewer.as_ref().map(Reviewer::progress)
    }

    /// The review and its step, once it has been worked out.
    pub fn open(&self) -> Option<(&Review, usize)> {
        Some((self.review.as_ref()?, self.step))
    }

    /// The step after the last move.
    pub fn last_step(&self) -> usize {
        self.round.as_ref().map_or(0, |round| round.game.moves().len())
    }
}

fn toggle(mut commands: Commands, reviewing: Res<Reviewing>) {
    if reviewing.is_on() { commands.trigger(EndReview) } else { commands.trigger(ReviewRound) }
}

fn start_review(
    _: On<ReviewRound>,
    rounds: Res<Rounds>,
    mut seeds: ResMut<Seeds>,
    mut reviewing: ResMut<Reviewing>,
) {
    let round = rounds.round();
    if round.outcome().is_some() || rounds.is_looking() {
        let reviewer = Some(Reviewer::new(round.game.clone(), seeds.next()));
        *reviewing = Reviewing { round: Some(round.clone()), reviewer, ..default() };
    }
}

fn end_review(_: On<EndReview>, mut commands: Commands, mut reviewing: ResMut<Reviewing>) {
    *reviewing = default();
    commands.trigger(StopLooking);
}

fn step_review(by: On<StepReview>, mut reviewing: ResMut<Reviewing>) {
    reviewing.step = reviewing.step.saturating_add_signed(by.0).min(reviewing.last_step());
}

fn try_from_here(_: On<TryFromHere>, mut commands: Commands, reviewing: Res<Reviewing>) {
    if let Some((_, step)) = reviewing.open() {
        commands.trigger(TryAgain(step));
    }
}

fn work_out_review(
    rounds: Res<Rounds>,
    thinking: ThinkingTime,
    mut reviewing: ResMut<Reviewing>,
    mut reviewed: ResMut<ReviewedStep>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if reviewing.round.as_ref().is_some_and(|round| round != rounds.round()) {
        *reviewing = default();
    }
    if reviewing.reviewer.is_some() {
        redraw.write(RequestRedraw);
        if let Some(done) = reviewing.reviewer.take_if(|it| thinking.work(|| it.step())) {
            let review = done.finish();
            reviewing.step = review.deciding_step().unwrap_or(reviewing.last_step());
            reviewing.review = Some(review);
        }
    }
    let shown = reviewing.open().map(|(review, step)| (step, review.analysis(step).moves.clone()));
    reviewed.set_if_neq(ReviewedStep(shown));
}
