//! When a client connects again, and what it reports meanwhile.

use std::mem;
use std::time::Duration;

use super::{ClientEvent, TlsFailure};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cause {
    #[default]
    Network,
    Tls(TlsFailure),
    Crowded,
}

#[derive(Clone, Debug, Default)]
pub struct Retries {
    /// Why the present connection is failing.
    pub cause: Cause,
    /// Connections that have failed or closed since a room last arrived.
    failures: u32,
    reported: Option<Cause>,
}

impl Retries {
    pub fn succeed(&mut self) {
        *self = Self::default();
    }

    /// Returns an event if the cause is new, and the delay before the next attempt. That stays short
    /// while a clock runs, since a server that is back waits only so long for the player.
    pub fn fail(&mut self, is_urgent: bool) -> (Option<ClientEvent>, Duration) {
        self.failures = self.failures.saturating_add(1);
        let delay_ms = match self.failures {
            failures @ ..=4 => 125 << failures,
            100.. if !is_urgent => 20_000,
            _ => 3000,
        };
        let cause = mem::take(&mut self.cause);
        let is_new = self.reported.replace(cause) != Some(cause);
        let event = match cause {
            Cause::Network => ClientEvent::Lost,
            Cause::Tls(why) => ClientEvent::TlsFailed(why),
            Cause::Crowded => ClientEvent::Crowded,
        };
        (is_new.then_some(event), Duration::from_millis(delay_ms))
    }
}
