//! Making a party, going into one, and out of it.

use super::returning::{RETURN, left_party, remember_left_party};
use super::session::PartySession;
use crate::app::activities::connections::{Disconnect, Sockets};
use crate::app::activities::navigation::{Activity, CloseActivity, StartActivity, is_closed};
use crate::app::activities::requests::EnterParty;
use crate::app::game::CurrentRound;
use crate::app::prelude::*;
use crate::app::screen::{AskForServer, ChooseOpponent, HostParty, Hosting, OpenSheet, Sheet};
use crate::app::storage::{Journal, Notify};
use crate::journal::keys;
use crate::party::{Client, Key, Order, Phase, Settings};
use crate::room::Invitation;

pub fn plugin(app: &mut App) {
    let is_open = || resource_exists::<PartySession>;
    let think = (close.run_if(is_closed(Activity::Party)), step_out_or_back).chain();
    app.add_observer(host)
        .add_observer(enter)
        .add_observer(choose_opponent.run_if(in_state(Activity::Party)))
        // After the other activities have reopened, since a clock may be running here.
        .add_systems(PostStartup, reopen)
        .add_systems(PreUpdate, think.distributive_run_if(is_open()).in_set(Step::Think));
}

/// A party that waits under another activity comes back, and no second one is made. A player who has
/// left one today is asked first.
fn host(
    _: On<HostParty>,
    mut commands: Commands,
    mut sockets: Sockets,
    open: Option<Res<PartySession>>,
    round: Res<CurrentRound>,
    journal: Res<Journal>,
    hosting: Res<Hosting>,
) {
    if open.as_ref().is_none_or(|open| open.view.is_none()) {
        if left_party(&journal, &hosting).is_some() {
            return commands.trigger(OpenSheet(RETURN));
        }
        let Some(server) = hosting.server(journal.get(keys::SERVER)) else {
            return commands.trigger(AskForServer::HostParty);
        };
        let client = Client::hosting(Settings::new(round.game.variant()));
        let connection = sockets.connect(server.clone(), client);
        let session = PartySession { is_host: true, ..PartySession::new(server, None, connection) };
        replace(open.as_deref(), session, &mut commands);
    }
    commands.trigger(OpenSheet(Sheet::NONE));
    commands.trigger(StartActivity(Activity::Party));
}

fn enter(
    enter: On<EnterParty>,
    mut commands: Commands,
    mut sockets: Sockets,
    open: Option<Res<PartySession>>,
    mut journal: ResMut<Journal>,
) {
    let EnterParty(server, key) = enter.event().clone();
    commands.trigger(StartActivity(Activity::Party));
    let session = match key {
        Key::Short(short_code) => {
            let connection = sockets.connect(server.clone(), Client::finding(short_code));
            PartySession::new(server, None, connection)
        }
        Key::Code(code) => {
            let party = Invitation { server: server.clone(), code: code.clone() };
            let is_there =
                |it: &PartySession| it.view.is_some() && it.invitation().as_ref() == Some(&party);
            if open.as_deref().is_some_and(is_there) {
                return;
            }
            let client = Client::joining(code.clone(), journal.get(keys::party_secret(&party)));
            let connection = sockets.connect(server.clone(), client);
            let earlier = journal.bookmark(keys::OPEN_PARTY).filter(|it| it.0 == party);
            let earlier_round = earlier.and_then(|(_, round)| round);
            PartySession { earlier_round, ..PartySession::new(server, Some(code), connection) }
        }
    };
    replace(open.as_deref(), session, &mut commands);
}

fn replace(open: Option<&PartySession>, session: PartySession, commands: &mut Commands) {
    if let Some(open) = open {
        disconnect(open, commands);
    }
    commands.insert_resource(session);
}

pub fn disconnect(session: &PartySession, commands: &mut Commands) {
    commands.trigger(Disconnect(session.connection.id));
    if let Some(seat) = &session.seat {
        commands.trigger(Disconnect(seat.connection.id));
    }
}

/// A restart comes back to the party. Once that is over, for a guest only a reload does.
pub fn bookmark(session: &PartySession, journal: &mut Journal) {
    let round = session.seat.as_ref().map(|seat| seat.pairing.clone());
    let party = session.invitation().filter(|_| session.end.is_none());
    let open = party.map(|party| (party, round.filter(|_| session.is_under_way())));
    let is_done = session.phase() == Some(Phase::Ended) && !session.is_host;
    journal.set_bookmark(keys::OPEN_PARTY, open.clone().filter(|_| !is_done));
    if let Some(open) = open {
        journal.set_own_bookmark(keys::OPEN_PARTY, open);
    }
}

fn reopen(mut commands: Commands, mut journal: ResMut<Journal>, hosting: Res<Hosting>) {
    if let Some((Invitation { server, code }, _)) = journal.bookmark(keys::OPEN_PARTY)
        && hosting.allows(&server)
    {
        commands.trigger(EnterParty(server, Key::Code(code)));
    }
}

fn choose_opponent(_: On<ChooseOpponent>, mut commands: Commands) {
    commands.trigger(CloseActivity(Activity::Party));
}

/// Nobody should be paired with a guest who is looking at a review. Nor should a guest be elsewhere
/// while their round goes on, since nothing there shows its clock.
fn step_out_or_back(
    mut commands: Commands,
    activity: Res<State<Activity>>,
    mut session: ResMut<PartySession>,
) {
    if !activity.is_changed() {
        return;
    }
    let is_elsewhere = *activity != Activity::Party;
    if is_elsewhere && session.is_in_a_round() {
        commands.trigger(StartActivity(Activity::Party));
        commands.trigger(OpenSheet(Sheet::NONE));
        return commands.trigger(Notify(phrase!("party-finish-first")));
    }
    let can_be_paired = session.phase() == Some(Phase::Playing)
        && session.own_standing().is_some()
        && !session.is_paused();
    let is_a_change = if is_elsewhere { can_be_paired } else { session.has_stepped_out };
    if is_a_change {
        session.has_stepped_out = is_elsewhere;
        session.send(Order::Pause { paused: is_elsewhere }, &mut commands);
    }
}

/// The secret stays, so the party's link brings the player back with their points.
fn close(mut commands: Commands, mut session: ResMut<PartySession>, mut journal: ResMut<Journal>) {
    if let PartySession { server, seat: Some(seat), .. } = &mut *session {
        seat.give_up(server, &mut journal, &mut commands);
    }
    journal.set_bookmark(keys::OPEN_PARTY, None);
    remember_left_party(&session, &mut journal);
    disconnect(&session, &mut commands);
    commands.remove_resource::<PartySession>();
}
