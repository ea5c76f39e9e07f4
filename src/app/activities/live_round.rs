//! Showing a round that a server holds: its moves, its score and its clocks. The server keeps the
//! time and ends the round.

use std::time::Duration;

use accesskit::Role;
use bevy::ecs::system::SystemParam;

use crate::app::board::{Sound, Speaker};
use crate::app::game::{Mover, PlaceMark, ShowRound, Sides};
use crate::app::prelude::*;
use crate::app::screen::ClockFace;
use crate::journal::Score;
use crate::room::{Code, Room, ServerTime, Tally};
use crate::rules::PerMark;

/// The server's time as it last said, and the app's own running time when that arrived.
#[derive(Clone, Copy, Default)]
pub struct ServerClock(Option<(ServerTime, Duration)>);

impl ServerClock {
    /// `age` is how long the message has waited for a frame.
    pub fn new(now: Option<ServerTime>, time: &Time<Real>, age: Duration) -> Self {
        Self(now.map(|now| (now, time.elapsed().saturating_sub(age))))
    }

    /// By the time that has passed since the server spoke, and never by this device's date.
    pub fn now(self, time: &Time<Real>) -> Option<ServerTime> {
        let (then, arrived) = self.0?;
        Some(then.saturating_add(time.elapsed().saturating_sub(arrived).as_millis() as u64))
    }
}

/// A room's two clocks at one moment.
#[derive(Clone, Copy)]
pub struct Clocks {
    pub faces: PerMark<ClockFace>,
    /// How long it is until the running one's digits change.
    pub next_change: Option<Duration>,
}

impl Clocks {
    /// Without the server's time, a clock stands at what it had when its turn began.
    pub fn of(room: &Room, now: Option<ServerTime>) -> Option<Self> {
        let clock = room.clock()?;
        let running = clock.running().filter(|_| now.is_some());
        let left = |mark| clock.left(mark, now.or(clock.since()).unwrap_or_default());
        let face = |mark| ClockFace::new(left(mark), running == Some(mark));
        let next_change = running.and_then(|mark| ClockFace::next_change(left(mark)));
        Some(Self { faces: PerMark { x: face(Mark::X), o: face(Mark::O) }, next_change })
    }
}

pub fn score(room: Option<&Room>, side: Mark) -> Score {
    let Tally { wins, ties } = room.map(Room::score).unwrap_or_default();
    Score { wins: wins[side], ties, losses: wins[!side] }
}

#[derive(SystemParam)]
pub struct ShowLiveRound<'w> {
    game: ShowRound<'w>,
    requests: MessageWriter<'w, PlaceMark>,
}

impl ShowLiveRound<'_> {
    /// If the room was on the screen already, another's move is placed like any other, so that it is
    /// heard and announced.
    pub fn show(&mut self, mut round: Round, sides: Sides, was_on_screen: bool) {
        if let Some(mv) = added_move(self.game.current(), &round).filter(|_| was_on_screen) {
            self.requests.write(PlaceMark(mv, Mover::Program));
            round = self.game.current().clone();
        }
        self.game.show(&round, sides);
    }
}

/// The one move that leads from `before` to `after`, if there is one.
fn added_move(before: &Round, after: &Round) -> Option<Move> {
    let mv = *after.game.moves().last()?;
    let mut expected = before.clone();
    (expected.play(mv).is_ok() && expected == *after).then_some(mv)
}

#[derive(Component)]
pub struct SpokenWarning;

/// Tells a screen reader of the last seconds. It belongs in the status.
pub fn spoken_warning() -> impl Bundle {
    (SpokenWarning, Node { width: px(1), height: px(1), ..overlay() }, live(Role::Log))
}

#[derive(SystemParam)]
pub struct LastSeconds<'w, 's> {
    speaker: Speaker<'w, 's>,
    warning: Single<'w, 's, &'static mut Spoken, With<SpokenWarning>>,
    last_tick: Local<'s, Option<u32>>,
    warned_in: Local<'s, Option<(Code, u32)>>,
}

impl LastSeconds<'_, '_> {
    /// Each of the player's last seconds ticks. The words are spoken once a round, although every
    /// move may lift the clock out of those seconds again.
    pub fn warn(&mut self, code: &Code, room: &Room, own_face: Option<ClockFace>) {
        let is_ticking = |it: &ClockFace| it.is_running && it.is_low() && it.seconds > 0;
        let tick = own_face.filter(is_ticking).map(|it| it.seconds);
        if std::mem::replace(&mut *self.last_tick, tick) != tick && tick.is_some() {
            self.speaker.play(Sound::Tick);
        }
        let round = Some((code.clone(), room.round_number()));
        if *self.warned_in != round {
            self.warning.set_if_neq(Spoken(tick.map_or(default(), |_| phrase!("clock-is-low"))));
            if tick.is_some() {
                *self.warned_in = round;
            }
        }
    }
}
