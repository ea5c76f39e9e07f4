//! What arrives on the open room's own connection.

use super::entering::bookmark;
use super::rooms::Rooms;
use super::session::RoomSession;
use crate::app::activities::connections::{ConnectionState, Received};
use crate::app::activities::live_round::ServerClock;
use crate::app::activities::navigation::Activity;
use crate::app::activities::requests::Entrance;
use crate::app::prelude::*;
use crate::app::screen::{ClearNotice, JoinRoom};
use crate::app::storage::{Journal, ReadStorage};
use crate::journal::keys;
use crate::room::{ClientEvent, End};

pub fn plugin(app: &mut App) {
    app.add_observer(receive.run_if(resource_exists::<RoomSession>));
}

/// Somebody has come to the seat that an invitation offered.
#[derive(Event)]
pub struct FriendArrived;

fn receive(
    received: On<Received>,
    mut commands: Commands,
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut session: ResMut<RoomSession>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    let &Received { id, ref event, age } = received.event();
    if id != session.connection.id {
        return;
    }
    let Some(known) = rooms.find_mut(&session.invitation) else { return };
    if *activity == Activity::Online {
        // Whatever the room has to say is newer.
        commands.trigger(ClearNotice);
    }
    let was_in_trouble = session.connection.trouble().is_some();
    session.connection.receive(event);
    match event {
        ClientEvent::Welcome { pass: Some(pass), .. } => {
            known.take_seat(pass.clone(), &mut journal);
            session.entrance = Entrance::Guest;
        }
        ClientEvent::Welcome { lost_seat: true, .. } => {
            let own = known.seat.as_ref().map(|seat| &seat.pass.secret);
            if matches!(&session.entrance, Entrance::BringSeat(brought) if own != Some(brought)) {
                session.note = Some(phrase!("seat-link-is-old"));
                if known.mark().is_some() {
                    // This connection only watches, and the device's own seat may still be good.
                    session.connection.state = ConnectionState::Ended(End::Gone);
                    commands.trigger(JoinRoom(session.invitation.clone()));
                }
            } else {
                known.amend_seat(&mut journal, |seat| seat.is_lost = true);
            }
        }
        ClientEvent::Room { room, here, now } => {
            if here.o && !session.here.o {
                commands.trigger(FriendArrived);
            }
            if was_in_trouble {
                // Another window may have made a move meanwhile, and closed.
                commands.trigger(ReadStorage);
            }
            // A device that was brought a seat goes on as the same character.
            if let Some(character) = known.mark().and_then(|me| room.seat(me).character) {
                journal.set_if_absent(keys::CHARACTER, character);
            }
            session.here = *here;
            session.clock = ServerClock::new(*now, &time, age);
            rooms.receive(&session.invitation, id, room, &mut journal);
        }
        ClientEvent::Refused => known.note_refusal(id, &mut journal),
        ClientEvent::Ended(End::Gone) => known.note_gone(&mut journal),
        _ => {}
    }
    if !session.connection.is_connected() {
        rooms.close_routes(id);
    }
    if let Some(known) = rooms.find(&session.invitation) {
        bookmark(&session, known, &mut journal);
    }
}
