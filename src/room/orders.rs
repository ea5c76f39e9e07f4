//! How a room applies an order.

use super::{Clock, Command, Offer, Order, Refusal, Request, Room, ServerTime, TimeControl};
use crate::rules::{Mark, Round, Variant};

impl Room {
    /// Whether an order made at this revision may still be applied. It may not once the board has
    /// changed or the same seat has acted, so a late or repeated order changes nothing. It may
    /// after the other player's offer, arrival or departure, so two offers that cross agree.
    pub fn is_current(&self, by: Mark, revision: u64) -> bool {
        let oldest = self.current.changed.max(self.seats[by].acted);
        (oldest..=self.revision).contains(&revision)
    }

    /// A refused order changes nothing. A running clock is left as it is: see [`Self::apply_at`].
    pub fn apply(&mut self, by: Mark, order: Order) -> Result<(), Refusal> {
        if !self.is_current(by, order.revision) {
            return Err(Refusal::Stale);
        }
        let board_changed = self.execute(by, order.command)?;
        self.revision += 1;
        self.seats[by].acted = self.revision;
        if board_changed {
            (self.current.changed, self.offer) = (self.revision, None);
        }
        Ok(())
    }

    /// Applies an order, and keeps the clock in step with the board.
    pub fn apply_at(&mut self, by: Mark, order: Order, now: ServerTime) -> Result<(), Refusal> {
        self.apply(by, order)?;
        if let Some(clock) = self.clock.as_mut().filter(|_| self.current.changed == self.revision) {
            clock.stop(&self.current.round, now, matches!(order.command, Command::Move { .. }));
            clock.start(&self.current.round, now);
        }
        Ok(())
    }

    /// Ends the round if the running side's time has run out, as a lone server would.
    #[cfg(test)]
    pub fn end_on_time(&mut self, now: ServerTime) {
        if self.clock().and_then(|clock| clock.runs_out_at()).is_some_and(|end| now >= end) {
            self.time_out();
        }
    }

    /// The running side loses on time, whatever it had left.
    pub fn time_out(&mut self) {
        if let Some(side) = self.clock.as_mut().and_then(|clock| clock.run_out()) {
            self.current.round.resigned = Some(side);
            self.current.round.timed_out = true;
            self.revision += 1;
            (self.current.changed, self.offer) = (self.revision, None);
        }
    }

    /// Gives back the time of this turn, since its player could not have moved through all of it.
    /// The revision stays, since no order depends on this.
    pub fn restart_turn(&mut self, now: ServerTime) {
        if let Some(clock) = &mut self.clock {
            clock.restart_turn(&self.current.round, now);
        }
    }

    /// Returns whether the board changed.
    fn execute(&mut self, by: Mark, command: Command) -> Result<bool, Refusal> {
        let their_request = self.offer.filter(|offer| offer.by != by).map(|offer| offer.of);
        match (command, their_request) {
            (Command::Move { at }, _) => {
                if self.round().turn() != Some(by) {
                    return Err(Refusal::NotYourTurn);
                }
                self.current.round.game.play(at).map_err(|_| Refusal::IllegalMove)?;
                self.seats[by].settled = true;
            }
            (Command::Resign, _) if self.can_resign(by) => {
                self.current.round.resigned = Some(by);
                self.seats[by].settled = true;
            }
            // Nothing may hold a party's round up, or change it once its points are counted.
            _ if self.in_party => return Err(Refusal::NotNow),
            (Command::TakeBack, _) if !self.can_take_back(by) => return Err(Refusal::NotNow),
            (Command::TakeBack, Some(Request::TakeBack)) => self.take_back(&Mark::ALL),
            (Command::TakeBack, _) if !self.seats[!by].taken => self.take_back(&[by]),
            (Command::TakeBack, _) => return Ok(self.make_offer(by, Request::TakeBack)),
            (Command::Accept, Some(Request::TakeBack)) => self.take_back(&[!by]),
            (Command::Accept, Some(Request::NextRound)) => self.begin_next_round(),
            (Command::NextRound { variant }, _) => return Ok(self.request_next_round(by, variant)),
            (Command::Decline, _) if self.offer.is_some() => {
                if self.offer.take().is_some_and(|offer| offer.of == Request::NextRound) {
                    self.next = self.round().game.variant();
                }
                return Ok(false);
            }
            (Command::SetClock { clock }, _)
                if !self.seats.o.taken && clock.is_none_or(TimeControl::is_allowed) =>
            {
                self.clock = clock.map(|control| Box::new(Clock::new(control)));
                return Ok(false);
            }
            (
                Command::Resign | Command::Accept | Command::Decline | Command::SetClock { .. },
                _,
            ) => {
                return Err(Refusal::NotNow);
            }
        }
        Ok(true)
    }

    /// In a party it is possible before the first move, to spare the other guest the wait.
    pub fn can_resign(&self, by: Mark) -> bool {
        let is_open = self.in_party && self.round().turn().is_some();
        is_open || (self.round().is_under_way() && self.seats[!by].taken)
    }

    fn can_take_back(&self, by: Mark) -> bool {
        self.round().is_under_way() && self.round().before_last_move_of(by).is_some()
    }

    /// Returns `false`, since an offer does not change the board.
    fn make_offer(&mut self, by: Mark, of: Request) -> bool {
        self.offer = Some(Offer { by, of });
        false
    }

    fn take_back(&mut self, askers: &[Mark]) {
        let counts = askers.iter().filter_map(|&mark| self.round().before_last_move_of(mark));
        if let Some(count) = counts.min() {
            self.current.round.game.truncate(count);
        }
    }

    fn request_next_round(&mut self, by: Mark, variant: Variant) -> bool {
        let agrees =
            self.next == variant && self.offer == Some(Offer { by: !by, of: Request::NextRound });
        self.next = variant;
        if self.round().is_under_way() {
            return false;
        }
        if self.round().outcome().is_none() && variant == self.round().game.variant() {
            // That is the round on the board already.
            self.offer = None;
            return false;
        }
        if !agrees && self.seats[!by].taken {
            return self.make_offer(by, Request::NextRound);
        }
        self.begin_next_round();
        true
    }

    /// If nobody has moved in the current round, the next keeps its number and its opener.
    fn begin_next_round(&mut self) {
        let mut opener = self.round().game.opener();
        if self.round().outcome().is_some() {
            self.current.number = self.current.number.saturating_add(1);
            opener = !opener;
        }
        self.earlier = self.score();
        self.current.round = Round::new(self.next, opener);
        if let Some(clock) = &mut self.clock {
            **clock = Clock::new(clock.control());
        }
    }
}
