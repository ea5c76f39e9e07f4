//! The events that a review answers, and the coach's work in it.

use bevy::window::RequestRedraw;

use super::demonstration::Demonstration;
use super::state::{ReviewStep, Reviewing};
use crate::app::activities::navigation::Activity;
use crate::app::activities::thinking::ThinkingTime;
use crate::app::game::MarkPlaced;
use crate::app::prelude::*;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Review);
    app.add_observer(step)
        .add_observer(show_me)
        .add_observer(switch_numbers)
        .add_observer(try_move.run_if(is_on()))
        .add_systems(PreUpdate, think.run_if(is_on()).in_set(Step::Think));
}

/// Plays out what a mistake allowed, or the win that it missed.
#[derive(Event, Clone)]
pub struct ShowMe;

#[derive(Event, Clone)]
pub struct SwitchNumbers;

fn step(step: On<ReviewStep>, mut reviewing: ResMut<Reviewing>) {
    reviewing.go(*step);
}

fn show_me(_: On<ShowMe>, time: Res<Time<Real>>, mut reviewing: ResMut<Reviewing>) {
    let (Some(mistake), Some(played)) = (reviewing.mistake(), reviewing.played_next()) else {
        return;
    };
    let (is_missed_win, mut game) = (mistake.missed_a_win(), reviewing.game());
    if game.play(if is_missed_win { mistake.best.mv } else { played }).is_ok() {
        reviewing.demonstration = Some(Demonstration::new(game, is_missed_win, time.elapsed()));
        reviewing.summary = None;
    }
}

fn switch_numbers(_: On<SwitchNumbers>, mut reviewing: ResMut<Reviewing>) {
    reviewing.shows_numbers = !reviewing.shows_numbers;
    (reviewing.summary, reviewing.demonstration) = (None, None);
}

fn try_move(placed: On<MarkPlaced>, mut reviewing: ResMut<Reviewing>) {
    reviewing.play(placed.mv);
}

fn think(
    time: Res<Time<Real>>,
    mut thinking: ThinkingTime,
    mut reviewing: ResMut<Reviewing>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(slice) = thinking.slice(reviewing.round.game.variant()) else { return };
    let is_demonstrating = reviewing.demonstration.is_some();
    reviewing.demonstration.take_if(|it| it.advance(time.elapsed(), slice));
    if is_demonstrating || reviewing.think(slice) {
        redraw.write(RequestRedraw);
    }
}
