//! Moves that a review plays beside the round: to show what a mistake meant, or to answer a try.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Reviewing, Turning};
use crate::{
    app::{board::BoardView, game::PlaceMark, players::ThinkingTime},
    engine::{Hint, Rated, Sign, Thinker, Value},
    rules::{Game, Mark, Move},
};

/// Between two moves that are shown, and three times that before it comes back.
const PACE: Duration = Duration::from_millis(900);
const ANSWER_AFTER: Duration = Duration::from_millis(400);
/// So many moves are shown after a mistake, unless a forced end is no further than `NEAR_END`.
const SHOWN: u8 = 3;
const NEAR_END: u8 = 17;

pub fn plugin(app: &mut App) {
    app.init_resource::<Detouring>().add_observer(show_me).add_observer(turn);
}

#[derive(Event, Clone)]
pub struct ShowMe;

#[derive(Resource, Default)]
pub struct Detouring(pub Option<Detour>);

pub struct Detour {
    pub purpose: Purpose,
    /// The coach's last move.
    pub answer: Option<Hint>,
    game: Game,
    /// How many more moves the coach makes.
    left: u8,
    thinker: Thinker,
    next_at: Duration,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Punishment,
    MissedWin,
    /// Whose it is, and what it is worth once that is known.
    Try(Mark, Option<Rated>),
}

impl Detour {
    fn new(
        purpose: Purpose,
        mut game: Game,
        mv: Move,
        left: u8,
        next_at: Duration,
    ) -> Option<Self> {
        game.play(mv).ok()?;
        Some(Self {
            purpose,
            answer: None,
            thinker: Thinker::coach(game.position()),
            game,
            left,
            next_at,
        })
    }

    pub(super) fn view(&self) -> BoardView {
        let signs = self.answer.as_ref().map(|answer| answer.signs.clone());
        let signs = signs.unwrap_or_else(|| Sign::winning_lines(self.game.position()));
        BoardView { signs, ..BoardView::of(&self.game) }
    }

    /// Makes the move that the thinker has found.
    fn advance(&mut self, now: Duration) {
        let (position, replies) = (self.game.position(), self.thinker.answer());
        let to_end = replies.choice.and_then(|best| best.value).and_then(Value::plies);
        self.left = match (&mut self.purpose, to_end) {
            (Purpose::Try(_, rated), _) => {
                *rated =
                    self.game.moves().last().map(|&mv| Rated::by_replies(mv, position, &replies));
                0
            }
            (_, Some(plies @ ..=NEAR_END)) => plies - 1,
            _ => self.left - 1,
        };
        self.answer = Hint::new(position, &replies);
        if self.answer.as_ref().is_none_or(|answer| self.game.play(answer.mv).is_err()) {
            self.left = 0;
        }
        self.thinker = Thinker::coach(self.game.position());
        self.next_at = now + PACE * if self.left == 0 { 3 } else { 1 };
    }
}

/// The round up to the review's step.
fn so_far(reviewing: &Reviewing) -> Option<Game> {
    let (review, step) = reviewing.open()?;
    let mut game = review.game.clone();
    game.truncate(step);
    Some(game)
}

fn show_me(
    _: On<ShowMe>,
    time: Res<Time<Real>>,
    mut reviewing: ResMut<Reviewing>,
    mut detouring: ResMut<Detouring>,
) {
    reviewing.is_summary = false;
    detouring.0 = so_far(&reviewing).and_then(|game| {
        let (mistake, (review, step)) = (reviewing.comment()?.mistake()?, reviewing.open()?);
        let (purpose, mv) = if mistake.missed_a_win() {
            (Purpose::MissedWin, mistake.best.mv)
        } else {
            (Purpose::Punishment, review.game.moves()[step])
        };
        Detour::new(purpose, game, mv, SHOWN, time.elapsed() + PACE)
    });
}

/// From a detour, a step back only returns to the move that it left.
fn turn(turning: On<Turning>, mut reviewing: ResMut<Reviewing>, mut detouring: ResMut<Detouring>) {
    if detouring.0.take().is_none() || *turning != Turning::Back {
        reviewing.turn(*turning);
    }
}

pub fn follow_detour(
    mut tries: MessageReader<PlaceMark>,
    (time, thinking): (Res<Time<Real>>, ThinkingTime),
    mut reviewing: ResMut<Reviewing>,
    mut detouring: ResMut<Detouring>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    detouring.0.take_if(|_| reviewing.open().is_none());
    for &PlaceMark(mv, _) in tries.read() {
        let game = detouring.0.as_ref().map(|detour| detour.game.clone()).or(so_far(&reviewing));
        let tried = game.and_then(|game| {
            Detour::new(Purpose::Try(game.position().turn(), None), game, mv, 1, now + ANSWER_AFTER)
        });
        if tried.is_some() {
            (detouring.0, reviewing.is_summary) = (tried, false);
        }
    }
    let Some(detour) = &mut detouring.0 else { return };
    match (detour.left, detour.purpose) {
        (0, Purpose::Try(..)) => return,
        (0, _) => _ = detouring.0.take_if(|detour| now >= detour.next_at),
        _ if thinking.work(|| detour.thinker.step()) && now >= detour.next_at => {
            detour.advance(now)
        }
        _ => {}
    }
    redraw.write(RequestRedraw);
}
