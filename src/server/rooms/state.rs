//! What a server knows of an open room: the newest stored copy, and who is in it.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use super::Record;
use crate::room::{ServerTime, ToClient};
use crate::rules::{Mark, PerMark};
use crate::server::store::{Fingerprint, Stamp};

/// A turn that begins further ahead than this was timed by a clock that has since been set back.
const MOST_AHEAD_MS: u64 = 5000;
/// Only a player's own server knows whether their move is on its way, so the others leave the end
/// of the round to it. If it has died, they find that out within this time.
const WAIT_FOR_OTHER_SERVER_MS: u64 = 12_000;
/// In a party, a player who is not connected keeps the other waiting for no longer than this. It is
/// enough for a reload on a slow network.
const LONGEST_ABSENCE_MS: u64 = 30_000;

pub struct State {
    pub record: Record,
    /// The store no longer has the room.
    pub is_gone: bool,
    /// One for each connection to this server that is in the room. A follower is not.
    pub members: Vec<Fingerprint>,
    /// Which players are connected, to any server.
    pub here: PerMark<bool>,
    /// When that last changed.
    pub here_since: ServerTime,
    /// Counts the changes. A connection sends only the newest, so a slow client has no queue.
    pub version: u64,
    /// Wakes the members and the followers.
    pub listeners: Vec<Arc<Notify>>,
    /// The start of a turn whose player has lost the server that they were on.
    pub interrupted_turn: Option<ServerTime>,
    /// The greatest stamp that another server has reported, until that has been looked into.
    pub reported: Option<Stamp>,
    /// Whether the timekeeper has the room on its list, or is at work on it.
    pub is_timed: bool,
    /// The `Room` message, serialized once for all members.
    message: Option<Utf8Bytes>,
}

/// What a room's clock calls for.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    GiveTurnBack,
    EndRound,
}

impl State {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            is_gone: false,
            members: Vec::new(),
            here: PerMark::default(),
            here_since: 0,
            version: 1,
            listeners: Vec::new(),
            interrupted_turn: None,
            reported: None,
            is_timed: false,
            message: None,
        }
    }

    /// Takes the store's word. Returns whether anything has changed.
    pub fn set(&mut self, record: Record) -> bool {
        let is_new = self.is_gone || self.record != record;
        (self.record, self.is_gone) = (record, false);
        is_new
    }

    pub fn publish(&mut self) {
        self.version += 1;
        self.message = None;
        self.listeners.iter().for_each(|listener| listener.notify_one());
    }

    pub fn room_message(&mut self, now: impl FnOnce() -> ServerTime) -> Utf8Bytes {
        if let Some(message) = &self.message {
            return message.clone();
        }
        let (room, here) = (Box::new(self.record.room.clone()), self.here);
        let now = room.clock().map(|_| now());
        let message = Utf8Bytes::from(ToClient::Room { room, here, now });
        // A message that tells the time is right only once.
        self.message = now.is_none().then(|| message.clone());
        message
    }

    /// The side whose time is passing.
    pub fn running(&self) -> Option<Mark> {
        self.record.room.clock()?.running().filter(|_| !self.is_gone)
    }

    pub fn interrupt_turn(&mut self) {
        self.interrupted_turn = self.record.room.clock().and_then(|clock| clock.since());
    }

    pub fn due(&self, now: ServerTime, last_outage: ServerTime) -> Option<Due> {
        let (side, clock) = (self.running()?, self.record.room.clock()?);
        let since = clock.since()?;
        let is_ahead = since > now.saturating_add(MOST_AHEAD_MS);
        if since < last_outage || is_ahead || self.interrupted_turn == Some(since) {
            return Some(Due::GiveTurnBack);
        }
        // If both have gone, it was more likely their network than they.
        let is_awaited = self.record.room.is_in_party() && !self.here[side] && self.here[!side];
        if is_awaited && now >= since.max(self.here_since).saturating_add(LONGEST_ABSENCE_MS) {
            return Some(Due::EndRound);
        }
        let is_local = self.record.holders[side].is_some_and(|it| self.members.contains(&it));
        let wait = if self.here[side] && !is_local { WAIT_FOR_OTHER_SERVER_MS } else { 0 };
        (now >= clock.runs_out_at()?.saturating_add(wait)).then_some(Due::EndRound)
    }
}
