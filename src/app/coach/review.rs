//! Steps back and forth through a finished round.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        board::BoardView,
        game::ReviewRound,
        keeping::{Rounds, StopLooking, TryAgain},
        players::ThinkingTime,
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    engine::{Comment, Review, Reviewer},
    journal::Round,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_observer(start_review)
        .add_observer(try_from_here)
        .add_observer(end_review)
        .add_systems(PreUpdate, toggle.run_if(typed(Keystroke::Letter('r'))).in_set(Step::Input));
}

/// To another move of the review.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Turning {
    Back,
    On,
    ToMistake,
    To(usize),
}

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
    comment: Option<Comment>,
    /// It has just opened, on the turning point if there is one.
    pub is_summary: bool,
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

    pub fn comment(&self) -> Option<&Comment> {
        self.comment.as_ref()
    }

    /// The step after the last move.
    pub fn last_step(&self) -> usize {
        self.round.as_ref().map_or(0, |round| round.game.moves().len())
    }

    /// The player's, or between two people either's. After the last comes the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let (review, you) = (self.review.as_ref()?, self.round.as_ref()?.players.you());
        let is_mine = |&step: &usize| you.is_none_or(|you| review.game.mover(step) == you);
        let mut mine = (0..self.last_step()).filter(is_mine).filter(|&it| review.is_mistake(it));
        if self.is_summary {
            return mine.next();
        }
        mine.clone().find(|&step| step > self.step).or(mine.find(|&step| step < self.step))
    }

    pub(super) fn turn(&mut self, turning: Turning) {
        let step = match turning {
            Turning::Back => self.step.saturating_sub(1),
            // The summary shows the turning point, and the first step on explains it.
            Turning::On if self.is_summary => self.step,
            Turning::On => self.step + 1,
            Turning::ToMistake => self.next_mistake().unwrap_or(self.step),
            Turning::To(step) => step,
        };
        self.is_summary = false;
        self.go_to(step.min(self.last_step()));
    }

    fn go_to(&mut self, step: usize) {
        (self.step, self.comment) = (step, self.review.as_ref().map(|it| it.comment(step)));
    }

    /// The round's end needs no view of its own.
    pub(super) fn view(&self) -> Option<BoardView> {
        let ((review, step), comment) = (self.open()?, self.comment()?);
        let (mut game, played) = (review.game.clone(), *review.game.moves().get(step)?);
        game.truncate(step);
        Some(BoardView {
            last_move: None,
            // They come with the sentence that explains them.
            signs: if self.is_summary { Vec::new() } else { comment.signs().to_vec() },
            played: Some(played),
            better: comment.mistake().map(|mistake| mistake.best.mv),
            verdicts: review.analysis(step).moves.clone(),
            ..BoardView::of(&game)
        })
    }
}

fn toggle(mut commands: Commands, reviewing: Res<Reviewing>) {
    if reviewing.is_on() { commands.trigger(EndReview) } else { commands.trigger(ReviewRound) }
}

fn start_review(_: On<ReviewRound>, rounds: Res<Rounds>, mut reviewing: ResMut<Reviewing>) {
    let round = rounds.round();
    if round.outcome().is_some() && rounds.attempt().is_none() || rounds.is_looking() {
        let reviewer = Some(Reviewer::new(round.game.clone()));
        *reviewing = Reviewing { round: Some(round.clone()), reviewer, ..default() };
    }
}

fn end_review(_: On<EndReview>, mut commands: Commands, mut reviewing: ResMut<Reviewing>) {
    *reviewing = default();
    commands.trigger(StopLooking);
}

fn try_from_here(_: On<TryFromHere>, mut commands: Commands, reviewing: Res<Reviewing>) {
    if let Some((_, step)) = reviewing.open() {
        commands.trigger(TryAgain(step));
    }
}

pub fn work_out_review(
    rounds: Res<Rounds>,
    thinking: ThinkingTime,
    mut reviewing: ResMut<Reviewing>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if reviewing.round.as_ref().is_some_and(|round| round != rounds.round()) {
        *reviewing = default();
    }
    let Reviewing { reviewer, review, step, is_summary, .. } = &mut *reviewing;
    if let Some(done) = reviewer.take_if(|it| thinking.work(|| it.step())) {
        *step = review.insert(done.finish()).game.moves().len();
        *is_summary = true;
    } else if let Some(review) = review.as_mut().filter(|it| it.unsure_near(*step).is_some()) {
        thinking.work(|| review.look_closer(*step));
    } else if reviewer.is_none() {
        return;
    }
    redraw.write(RequestRedraw);
    if let Some(review) = review {
        // A closer look can clear the move that seemed to be the turning point.
        let is_astray = *is_summary && !review.is_mistake(*step);
        let summary = || review.turning_point().unwrap_or(review.game.moves().len());
        let step = if is_astray { summary() } else { *step };
        reviewing.go_to(step);
    }
}
