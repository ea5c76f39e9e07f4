//! Limits how many wrong short codes an address may try. A right one costs nothing.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::ClientIp;
use crate::room::Refusal;
use crate::server::lock;

const HOUR: Duration = Duration::from_hours(1);

/// The other limits use `governor`, which cannot give back what it has counted.
pub struct Guesses {
    /// How long it takes to earn one back.
    cost: Duration,
    /// When each address will have all of an hour's guesses again.
    whole_at: Mutex<HashMap<ClientIp, Instant>>,
}

impl Guesses {
    pub fn new(an_hour: NonZeroU32) -> Self {
        Self { cost: HOUR / an_hour.get(), whole_at: Mutex::default() }
    }

    /// Counts a guess before it is looked up, so that many at once cannot pass the limit.
    pub fn take(&self, client: ClientIp) -> Result<(), Refusal> {
        let (now, mut all) = (Instant::now(), lock(&self.whole_at));
        // Forgets idle clients now and then, so that the table cannot grow for ever.
        if rand::random_ratio(1, 1000) {
            all.retain(|_, whole_at| *whole_at > now);
        }
        let whole_at = all.entry(client).or_insert(now);
        let after = now.max(*whole_at) + self.cost;
        if after > now + HOUR {
            return Err(Refusal::TooManyGuesses);
        }
        *whole_at = after;
        Ok(())
    }

    pub fn give_back(&self, client: ClientIp) {
        if let Some(whole_at) = lock(&self.whole_at).get_mut(&client) {
            *whole_at = whole_at.checked_sub(self.cost).unwrap_or(*whole_at);
        }
    }
}
