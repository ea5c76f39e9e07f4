//! Sends what the player has done in any room, once on each socket until the server has answered.

use super::following::Following;
use super::rooms::Rooms;
use super::session::RoomSession;
use crate::app::activities::connections::Send;
use crate::app::prelude::*;
use crate::room::ToServer;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, send.run_if(resource_changed::<Rooms>).in_set(Step::Describe));
}

/// The open room's own connection goes first, since an earlier server can follow nothing.
fn send(
    mut commands: Commands,
    session: Option<Res<RoomSession>>,
    following: Res<Following>,
    mut rooms: ResMut<Rooms>,
) {
    for room in rooms.bypass_change_detection().iter_mut() {
        let (pending, code) = (room.pending(), room.invitation.code.clone());
        let new_character = room.seat.as_ref().and_then(|seat| seat.new_character);
        let own = session.as_ref().filter(|session| session.invitation == room.invitation);
        let own = own.map(|it| it.connection.id).filter(|&id| room.routes.by(id).is_some());
        let followed = following.connection_for(&room.invitation).map(|it| it.id);

        if let Some(order) = pending
            && let Some(route) = own.or(followed).and_then(|id| room.routes.by(id))
            && route.sent_order.replace(order) != Some(order)
        {
            let message = match own {
                Some(_) => ToServer::Order(order),
                None => ToServer::OrderIn { code: code.clone(), order },
            };
            commands.trigger(Send::new(route.connection, message));
        }
        if let Some(route) = followed.and_then(|id| room.routes.by(id))
            && std::mem::replace(&mut route.sent_character, new_character) != new_character
            && let Some(character) = new_character
        {
            commands
                .trigger(Send::new(route.connection, ToServer::CharacterIn { code, character }));
        }
    }
}
