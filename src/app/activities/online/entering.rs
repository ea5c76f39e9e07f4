//! Going into a room, and out of it. Only Leave and Forget tell the friend that the player has left.

use super::following::Following;
use super::known_room::KnownRoom;
use super::rooms::Rooms;
use super::session::RoomSession;
use crate::app::activities::connections::{ConnectionState, Disconnect, Send, Sockets};
use crate::app::activities::navigation::{
    Activity, CloseActivity, GoBack, StartActivity, is_closed,
};
use crate::app::activities::requests::{EnterRoom, Entrance};
use crate::app::activities::thinking::Seeds;
use crate::app::prelude::*;
use crate::app::screen::{Character, ChooseOpponent, ForgetRoom, Hosting, JoinRoom};
use crate::app::storage::{Journal, RoundsChanged};
use crate::journal::keys;
use crate::room::{self, Client, End, Intent, Secret, ToServer};

pub fn plugin(app: &mut App) {
    let is_open = || resource_exists::<RoomSession>;
    app.add_observer(join)
        .add_observer(enter)
        .add_observer(leave.run_if(is_open()))
        .add_observer(forget)
        .add_observer(choose_opponent.run_if(in_state(Activity::Online)))
        .add_systems(Startup, reopen)
        .add_systems(
            PreUpdate,
            close_if_forgotten.run_if(is_open()).after(Step::Input).before(Step::Switch),
        )
        .add_systems(
            PreUpdate,
            close.run_if(is_open()).run_if(is_closed(Activity::Online)).in_set(Step::Think),
        );
}

#[derive(Event, Clone)]
pub struct Leave;

/// The player's character, which is picked for them the first time.
pub fn own_character(journal: &mut Journal, seeds: &mut Seeds) -> Option<room::Character> {
    if journal.get(keys::CHARACTER).is_none() {
        journal.set(keys::CHARACTER, Character::random(seeds.next()));
    }
    journal.get(keys::CHARACTER)
}

/// A watcher's room is only in the bookmark, as was a player's in an earlier release.
fn reopen(mut commands: Commands, mut journal: ResMut<Journal>, mut rooms: ResMut<Rooms>) {
    if let Some((invitation, last_seen)) = journal.bookmark(keys::OPEN_ROOM) {
        let known = rooms.find_or_add(&invitation, &journal);
        known.saved.room = known.saved.room.take().or(last_seen);
        commands.trigger(JoinRoom(invitation));
    }
}

fn join(join: On<JoinRoom>, mut commands: Commands) {
    commands.trigger(EnterRoom(join.0.clone(), Entrance::Watcher));
}

fn enter(
    enter: On<EnterRoom>,
    mut commands: Commands,
    mut sockets: Sockets,
    open: Option<Res<RoomSession>>,
    hosting: Res<Hosting>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
    mut seeds: ResMut<Seeds>,
) {
    let EnterRoom(invitation, entrance) = enter.event();
    commands.trigger(StartActivity(Activity::Online));
    if let Some(open) = open {
        let is_there = open.invitation == *invitation && !open.connection.has_ended();
        let is_new_way_in = match entrance {
            Entrance::Watcher => false,
            Entrance::Guest => open.entrance == Entrance::Watcher && !is_seated(&rooms, &open),
            Entrance::TakeSeat | Entrance::BringSeat(_) => true,
        };
        if is_there && !is_new_way_in {
            return;
        }
        commands.trigger(Disconnect(open.connection.id));
    }
    rooms.retain(|room| room.seat.is_some() || room.invitation == *invitation);
    let known = rooms.find_or_add(invitation, &journal);
    let (secret, intent) = claim(known, entrance);
    let is_other_seat =
        matches!(entrance, Entrance::BringSeat(brought) if secret.as_ref() != Some(brought));
    let connection = if hosting.allows(&invitation.server) {
        let character = match intent {
            Intent::Watch => journal.get(keys::CHARACTER),
            _ => own_character(&mut journal, &mut seeds),
        };
        let client = Client::joining(invitation.code.clone(), secret, intent, character);
        sockets.connect(invitation.server.clone(), client)
    } else {
        sockets.unconnected(ConnectionState::Ended(End::OtherServer))
    };
    let mut session = RoomSession::new(invitation.clone(), entrance.clone(), connection);
    session.note = is_other_seat.then(|| phrase!("seat-already-held"));
    bookmark(&session, known, &mut journal);
    commands.insert_resource(session);
}

