//! All the rooms in which the player has a seat, and any that they are watching.

use super::known_room::KnownRoom;
use crate::app::activities::connections::{ConnectionId, Disconnect};
use crate::app::prelude::*;
use crate::app::screen::ChooseCharacter;
use crate::app::storage::{Journal, RoundsChanged};
use crate::journal::{self, keys};
use crate::room::{Invitation, Room};

pub fn plugin(app: &mut App) {
    let mut rooms = Rooms::default();
    rooms.load(app.world().resource::<Journal>());
    app.insert_resource(rooms)
        .add_observer(catch_up)
        .add_observer(close_routes)
        .add_observer(choose_character);
}

/// From the one that changed last.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Rooms(Vec<KnownRoom>);

impl Rooms {
    pub fn find(&self, invitation: &Invitation) -> Option<&KnownRoom> {
        self.iter().find(|room| room.invitation == *invitation)
    }

    pub fn find_mut(&mut self, invitation: &Invitation) -> Option<&mut KnownRoom> {
        self.iter_mut().find(|room| room.invitation == *invitation)
    }

    pub fn find_or_add(
        &mut self,
        invitation: &Invitation,
        journal: &journal::Journal,
    ) -> &mut KnownRoom {
        let place = self.iter().position(|room| room.invitation == *invitation);
        if place.is_none() {
            self.insert(0, KnownRoom::new(invitation.clone(), journal));
        }
        &mut self[place.unwrap_or(0)]
    }

    pub fn bring_to_front(&mut self, invitation: &Invitation) {
        if let Some(place) = self.iter().position(|room| room.invitation == *invitation) {
            self[..=place].rotate_right(1);
        }
    }

    pub fn receive(
        &mut self,
        invitation: &Invitation,
        from: ConnectionId,
        room: &Room,
        journal: &mut journal::Journal,
    ) {
        let Some(known) = self.find_mut(invitation) else { return };
        // A first sight is no sign that the room is in use.
        let was_known = known.saved.room.is_some();
        if known.receive(from, room, journal) && was_known {
            self.bring_to_front(invitation);
        }
    }

    pub fn close_routes(&mut self, connection: ConnectionId) {
        self.iter_mut().for_each(|room| room.routes.close(connection));
    }

    /// Rooms that another tab has forgotten go, and those that it has opened come.
    fn load(&mut self, journal: &journal::Journal) {
        self.retain_mut(|room| {
            let had_seat = room.seat.is_some();
            room.load(journal);
            room.seat.is_some() || !had_seat
        });
        for invitation in journal.rooms().iter().rev() {
            self.find_or_add(invitation, journal);
        }
    }
}

fn catch_up(_: On<RoundsChanged>, journal: Res<Journal>, mut rooms: ResMut<Rooms>) {
    rooms.load(&journal);
}

fn close_routes(disconnect: On<Disconnect>, mut rooms: ResMut<Rooms>) {
    rooms.close_routes(disconnect.0);
}

fn choose_character(
    choice: On<ChooseCharacter>,
    mut journal: ResMut<Journal>,
    mut rooms: ResMut<Rooms>,
) {
    journal.set(keys::CHARACTER, choice.0);
    for room in rooms.iter_mut().filter(|room| room.mark().is_some() && !room.saved.is_gone) {
        room.change_seat(&mut journal, |seat| seat.new_character = Some(choice.0));
    }
}
