//! What arrives on the party's connection, and on that of the player's round.

use super::entering::{bookmark, disconnect};
use super::seat::Seat;
use super::session::PartySession;
use crate::app::activities::connections::{
    ConnectionState, Disconnect, Received, ReceivedOfParty, Sockets,
};
use crate::app::activities::live_round::ServerClock;
use crate::app::activities::navigation::{Activity, StartActivity};
use crate::app::activities::requests::EnterParty;
use crate::app::board::{Sound, Speaker};
use crate::app::prelude::*;
use crate::app::screen::{ClearNotice, OpenSheet, Sheet};
use crate::app::storage::Journal;
use crate::journal::keys;
use crate::party::{self, Key, Pairing, Phase};
use crate::room::{ClientEvent, Invitation};

pub fn plugin(app: &mut App) {
    let is_open = || resource_exists::<PartySession>;
    app.add_observer(receive_party.run_if(is_open())).add_observer(receive_round.run_if(is_open()));
}

fn receive_party(
    received: On<ReceivedOfParty>,
    mut commands: Commands,
    mut sockets: Sockets,
    mut speaker: Speaker,
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut session: ResMut<PartySession>,
    mut journal: ResMut<Journal>,
) {
    let &ReceivedOfParty { id, ref event, age } = received.event();
    if id != session.connection.id {
        return;
    }
    match event.clone() {
        party::Event::Welcome { code, is_host, secret, seat_secret } => {
            let party = Invitation { server: session.server.clone(), code: code.clone() };
            journal.set(keys::party_secret(&party), secret);
            (session.code, session.seat_secret) = (Some(code), Some(seat_secret));
            session.is_host = is_host;
            journal.clear(keys::LEFT_PARTY);
        }
        party::Event::Party { party, now } => {
            if party.phase == Phase::Ended && session.is_under_way() && session.is_host {
                speaker.play(Sound::Win);
                speaker.play(Sound::Fanfare);
            }
            session.connection.state = ConnectionState::Connected;
            session.clock = ServerClock::new(Some(now), &time, age);
            let round = party.me.as_ref().and_then(|me| me.round.clone());
            session.view = Some(*party);
            if !session.is_under_way() {
                session.leading_rounds.clear();
            }
            if follow_pairing(round, &mut session, &time, &mut sockets, &mut commands) {
                // Its clock is running, so nothing may cover the round.
                speaker.play(Sound::BoardWon);
                commands.trigger(StartActivity(Activity::Party));
                commands.trigger(OpenSheet(Sheet::NONE));
                commands.trigger(ClearNotice);
            }
            bookmark(&session, &mut journal);
        }
        party::Event::Rounds { rounds, now } => {
            session.leading_rounds = rounds;
            session.clock = ServerClock::new(Some(now), &time, age);
        }
        party::Event::Found(code) => {
            commands.trigger(EnterParty(session.server.clone(), Key::Code(code)));
        }
        party::Event::Refused => {}
        party::Event::Offline(why) => {
            session.connection.receive(&why);
            if *activity == Activity::Party {
                commands.trigger(ClearNotice);
            }
        }
        party::Event::Ended(why) => {
            disconnect(&session, &mut commands);
            (session.end, session.view, session.seat) = (Some(why), None, None);
            bookmark(&session, &mut journal);
        }
    }
}

/// Takes the seat that the party names. Returns whether that is a new round to play.
fn follow_pairing(
    round: Option<Pairing>,
    session: &mut PartySession,
    time: &Time<Real>,
    sockets: &mut Sockets,
    commands: &mut Commands,
) -> bool {
    let is_paired = round.is_some();
    let wanted = round.or(session.earlier_round.take());
    session.earlier_round = None;
    let new = wanted.filter(|it| session.seat.as_ref().is_none_or(|seat| seat.pairing != *it));
    let is_new = new.is_some();
    if let Some((pairing, secret)) = new.zip(session.seat_secret.clone()) {
        let seat = Seat::take(pairing, session.server.clone(), secret, sockets);
        if let Some(last) = session.seat.replace(seat) {
            commands.trigger(Disconnect(last.connection.id));
        }
    }
    if let Some(seat) = &mut session.seat {
        seat.released = (!is_paired).then(|| seat.released.unwrap_or(time.elapsed()));
    }
    is_new && is_paired
}

fn receive_round(
    received: On<Received>,
    mut commands: Commands,
    time: Res<Time<Real>>,
    session: ResMut<PartySession>,
    mut journal: ResMut<Journal>,
) {
    let &Received { id, ref event, age } = received.event();
    let PartySession { server, seat, .. } = session.into_inner();
    let Some(seat) = seat.as_mut().filter(|seat| seat.connection.id == id) else { return };
    let was_connected = seat.connection.is_connected();
    seat.connection.receive(event);
    if seat.is_in_play() {
        // Whatever the round has to say is newer.
        commands.trigger(ClearNotice);
    }
    match event {
        ClientEvent::Room { room, here, now } => {
            (seat.here, seat.clock) = (*here, ServerClock::new(*now, &time, age));
            seat.receive(room, server, &mut journal, &mut commands);
            if !was_connected {
                seat.send_pending(&mut commands);
            }
        }
        ClientEvent::Refused => seat.pending = None,
        _ => {}
    }
}
