//! Going back to a party that the player has left, or that has turned them away. Its link may be
//! nowhere in sight by then, and its short code does not work while it is locked.

use super::session::PartySession;
use crate::app::activities::requests::EnterParty;
use crate::app::prelude::*;
use crate::app::screen::{HostParty, Hosting, Sheet, closes_sheet, spawn_choice_of_two};
use crate::app::storage::Journal;
use crate::journal::keys;
use crate::party::{End, Key};
use crate::room::Invitation;

pub const RETURN: Sheet = Sheet::new("return to a party");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RETURN), ask).add_observer(host_another).add_observer(try_again);
}

#[derive(Event, Clone)]
struct HostAnother;

#[derive(Event, Clone)]
pub struct TryAgain;

/// One that nobody came to is not worth a question.
pub fn remember_left_party(session: &PartySession, journal: &mut Journal) {
    if let Some(party) = session.invitation().filter(|_| session.has_guests()) {
        let today = journal.today();
        journal.set(keys::LEFT_PARTY, (party, today));
    }
}

pub fn left_party(journal: &Journal, hosting: &Hosting) -> Option<Invitation> {
    let (party, day) = journal.get(keys::LEFT_PARTY)?;
    (day == journal.today() && hosting.allows(&party.server)).then_some(party)
}

fn ask(mut commands: Commands, journal: Res<Journal>, hosting: Res<Hosting>) {
    let Some(Invitation { server, code }) = left_party(&journal, &hosting) else {
        return commands.trigger(Dismiss);
    };
    let (title, text) = (phrase!("party"), phrase!("party-left-today"));
    let choices = [phrase!("party-go-back"), phrase!("party-new")];
    let [back, another] = spawn_choice_of_two(&mut commands, RETURN, title, text, choices);
    commands.entity(back).insert((triggers(EnterParty(server, Key::Code(code))), closes_sheet()));
    commands.entity(another).insert(triggers(HostAnother));
}

fn host_another(_: On<HostAnother>, mut commands: Commands, mut journal: ResMut<Journal>) {
    journal.clear(keys::LEFT_PARTY);
    commands.trigger(HostParty);
}

/// The secret of a guest who was removed stays refused, so they come as a new guest.
fn try_again(
    _: On<TryAgain>,
    mut commands: Commands,
    session: If<Res<PartySession>>,
    mut journal: ResMut<Journal>,
) {
    let Some(party) = session.invitation() else { return };
    if session.end == Some(End::Removed) {
        journal.clear(keys::party_secret(&party));
    }
    commands.trigger(EnterParty(party.server, Key::Code(party.code)));
}
