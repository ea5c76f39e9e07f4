//! The room that is open. It stays connected under a puzzle or a review.

use bevy::ecs::system::SystemParam;

use super::known_room::KnownRoom;
use super::rooms::Rooms;
use crate::app::activities::connections::Connection;
use crate::app::activities::live_round::ServerClock;
use crate::app::activities::requests::Entrance;
use crate::app::prelude::*;
use crate::room::{Command, Invitation, Order};
use crate::rules::PerMark;

#[derive(Resource)]
pub struct RoomSession {
    pub invitation: Invitation,
    pub entrance: Entrance,
    pub connection: Connection,
    /// Whose players are connected.
    pub here: PerMark<bool>,
    pub clock: ServerClock,
    /// What became of the link that was opened. It is said until the player's next order.
    pub note: Option<Phrase>,
}

impl RoomSession {
    pub fn new(invitation: Invitation, entrance: Entrance, connection: Connection) -> Self {
        Self { invitation, entrance, connection, here: default(), clock: default(), note: None }
    }
}

/// Gives the open room, if there is one.
#[derive(SystemParam)]
pub struct Visit<'w> {
    session: Option<Res<'w, RoomSession>>,
    rooms: Res<'w, Rooms>,
}

impl Visit<'_> {
    pub fn get(&self) -> Option<OpenRoom<'_>> {
        let session = self.session.as_deref()?;
        Some(OpenRoom { session, known: self.rooms.find(&session.invitation)? })
    }
}

#[derive(Clone, Copy, Deref)]
pub struct OpenRoom<'a> {
    pub session: &'a RoomSession,
    #[deref]
    pub known: &'a KnownRoom,
}

impl OpenRoom<'_> {
    /// The room cannot be reached again, so nothing more can be played.
    pub fn is_closed(self) -> bool {
        self.session.connection.has_ended()
    }

    /// Whether the player has a seat in a room that is still there.
    pub fn is_playing(self) -> bool {
        self.mark().is_some() && !self.is_closed()
    }

    pub fn can_give_order(self) -> bool {
        !self.is_closed() && self.known.can_give_order()
    }

    pub fn order_for(self, command: Command) -> Option<Order> {
        self.known.order_for(command).filter(|_| !self.is_closed())
    }
}
