//! The rooms that one connection follows. A follower holds a seat in each, and is in none.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::subscription::Subscription;
use super::{OpenRoom, Rooms};
use crate::room::{Character, Claim, Code, MAX_FOLLOWED, Order, Refusal, ToClient};
use crate::server::store::Fingerprint;

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(1);

pub struct Follower {
    listener: Arc<Notify>,
    followed: Vec<(Subscription, Fingerprint)>,
    /// The rooms that are still to be opened. One that the store cannot give stays here, so that it
    /// does not cost the connection its other rooms.
    wanted: Vec<(Code, Fingerprint)>,
    next_try: Instant,
    retry_delay: Duration,
}

impl Follower {
    pub fn new() -> Self {
        let (listener, followed, wanted) = Default::default();
        Self { listener, followed, wanted, next_try: Instant::now(), retry_delay: FIRST_RETRY }
    }

    /// Returns a message for each room that will not be followed.
    pub async fn follow(&mut self, rooms: &Rooms, claims: Vec<Claim>) -> Vec<ToClient> {
        let mut refusals = Vec::new();
        for Claim { code, secret } in claims {
            self.unfollow(&code);
            if self.followed.len() + self.wanted.len() < MAX_FOLLOWED {
                self.wanted.push((code, Fingerprint::of(&secret)));
            } else {
                refusals.push(ToClient::Unfollowed { code, why: Refusal::TooManyFollowed });
            }
        }
        refusals.extend(self.open_wanted(rooms).await);
        refusals
    }

    pub fn unfollow(&mut self, code: &Code) {
        self.followed.retain(|(subscription, _)| subscription.room.code != *code);
        self.wanted.retain(|(wanted, _)| wanted != code);
    }

    pub fn is_retry_due(&self) -> bool {
        !self.wanted.is_empty() && self.next_try <= Instant::now()
    }

    pub async fn open_wanted(&mut self, rooms: &Rooms) -> Vec<ToClient> {
        let wanted = mem::take(&mut self.wanted);
        let found = join_all(wanted.iter().map(|(code, who)| open(rooms, code, *who))).await;
        let mut refusals = Vec::new();
        self.followed.reserve_exact(found.len());
        for ((code, who), found) in wanted.into_iter().zip(found) {
            match found {
                Ok(room) => {
                    self.followed.push((Subscription::new(room, self.listener.clone()), who));
                }
                Err(Refusal::Unavailable) => self.wanted.push((code, who)),
                Err(why) => refusals.push(ToClient::Unfollowed { code, why }),
            }
        }
        self.next_try = Instant::now() + self.retry_delay;
        let longer = LONGEST_RETRY.min(self.retry_delay * 2);
        self.retry_delay = if self.wanted.is_empty() { FIRST_RETRY } else { longer };
        refusals
    }

    /// Cancel safe. Waits until a room has changed, and returns the message that says so.
    pub async fn next_message(&mut self) -> ToClient {
        loop {
            match self.followed.iter().position(|(it, _)| it.has_changed()) {
                Some(index) => return self.take_message(index),
                None => self.listener.notified().await,
            }
        }
    }

    pub async fn apply(&mut self, code: &Code, order: Order) -> Result<(), Refusal> {
        let (subscription, who) = self.find(code)?;
        let result = subscription.room.apply(*who, order).await;
        if result == Err(Refusal::Stale) {
            subscription.mark_unseen();
        }
        result
    }

    pub async fn set_character(&mut self, code: &Code, it: Character) -> Result<(), Refusal> {
        let (subscription, who) = self.find(code)?;
        subscription.room.change(|record| record.set_character(*who, it)).await
    }

    pub async fn leave(&mut self, code: &Code) -> Result<(), Refusal> {
        let (subscription, who) = self.find(code)?;
        subscription.room.change(|record| record.leave(*who)).await
    }

    fn find(&mut self, code: &Code) -> Result<&mut (Subscription, Fingerprint), Refusal> {
        if self.wanted.iter().any(|(wanted, _)| wanted == code) {
            return Err(Refusal::Unavailable);
        }
        self.followed.iter_mut().find(|(it, _)| it.room.code == *code).ok_or(Refusal::NoSeat)
    }

    /// A room that has been sent goes to the back, so that a busy one cannot hold up the others.
    fn take_message(&mut self, index: usize) -> ToClient {
        let (mut subscription, who) = self.followed.remove(index);
        subscription.mark_seen();
        let open = subscription.room.clone();
        let (code, state) = (open.code.clone(), open.state());
        let (is_gone, seat, here) = (state.is_gone, state.record.seat_of(who), state.here);
        let room = Box::new(state.record.room.clone());
        drop(state);
        match seat {
            _ if is_gone => ToClient::Unfollowed { code, why: Refusal::NoSuchRoom },
            None => ToClient::Unfollowed { code, why: Refusal::NoSeat },
            Some(seat) => {
                self.followed.push((subscription, who));
                ToClient::Followed { code, seat, here, now: room.clock().map(|_| open.now()), room }
            }
        }
    }
}

async fn open(rooms: &Rooms, code: &Code, who: Fingerprint) -> Result<Arc<OpenRoom>, Refusal> {
    let room = rooms.find(code).await?;
    room.state().record.seat_of(who).ok_or(Refusal::NoSeat)?;
    // A store that can only be read still shows the room, and the timekeeper tries again.
    let _ = room.keep_time().await;
    Ok(room)
}
