//! Follows the player's rooms, over one connection to each server, whatever is on the screen.

use super::known_room::KnownRoom;
use super::rooms::Rooms;
use crate::app::activities::connections::{Connection, Disconnect, Follow, Received, Sockets};
use crate::app::prelude::*;
use crate::app::screen::Hosting;
use crate::app::storage::{Journal, ReadStorage};
use crate::room::{Address, Claim, Client, ClientEvent, Code, Invitation, MAX_FOLLOWED};

pub fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Rooms>.or_eager(resource_changed::<Hosting>);
    app.init_resource::<Following>()
        .add_observer(receive)
        .add_systems(Update, follow_rooms.run_if(may_differ).before(Step::Describe));
}

#[derive(Resource, Default)]
pub struct Following {
    servers: Vec<FollowedServer>,
    /// Whether any room is left out because its server has too many.
    pub is_over_limit: bool,
}

struct FollowedServer {
    address: Address,
    connection: Connection,
    claims: Vec<Claim>,
}

impl Following {
    /// The connection that follows this room.
    pub fn connection_for(&self, room: &Invitation) -> Option<Connection> {
        let server = self.servers.iter().find(|server| server.address == room.server)?;
        let is_followed = server.claims.iter().any(|claim| claim.code == room.code);
        Some(server.connection).filter(|connection| is_followed && !connection.has_ended())
    }
}

/// The rooms that are thought to be gone come last, in case there are too many.
fn claims_on(server: &Address, rooms: &Rooms) -> Vec<Claim> {
    let claim = |room: &KnownRoom| {
        let secret = room.pass().filter(|_| !room.is_surely_gone)?.secret.clone();
        Some(Claim { code: room.invitation.code.clone(), secret })
    };
    let here = |is_gone| {
        let is_wanted = move |it: &&KnownRoom| it.saved.is_gone == is_gone;
        rooms.iter().filter(|it| it.invitation.server == *server).filter(is_wanted)
    };
    here(false).chain(here(true)).filter_map(claim).collect()
}

fn follow_rooms(
    mut commands: Commands,
    mut sockets: Sockets,
    hosting: Res<Hosting>,
    mut rooms: ResMut<Rooms>,
    mut following: ResMut<Following>,
) {
    let mut addresses: Vec<Address> = Vec::new();
    for server in rooms.iter().map(|room| &room.invitation.server) {
        if hosting.allows(server) && !addresses.contains(server) {
            addresses.push(server.clone());
        }
    }
    let mut unused = std::mem::take(&mut *following).servers;
    for address in addresses {
        let mut claims = claims_on(&address, &rooms);
        following.is_over_limit |= claims.len() > MAX_FOLLOWED;
        claims.truncate(MAX_FOLLOWED);
        if claims.is_empty() {
            continue;
        }
        let Some(place) = unused.iter().position(|server| server.address == address) else {
            let connection = sockets.connect(address.clone(), Client::following(claims.clone()));
            following.servers.push(FollowedServer { address, connection, claims });
            continue;
        };
        let FollowedServer { connection, claims: old, .. } = unused.swap_remove(place);
        let dropped: Vec<_> = old.iter().filter(|claim| !claims.contains(claim)).collect();
        if !dropped.is_empty() || claims.len() != old.len() {
            commands.trigger(Follow(connection.id, claims.clone()));
        }
        for Claim { code, .. } in dropped {
            if let Some(room) = rooms.find_mut(&room_at(&address, code)) {
                room.routes.close(connection.id);
            }
        }
        following.servers.push(FollowedServer { address, connection, claims });
    }
    for server in unused {
        commands.trigger(Disconnect(server.connection.id));
    }
}

fn room_at(server: &Address, code: &Code) -> Invitation {
    Invitation { server: server.clone(), code: code.clone() }
}

fn receive(
    received: On<Received>,
    mut commands: Commands,
    mut following: ResMut<Following>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    let &Received { id, ref event, .. } = received.event();
    let Some(server) = following.servers.iter_mut().find(|it| it.connection.id == id) else {
        return;
    };
    let was_in_trouble = server.connection.trouble().is_some();
    server.connection.receive(event);
    if was_in_trouble && server.connection.is_connected() {
        // Another window may have made a move meanwhile, and closed.
        commands.trigger(ReadStorage);
    }
    let room_of = |code| room_at(&server.address, code);
    match event {
        ClientEvent::Followed { code, room, .. } => {
            rooms.receive(&room_of(code), id, room, &mut journal);
        }
        ClientEvent::RefusedIn(code) | ClientEvent::Gone(code) | ClientEvent::SeatLost(code) => {
            let Some(room) = rooms.find_mut(&room_of(code)) else { return };
            let secret = room.pass().map(|pass| &pass.secret);
            let is_same_seat = server.claims.iter().any(|claim| Some(&claim.secret) == secret);
            match event {
                ClientEvent::Gone(_) => room.note_gone(&mut journal),
                ClientEvent::RefusedIn(_) => room.note_refusal(id, &mut journal),
                _ => room.amend_seat(&mut journal, |seat| seat.is_lost |= is_same_seat),
            }
        }
        _ if !server.connection.is_connected() => rooms.close_routes(id),
        _ => {}
    }
}
