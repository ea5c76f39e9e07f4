//! The keys of the stored values. Those under `local/` are never exported.

use std::borrow::Cow;
use std::marker::PhantomData;

use serde::Serialize;

use super::entry::Choice;
use super::score::Point;
use super::trail::{Id, Trail};
use super::values::{FirstMove, Motion, SavedReview, SavedRoom, SavedSeat, Slot, Task, Theme};
use crate::engine::Level;
use crate::engine::puzzle::Puzzle;
use crate::party::Pairing;
use crate::room::{Address, Character, Invitation, Room, Secret};
use crate::rules::Variant;

/// The name of a stored value, together with its type. Each key is merged on its own, so a tab
/// that changes one value cannot undo another tab's change to another.
pub struct Key<T> {
    name: Cow<'static, str>,
    value_type: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    const fn fixed(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), value_type: PhantomData }
    }

    pub(super) fn new(name: String) -> Self {
        Self { name: Cow::Owned(name), value_type: PhantomData }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

impl<T: Serialize> Key<T> {
    /// A choice with the time 0, which loses to any that is made with a real time.
    pub(super) fn choice(self, value: T) -> Choice {
        Choice { name: self.name.into_owned(), value: serde_json::json!(value), time: 0 }
    }
}

pub const SOUND: Key<bool> = Key::fixed("sound");
pub const FACE_TO_FACE: Key<bool> = Key::fixed("face_to_face");
pub const THEME: Key<Theme> = Key::fixed("theme");
pub const MOTION: Key<Motion> = Key::fixed("motion");
pub const FIRST_MOVE: Key<FirstMove> = Key::fixed("first_move");
/// The computer's level that was chosen last.
pub const LEVEL: Key<Level> = Key::fixed("level");
/// The game that was played last.
pub const VARIANT: Key<Variant> = Key::fixed("variant");
/// The code of the language that the player has chosen over the system's.
pub const LANGUAGE: Key<String> = Key::fixed("language");
/// How the player is shown to friends online.
pub const CHARACTER: Key<Character> = Key::fixed("character");
/// Whether the player has asked for the system's notifications, which each device grants itself.
pub const NOTIFICATIONS: Key<bool> = Key::fixed("local/notifications");
/// The server that the native window invites through.
pub const SERVER: Key<Address> = Key::fixed("local/server");
/// The puzzle that a restart returns to.
pub const OPEN_PUZZLE: Key<Task> = Key::fixed("local/puzzle");
/// The room that a restart returns to, and its state as the server last sent it.
pub const OPEN_ROOM: Key<(Invitation, Option<Room>)> = Key::fixed("local/visit");
/// The party that a restart returns to, and the player's last round in it.
pub const OPEN_PARTY: Key<(Invitation, Option<Pairing>)> = Key::fixed("local/party");
/// The party that the player left last, and on which day.
pub const LEFT_PARTY: Key<(Invitation, u32)> = Key::fixed("local/left-party");
/// The review that is open, or was open last. Only a tab has it, and never the journal.
pub const LAST_REVIEW: Key<SavedReview> = Key::fixed("local/review");
/// The last lost round that was searched, and the mistake that lost it, if one could be proven.
pub const LAST_MISTAKE: Key<(Trail, Option<Puzzle>)> = Key::fixed("local/mistake");

/// The last day on which this kind of offer was passed over, and how many times.
pub fn passed_over(offer: &str) -> Key<(u32, u32)> {
    Key::new(format!("local/passed/{offer}"))
}

pub fn slot(variant: Variant) -> Key<Slot> {
    Key::new(format!("table/{}", variant.word()))
}

/// Whether the player has been shown this game's rules.
pub fn explained(variant: Variant) -> Key<bool> {
    Key::new(format!("explained/{}", variant.word()))
}

pub(super) const SEATS: &str = "local/seat/";

/// The name includes the server, so that no link can have a seat's secret sent to another server.
pub fn seat(invitation: &Invitation) -> Key<SavedSeat> {
    Key::new(format!("{SEATS}{}{}", invitation.server, invitation.code))
}

/// What is known of a room in which the player has a seat.
pub fn room(invitation: &Invitation) -> Key<SavedRoom> {
    Key::new(format!("local/room/{}{}", invitation.server, invitation.code))
}

/// The revision of that room that the player last looked at.
pub fn seen(invitation: &Invitation) -> Key<u64> {
    Key::new(format!("local/seen/{}{}", invitation.server, invitation.code))
}

/// What makes the player the same guest of a party again, or its host. As a seat's, it names the server.
pub fn party_secret(party: &Invitation) -> Key<Secret> {
    Key::new(format!("local/party/{}{}", party.server, party.code))
}

/// Whether a link to this round, in any of its branches, has been shared.
pub fn shared(trail: &Trail) -> Key<bool> {
    Key::new(format!("shared/{}", trail.round()))
}

/// Present once the version 1 save has been converted. Its value means nothing.
pub(super) const VERSION_1: Key<bool> = Key::fixed("local/version-1");

/// Present once the player has been told that this page or save is damaged.
pub(super) fn damaged(file: &str) -> Key<bool> {
    Key::new(format!("local/damaged/{file}"))
}

/// Which point counts, of a round whose branches end differently.
pub(super) fn point(round: Id) -> Key<Point> {
    Key::new(format!("point/{round}"))
}

/// Present if an import added this segment to keep one of this device's branches.
pub(super) fn kept(segment: Id) -> Key<bool> {
    Key::new(format!("local/kept/{segment}"))
}
