//! Invite, which always makes a new room. The room that was open stays so until the new one is there.

use super::entering::{bookmark, own_character};
use super::rooms::Rooms;
use super::session::RoomSession;
use crate::app::activities::connections::{Connection, Disconnect, Received, Sockets};
use crate::app::activities::navigation::{Activity, StartActivity};
use crate::app::activities::requests::Entrance;
use crate::app::activities::thinking::Seeds;
use crate::app::game::CurrentRound;
use crate::app::prelude::*;
use crate::app::screen::{AskForServer, Hosting, InviteFriend, OpenSheet, Sheet};
use crate::app::storage::Journal;
use crate::journal::keys;
use crate::room::{Address, Client, ClientEvent, Invitation};

pub const INVITE: Sheet = Sheet::new("invite").depending_on_layout();

pub fn plugin(app: &mut App) {
    let is_creating = || resource_exists::<NewRoom>;
    app.add_observer(invite_friend)
        .add_observer(invite_through)
        .add_observer(receive.run_if(is_creating()))
        .add_systems(OnEnter(Sheet::NONE), cancel.run_if(is_creating()));
}

/// Asks this server for a new room, in the game on the screen, and shows its link.
#[derive(Event)]
struct InviteThrough(pub Address);

/// Exists until the server has opened the room.
#[derive(Resource)]
pub struct NewRoom {
    server: Address,
    pub connection: Connection,
}

fn invite_friend(
    _: On<InviteFriend>,
    mut commands: Commands,
    session: Option<Res<RoomSession>>,
    journal: Res<Journal>,
    hosting: Res<Hosting>,
) {
    let in_use = session.map(|session| session.invitation.server.clone());
    match hosting.server(journal.get(keys::SERVER).or(in_use)) {
        Some(server) => commands.trigger(InviteThrough(server)),
        None => commands.trigger(AskForServer::Invite),
    }
}

fn invite_through(
    invite: On<InviteThrough>,
    mut commands: Commands,
    mut sockets: Sockets,
    earlier: Option<Res<NewRoom>>,
    round: Res<CurrentRound>,
    mut journal: ResMut<Journal>,
    mut seeds: ResMut<Seeds>,
) {
    if let Some(earlier) = earlier {
        commands.trigger(Disconnect(earlier.connection.id));
    }
    let character = own_character(&mut journal, &mut seeds);
    let client = Client::creating(round.game.variant(), None, character);
    let connection = sockets.connect(invite.0.clone(), client);
    commands.insert_resource(NewRoom { server: invite.0.clone(), connection });
    commands.trigger(OpenSheet(INVITE));
}

/// Closing the sheet before the room has opened changes nothing.
fn cancel(mut commands: Commands, new_room: Res<NewRoom>) {
    commands.trigger(Disconnect(new_room.connection.id));
    commands.remove_resource::<NewRoom>();
}

fn receive(
    received: On<Received>,
    mut commands: Commands,
    open: Option<Res<RoomSession>>,
    mut new_room: ResMut<NewRoom>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    if received.id != new_room.connection.id {
        return;
    }
    let event = &received.event().event;
    new_room.connection.receive(event);
    let ClientEvent::Welcome { code, pass: Some(pass), .. } = event else { return };
    if let Some(open) = open {
        commands.trigger(Disconnect(open.connection.id));
    }
    let invitation = Invitation { server: new_room.server.clone(), code: code.clone() };
    rooms.retain(|room| room.seat.is_some());
    let known = rooms.find_or_add(&invitation, &journal);
    known.take_seat(pass.clone(), &mut journal);
    let session = RoomSession::new(invitation, Entrance::Guest, new_room.connection);
    bookmark(&session, known, &mut journal);
    commands.insert_resource(session);
    commands.remove_resource::<NewRoom>();
    commands.trigger(StartActivity(Activity::Online));
}
