//! A room's clock. It holds a deadline and does not tick: the time is passed in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Mark, PerMark, Round};

/// Milliseconds since 1970, by the server's clock.
pub type ServerTime = u64;

/// So much of each turn is not counted, since the network took it and not the player.
const FORGIVEN_MS: u64 = 200;
/// A move that was made in time may arrive this long after the deadline.
const LATE_MS: u64 = 500;
/// A turn that begins again lasts at least this long, so that its player can connect again.
const RECONNECT_MS: u64 = 10_000;
/// In a party, the time for a first move, unless the whole round has less.
const FIRST_MOVE_MS: u32 = 20_000;

/// What an invitation asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeControl {
    /// What each side has at the start of a round.
    pub seconds: u16,
    /// The seconds that a move adds.
    pub added: u8,
}

impl TimeControl {
    pub const ONE_PLUS_ONE: Self = Self { seconds: 60, added: 1 };
    pub const THREE_PLUS_TWO: Self = Self { seconds: 180, added: 2 };

    /// Whether a server makes a room with it.
    pub fn is_allowed(self) -> bool {
        (1..=3600).contains(&self.seconds) && self.added <= 60
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// In milliseconds. For the side that is running, as it was when the turn began.
    left: PerMark<u32>,
    running: Option<TimedTurn>,
    /// The milliseconds for each side's first move, which are not taken from `left`. Without it,
    /// first moves have no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_move: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TimedTurn {
    side: Mark,
    since: ServerTime,
    deadline: ServerTime,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        let full = u32::from(control.seconds) * 1000;
        Self { control, left: PerMark { x: full, o: full }, running: None, first_move: None }
    }

    /// A clock that runs from now on, with a limit on each side's first move.
    pub(super) fn started(control: TimeControl, round: &Round, now: ServerTime) -> Self {
        let mut clock = Self::new(control);
        clock.first_move = Some(clock.left.x.min(FIRST_MOVE_MS));
        clock.start(round, now);
        clock
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// Whose time is passing. Nobody's is after the end or, outside a party, until both have moved.
    pub fn running(&self) -> Option<Mark> {
        self.running.map(|turn| turn.side)
    }

    pub fn left(&self, side: Mark, now: ServerTime) -> Duration {
        Duration::from_millis(self.left_ms(side, now).into())
    }

    /// When the running side's turn began.
    pub fn since(&self) -> Option<ServerTime> {
        self.running.map(|turn| turn.since)
    }

    /// When the running side loses, which is a moment after its time shows nothing.
    pub fn runs_out_at(&self) -> Option<ServerTime> {
        self.running.map(|turn| turn.deadline.saturating_add(LATE_MS))
    }

    fn left_ms(&self, side: Mark, now: ServerTime) -> u32 {
        let turn = self.running.filter(|turn| turn.side == side);
        let to_deadline = turn.and_then(|it| it.deadline.saturating_sub(now).try_into().ok());
        self.left[side].min(to_deadline.unwrap_or(u32::MAX))
    }

    /// Ends the turn, because the board has changed to `round`. Only a move earns time.
    pub(super) fn stop(&mut self, round: &Round, now: ServerTime, has_moved: bool) {
        let was_first_move = has_moved && round.game.moves().len() <= 2;
        if let Some(side) = self.running().filter(|_| !was_first_move) {
            let earned = if has_moved { u32::from(self.control.added) * 1000 } else { 0 };
            let left = self.left_ms(side, now.saturating_sub(FORGIVEN_MS));
            self.left[side] = left.saturating_add(earned);
        }
        self.running = None;
    }

    /// Stops with no time left for the side that was running, which it returns.
    pub(super) fn run_out(&mut self) -> Option<Mark> {
        let side = self.running.take()?.side;
        self.left[side] = 0;
        Some(side)
    }

    /// Begins the turn of the side to move, if it has a limit.
    pub(super) fn start(&mut self, round: &Round, now: ServerTime) {
        self.running = self.turn(round, now, 0);
    }

    /// Gives back all that the running side has used of this turn.
    pub(super) fn restart_turn(&mut self, round: &Round, now: ServerTime) {
        self.running = self.running.and(self.turn(round, now, RECONNECT_MS));
    }

    fn turn(&self, round: &Round, now: ServerTime, at_least_ms: u64) -> Option<TimedTurn> {
        let side = round.turn()?;
        let limit = if round.game.moves().len() < 2 { self.first_move? } else { self.left[side] };
        let length = u64::from(limit).max(at_least_ms);
        Some(TimedTurn { side, since: now, deadline: now.saturating_add(length) })
    }
}