fn is_seated(rooms: &Rooms, session: &RoomSession) -> bool {
    rooms.find(&session.invitation).is_some_and(|room| room.mark().is_some())
}

/// The secret to show the server, and what to do if it fits no seat.
fn claim(known: &KnownRoom, entrance: &Entrance) -> (Option<Secret>, Intent) {
    let own = known.seat.as_ref().map(|seat| seat.pass.secret.clone());
    // Such a seat cannot be had again, so a link must not replace it.
    let has_played = known.mark().zip(known.room()).is_some_and(|(me, it)| it.seat(me).settled);
    match entrance {
        Entrance::BringSeat(secret) if !has_played => (Some(secret.clone()), Intent::Watch),
        Entrance::TakeSeat => (own, Intent::TakeSeat),
        Entrance::Guest => (own, Intent::Guest),
        _ if known.mark().is_some() => (own, Intent::Guest),
        _ => (own, Intent::Watch),
    }
}

/// A restart comes back to the room, unless it has closed.
pub fn bookmark(session: &RoomSession, known: &KnownRoom, journal: &mut Journal) {
    let watched = known.saved.room.clone().filter(|_| known.seat.is_none());
    let open = (!session.connection.has_ended()).then(|| (session.invitation.clone(), watched));
    journal.set_bookmark(keys::OPEN_ROOM, open);
}

fn leave(_: On<Leave>, mut commands: Commands, session: Res<RoomSession>) {
    commands.trigger(Send::new(session.connection.id, ToServer::Leave));
    commands.trigger(GoBack);
}

fn choose_opponent(_: On<ChooseOpponent>, mut commands: Commands) {
    commands.trigger(CloseActivity(Activity::Online));
}

/// A round that is under way is resigned, or the friend would wait for it for ever.
fn forget(
    forget: On<ForgetRoom>,
    mut commands: Commands,
    session: Option<Res<RoomSession>>,
    following: Res<Following>,
    rooms: Res<Rooms>,
    mut journal: ResMut<Journal>,
) {
    let (invitation, code) = (&forget.0, &forget.0.code);
    let known = rooms.find(invitation).filter(|known| !known.routes.is_empty());
    let resignation = known.and_then(KnownRoom::resignation);
    let own = session.filter(|it| it.invitation == *invitation && it.connection.is_connected());
    if let Some(session) = own {
        for message in resignation.map(ToServer::Order).into_iter().chain([ToServer::Leave]) {
            commands.trigger(Send::new(session.connection.id, message));
        }
    } else if let Some(connection) = following.connection_for(invitation) {
        let resign = resignation.map(|order| ToServer::OrderIn { code: code.clone(), order });
        for message in resign.into_iter().chain([ToServer::LeaveIn { code: code.clone() }]) {
            commands.trigger(Send::new(connection.id, message));
        }
    }
    // The server's answer will not be heard, so the history is told here.
    if let Some((known, order)) = known.zip(resignation)
        && let Some((me, mut room)) = known.mark().zip(known.room())
        && room.apply(me, order).is_ok()
    {
        journal.save_room_round(invitation, &room, me);
    }
    journal.forget_room(invitation);
    commands.trigger(RoundsChanged);
}

/// In this tab, or in another.
fn close_if_forgotten(mut commands: Commands, session: Res<RoomSession>, rooms: Res<Rooms>) {
    if rooms.find(&session.invitation).is_none() {
        commands.trigger(CloseActivity(Activity::Online));
    }
}

fn close(
    mut commands: Commands,
    session: Res<RoomSession>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    rooms.retain(|room| room.seat.is_some());
    journal.set_bookmark(keys::OPEN_ROOM, None);
    commands.trigger(Disconnect(session.connection.id));
    commands.remove_resource::<RoomSession>();
}
