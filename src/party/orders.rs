//! How a party applies an order.

use super::guest::Guest;
use super::{GuestId, Order, Party, Phase};
use crate::room::{Refusal, ServerTime};

/// Whose connection it is. A host who plays is a guest too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    pub is_host: bool,
    pub guest: Option<GuestId>,
}

impl Party {
    /// A refused order changes nothing. Returns the guest that the host has become, if any.
    pub fn apply(
        &mut self,
        by: Role,
        order: Order,
        random: u8,
        now: ServerTime,
    ) -> Result<Option<GuestId>, Refusal> {
        let is_now =
            |number, phases: &[Phase]| number == self.number && phases.contains(&self.phase);
        match (order, by.guest) {
            (Order::Pause { paused }, Some(id)) => self.set_paused(id, paused),
            _ if !by.is_host => return Err(Refusal::NotHost),
            (Order::Set { settings }, _)
                if self.phase == Phase::Lobby && settings.are_allowed() =>
            {
                self.settings = settings;
            }
            (Order::Play { playing: true }, None) => return self.add_guest(random, now).map(Some),
            (Order::Play { playing: false }, None) => {}
            (Order::Play { playing: false }, Some(id)) if self.phase == Phase::Lobby => {
                self.remove(id)
            }
            (Order::Play { playing }, Some(id)) => self.set_paused(id, !playing),
            (Order::Remove { guest }, _) => self.remove(guest),
            (Order::Door { open }, _) => self.door_open = open,
            (Order::Start { number }, _)
                if is_now(number, &[Phase::Lobby]) && self.guests.len() >= 2 =>
            {
                self.phase = Phase::Playing;
                self.until = Some(now.saturating_add(u64::from(self.settings.seconds) * 1000));
            }
            (Order::End { number }, _) if is_now(number, &[Phase::Playing, Phase::LastRounds]) => {
                self.end();
            }
            (Order::Again { number }, _) if is_now(number, &[Phase::Ended]) => self.reset(now),
            _ => return Err(Refusal::NotNow),
        }
        Ok(None)
    }

    pub fn set_paused(&mut self, id: GuestId, paused: bool) {
        if let Some(guest) = self.guest_mut(id) {
            guest.paused = paused;
        }
    }

    /// Their round stays until its room has ended, since points come only from rooms.
    fn remove(&mut self, id: GuestId) {
        self.guests.retain(|guest| guest.id != id);
    }

    /// Whoever had walked away stays paused, or the first round would wait for them again.
    fn reset(&mut self, now: ServerTime) {
        (self.phase, self.number) = (Phase::Lobby, self.number.saturating_add(1));
        for guest in &mut self.guests {
            *guest = Guest { paused: guest.paused, ..Guest::new(guest.id, guest.character, now) };
        }
    }
}
