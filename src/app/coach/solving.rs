//! Judges each move in a puzzle, and defends. A wrong one is answered, shown and taken back.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::AskForHint;
use crate::{
    app::{
        board::{BoardView, Cheer, Groan},
        game::{Ending, MarkPlaced, Mover, PlaceMark},
        keeping::{BeginPuzzle, MissPuzzle, Rounds, SolvePuzzle, TakeBackTry},
        players::ThinkingTime,
        steps::Step,
    },
    engine::{Sign, Thinker, puzzle::Judgement},
    rules::Game,
};

const JUDGE_AFTER: Duration = Duration::from_millis(400);
const SHOWN_FOR: Duration = Duration::from_millis(2200);

pub fn plugin(app: &mut App) {
    app.init_resource::<Solving>()
        .add_observer(|_: On<BeginPuzzle>, mut solving: ResMut<Solving>| *solving = default())
        .add_observer(|_: On<AskForHint>, mut solving: ResMut<Solving>| solving.refusal = None)
        .add_systems(PreUpdate, judge.in_set(Step::Reply))
        .add_systems(PreUpdate, (end_refusal, cheer_a_saved_tie).after(Step::Check));
}

#[derive(Resource, Default)]
pub struct Solving {
    /// Of the replies to the player's move, and when it may be judged.
    search: Option<(Thinker, Duration)>,
    refusal: Option<Refusal>,
}

/// The puzzle itself is back at once, so that no press is lost while the board shows why.
struct Refusal {
    judgement: Judgement,
    /// With the move and its answer.
    shown: Option<Game>,
    until: Duration,
}

impl Solving {
    /// Why the last move was taken back, until the next one.
    pub fn refusal(&self) -> Option<&Judgement> {
        self.refusal.as_ref().map(|refusal| &refusal.judgement)
    }

    pub(super) fn view(&self) -> Option<BoardView> {
        let game = self.refusal.as_ref()?.shown.as_ref()?;
        let signs = match self.refusal()? {
            Judgement::Wrong(Some(answer)) => answer.signs.clone(),
            _ => Sign::winning_lines(game.position()),
        };
        Some(BoardView { signs, ..BoardView::of(game) })
    }
}

fn judge(
    mut commands: Commands,
    rounds: Res<Rounds>,
    (time, thinking): (Res<Time<Real>>, ThinkingTime),
    mut solving: ResMut<Solving>,
    mut marks: MessageWriter<PlaceMark>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(attempt) = rounds.attempt().filter(|attempt| attempt.awaits_judgement()) else {
        solving.search = None;
        return;
    };
    redraw.write(RequestRedraw);
    let (mut game, now) = (attempt.round.game.clone(), time.elapsed());
    let start = || (Thinker::coach(game.position()), now + JUDGE_AFTER);
    let (thinker, at) = solving.search.get_or_insert_with(start);
    if !thinking.work(|| thinker.step()) || now < *at {
        return;
    }
    let judgement = attempt.task.puzzle.judge(&game, &thinker.answer());
    solving.search = None;
    match &judgement {
        Judgement::Right(answer) => {
            marks.write(PlaceMark(answer.mv, Mover::Computer));
            return;
        }
        Judgement::Solved => {
            commands.trigger(SolvePuzzle);
            return commands.trigger(Cheer(attempt.task.puzzle.side()));
        }
        Judgement::Wrong(answer) => {
            answer.iter().for_each(|answer| _ = game.play(answer.mv));
            commands.trigger(MissPuzzle);
            commands.trigger(Groan);
        }
        Judgement::Unproven => {}
    }
    solving.refusal = Some(Refusal { judgement, shown: Some(game), until: now + SHOWN_FOR });
    commands.trigger(TakeBackTry);
}

fn end_refusal(
    mut presses: MessageReader<PlaceMark>,
    (rounds, time): (Res<Rounds>, Res<Time<Real>>),
    mut solving: ResMut<Solving>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_over = presses.read().count() > 0 || rounds.attempt().is_none();
    solving.refusal.take_if(|_| is_over);
    if let Some(refusal) = solving.refusal.as_mut().filter(|refusal| refusal.shown.is_some()) {
        refusal.shown.take_if(|_| time.elapsed() >= refusal.until);
        redraw.write(RequestRedraw);
    }
}

/// A win is cheered anyway.
fn cheer_a_saved_tie(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    (rounds, ending): (Res<Rounds>, Res<Ending>),
) {
    let has_tied = placed.read().count() > 0 && *ending == Ending::Tie;
    if let Some(attempt) = rounds.attempt().filter(|attempt| attempt.is_solved && has_tied) {
        commands.trigger(Cheer(attempt.task.puzzle.side()));
    }
}
