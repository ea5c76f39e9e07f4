//! Opening and closing a puzzle, and judging each move. A wrong one is answered, shown and taken
//! back.

use std::time::Duration;

use bevy::window::RequestRedraw;

use super::attempt::Attempt;
use super::requests::{BeginPuzzle, FindPuzzle};
use crate::app::activities::hint::AskForHint;
use crate::app::activities::navigation::{Activity, PushActivity, is_closed};
use crate::app::activities::requests::PlayLocally;
use crate::app::activities::thinking::ThinkingTime;
use crate::app::board::{Cheer, Sound, Speaker};
use crate::app::game::{MarkPlaced, Mover, PlaceMark, ShowRound};
use crate::app::prelude::*;
use crate::app::screen::{ChooseGame, ReviewBoard};
use crate::app::storage::Journal;
use crate::app::ui::input::{Input, handle_keys, take_next_input};
use crate::engine::Thinker;
use crate::engine::puzzle::Judgement;
use crate::journal::{Source, Task, keys};
use crate::rules::Outcome;

const JUDGE_AFTER: Duration = Duration::from_millis(400);
const REFUTATION_SHOWN_FOR: Duration = Duration::from_millis(2200);

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Puzzle);
    let close = close.run_if(resource_exists::<Attempt>).run_if(is_closed(Activity::Puzzle));
    let end_refutation = end_refutation.run_if(is_on()).after(take_next_input).before(handle_keys);
    app.add_observer(open)
        .add_observer(record_move.run_if(is_on()))
        .add_observer(note_hint.run_if(is_on()))
        .add_observer(note_review.run_if(is_on()))
        .add_observer(choose_game.run_if(is_on()))
        // After the room, if any, over which the puzzle was opened.
        .add_systems(PostStartup, reopen)
        .add_systems(PreUpdate, end_refutation.in_set(Step::Listen))
        .add_systems(PreUpdate, (close, judge.run_if(is_on())).in_set(Step::Think));
}

fn open(begin: On<BeginPuzzle>, mut commands: Commands, mut journal: ResMut<Journal>) {
    journal.set_bookmark(keys::OPEN_PUZZLE, Some(begin.0.clone()));
    commands.insert_resource(Attempt::new(begin.0.clone()));
    commands.trigger(PushActivity(Activity::Puzzle));
}

/// A restart comes back to the puzzle that was open. For one that was opened as today's,
/// that means the new day's.
fn reopen(mut commands: Commands, mut journal: ResMut<Journal>) {
    match journal.bookmark(keys::OPEN_PUZZLE) {
        Some(Task { source: Source::Daily(day), puzzle }) if day != journal.today() => {
            journal.set_bookmark(keys::OPEN_PUZZLE, None);
            commands.trigger(FindPuzzle::DailyIn(puzzle.game.variant()));
        }
        Some(task) => commands.trigger(BeginPuzzle(task)),
        None => {}
    }
}

fn close(mut commands: Commands, mut journal: ResMut<Journal>) {
    journal.set_bookmark(keys::OPEN_PUZZLE, None);
    commands.remove_resource::<Attempt>();
}

fn choose_game(choice: On<ChooseGame>, mut commands: Commands) {
    commands.trigger(PlayLocally::Game(choice.0));
}

fn note_hint(_: On<AskForHint>, mut attempt: ResMut<Attempt>, mut journal: ResMut<Journal>) {
    attempt.rejection = None;
    attempt.miss(&mut journal);
}

/// A review shows the solution, as a hint does.
fn note_review(_: On<ReviewBoard>, attempt: Res<Attempt>, mut journal: ResMut<Journal>) {
    attempt.miss(&mut journal);
}

fn record_move(
    placed: On<MarkPlaced>,
    mut commands: Commands,
    mut attempt: ResMut<Attempt>,
    mut journal: ResMut<Journal>,
) {
    attempt.rejection = None;
    if attempt.game.play(placed.mv).is_ok() && attempt.task.puzzle.is_met_by(&attempt.game) {
        attempt.solve(&mut journal);
        // The board cheers a win by itself.
        if attempt.game.outcome() == Some(Outcome::Draw) {
            commands.trigger(Cheer(attempt.task.puzzle.side()));
        }
    }
}

fn judge(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut thinking: ThinkingTime,
    mut attempt: ResMut<Attempt>,
    mut journal: ResMut<Journal>,
    mut speaker: Speaker,
    mut requests: MessageWriter<PlaceMark>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !attempt.awaits_judgement() {
        return;
    }
    let Some(slice) = thinking.slice(attempt.game.variant()) else { return };
    redraw.write(RequestRedraw);
    let (mut game, now) = (attempt.game.clone(), time.elapsed());
    let start = || (Thinker::coach(game.position()), now + JUDGE_AFTER);
    let (thinker, judge_at) = attempt.search.get_or_insert_with(start);
    if !slice.work(|| thinker.step()) || now < *judge_at {
        return;
    }
    let replies = thinker.answer();
    attempt.search = None;

    let judgement = attempt.judge(&replies);
    let length_before = game.moves().len() - 1;
    match &judgement {
        Judgement::Right(answer) => {
            requests.write(PlaceMark(answer.mv, Mover::Program));
            return;
        }
        Judgement::Solved => {
            attempt.solve(&mut journal);
            commands.trigger(Cheer(attempt.task.puzzle.side()));
            return;
        }
        Judgement::Wrong(answer) => {
            if let Some(answer) = answer {
                _ = game.play(answer.mv);
            }
            attempt.miss(&mut journal);
            speaker.play(Sound::Refused);
        }
        Judgement::Unproven | Judgement::OtherIdea => {}
    }
    attempt.game.truncate(length_before);
    attempt.rejection = Some(judgement);
    attempt.refutation = Some((game, now + REFUTATION_SHOWN_FOR));
}

/// A press puts the puzzle back before it is acted on, so that none is lost while the board shows
/// why a move was wrong.
fn end_refutation(
    mut inputs: MessageReader<Input>,
    time: Res<Time<Real>>,
    mut attempt: ResMut<Attempt>,
    mut game: ShowRound,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_press =
        |it: &&Input| matches!(it, Input::Press { .. } | Input::Key(_) | Input::Activate(_));
    let is_pressed = inputs.read().filter(is_press).count() > 0;
    let Some((_, until)) = attempt.refutation else { return };
    redraw.write(RequestRedraw);
    if is_pressed || time.elapsed() >= until {
        attempt.refutation = None;
        game.show(&attempt.game.clone().into(), attempt.sides());
    }
}
