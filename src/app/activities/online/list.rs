//! Tells the screen and the alerts how all the rooms stand, and notes which the player has seen.

use super::alerts::{Alerts, Told, ToldRoom};
use super::following::Following;
use super::known_room::KnownRoom;
use super::rooms::Rooms;
use super::session::RoomSession;
use super::summary::{self, Attention};
use crate::app::activities::live_round::score;
use crate::app::activities::navigation::Activity;
use crate::app::prelude::*;
use crate::app::screen::{Call, Forgetting, Hosting, ListedRoom, RoomList, Scoreboard};
use crate::app::storage::Journal;
use crate::journal::keys;
use crate::room::{Invitation, Room};

pub fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Rooms>
        .or_eager(resource_changed::<Following>)
        .or_eager(resource_changed::<Journal>)
        .or_eager(resource_changed::<CurrentLanguage>)
        .or_eager(resource_exists_and_changed::<RoomSession>)
        .or_eager(state_changed::<Activity>)
        .or_eager(in_state(Activity::Party));
    let describe = (note_seen.run_if(in_state(Activity::Online)), list_rooms.run_if(may_differ));
    app.init_resource::<Alerts>().add_systems(Update, describe.chain().in_set(Step::Describe));
}

fn note_seen(
    session: If<Res<RoomSession>>,
    alerts: Res<Alerts>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    let is_unseen = |room: &KnownRoom| room.seen < room.saved.room.as_ref().map(Room::revision);
    if !alerts.is_player_away()
        && rooms.find(&session.invitation).is_some_and(is_unseen)
        && let Some(room) = rooms.find_mut(&session.invitation)
    {
        room.look(&mut journal);
    }
}

fn list_rooms(
    rooms: Res<Rooms>,
    following: Res<Following>,
    session: Option<Res<RoomSession>>,
    activity: Res<State<Activity>>,
    hosting: Res<Hosting>,
    journal: Res<Journal>,
    language: Res<CurrentLanguage>,
    alerts: Res<Alerts>,
    scoreboard: Res<Scoreboard>,
    mut list: ResMut<RoomList>,
) {
    let on_screen =
        session.filter(|_| *activity == Activity::Online).map(|it| it.invitation.clone());
    let mut told = Vec::new();
    let (mut rows, mut calls) = (Vec::new(), Vec::new());
    for known in rooms.iter().filter(|room| room.seat.is_some()) {
        let invitation = known.invitation.clone();
        let is_on_screen = on_screen.as_ref() == Some(&invitation);
        let is_left_out =
            following.is_over_limit && following.connection_for(&invitation).is_none();
        // How such a room stood last is no reason to call the player there.
        let is_stale = !hosting.allows(&invitation.server) || (is_left_out && !is_on_screen);
        let attention = if is_stale { default() } else { Attention::of(known) };
        let (waits, is_urgent) = (attention.is_any(), attention.is_clock_running);
        rows.push(ListedRoom { waits, is_urgent, is_on_screen, ..listed(known, is_stale) });
        calls.extend(call(known, attention).filter(|_| !is_on_screen));
        told.push(ToldRoom { invitation, seen: known.seen.unwrap_or(u64::MAX), attention });
    }
    rows.sort_by_key(|row| (!row.is_urgent, !row.waits, !row.has_seat));
    // Nothing may lead the player away from their own running clock.
    let own_clock = scoreboard.players.you().zip(scoreboard.clocks).map(|(me, faces)| faces[me]);
    let runs_in_party = *activity == Activity::Party && own_clock.is_some_and(|it| it.is_running);
    let must_stay = runs_in_party || rows.iter().any(|row| row.is_on_screen && row.is_urgent);
    let call = calls.into_iter().min_by_key(|call| (!call.is_urgent, !call.is_new));
    let call = call.filter(|_| !must_stay);
    list.set_if_neq(RoomList { rooms: rows, is_over_limit: following.is_over_limit, call });
    let notifies = journal.get(keys::NOTIFICATIONS) == Some(true);
    let language = notifies.then(|| language.0.clone());
    alerts.tell(Told { rooms: told, on_screen, is_move_due_in_party: runs_in_party, language });
}

fn listed(known: &KnownRoom, is_stale: bool) -> ListedRoom {
    let Invitation { code, .. } = &known.invitation;
    let me = known.seat.as_ref().map_or(Mark::X, |seat| seat.pass.mark);
    let room = known.room();
    let state = match &room {
        _ if known.saved.is_gone => phrase!("room-expired"),
        _ if known.mark().is_none() => phrase!("room-seat-lost"),
        _ if is_stale => phrase!("room-not-followed"),
        _ if known.pending().is_some() && known.routes.is_empty() => phrase!("room-unsent"),
        Some(room) => summary::state(room, me, known.saved.was_declined),
        None => phrase!("room-closed"),
    };
    let proposed = room.as_ref().and_then(summary::proposed_game);
    let forgetting = match known.resignation() {
        None => Forgetting::GivesUpSeat,
        Some(_) if known.routes.is_empty() => Forgetting::CannotResign,
        Some(_) => Forgetting::Resigns,
    };
    ListedRoom {
        invitation: known.invitation.clone(),
        friend: summary::character(code, room.as_ref(), !me),
        game: proposed.map_or_else(|| known.round(), |game| Round::new(game, Mark::X)).game,
        score: score(room.as_ref(), me),
        state,
        forgetting,
        waits: false,
        is_urgent: false,
        is_on_screen: false,
        has_seat: known.mark().is_some() && !known.saved.is_gone,
    }
}

/// A room that the player has left on purpose calls them back only with news, or for its clock.
fn call(known: &KnownRoom, attention: Attention) -> Option<Call> {
    let (me, room) = known.mark().zip(known.room())?;
    let (code, is_new) = (&known.invitation.code, attention.has_news);
    let is_urgent = attention.is_clock_running;
    (is_new || is_urgent || (attention.is_any() && !room.seat(me).left)).then(|| Call {
        invitation: known.invitation.clone(),
        friend: summary::character(code, Some(&room), !me),
        sentence: summary::call(code, &room, me, known.saved.was_declined, is_new),
        is_new,
        is_urgent,
    })
}
