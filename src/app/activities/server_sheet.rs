//! Names the server that the native window plays through. A page is told of its own.

use bevy::text::EditableText;

use super::field_sheet::{Guidance, spawn_field_sheet};
use crate::app::prelude::*;
use crate::app::screen::{
    AskForPartyCode, AskForServer, HostParty, InviteFriend, OpenLink, OpenSheet, Sheet,
};
use crate::app::storage::Journal;
use crate::app::ui::field::Submit;
use crate::journal::keys;
use crate::room::Address;

const SERVER: Sheet = Sheet::new("server");

pub fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(OnEnter(SERVER), spawn_sheet)
        .add_observer(use_server.run_if(in_state(SERVER)));
}

/// What the server is needed for.
#[derive(Resource)]
struct Purpose(AskForServer);

fn ask(ask: On<AskForServer>, mut commands: Commands) {
    commands.insert_resource(Purpose(ask.event().clone()));
    commands.trigger(OpenSheet(SERVER));
}

fn spawn_sheet(mut commands: Commands, journal: Res<Journal>, purpose: Res<Purpose>) {
    let named = journal.get(keys::SERVER).map(|server| server.to_string()).unwrap_or_default();
    let submit =
        if purpose.0 == AskForServer::Invite { phrase!("invite") } else { phrase!("done") };
    let (title, guidance) = (phrase!("server"), phrase!("name-a-server"));
    spawn_field_sheet(&mut commands, SERVER, title, guidance, &named, submit);
}

fn use_server(
    _: On<Submit>,
    mut commands: Commands,
    field: Single<&EditableText>,
    purpose: Res<Purpose>,
    mut guidance: Guidance,
    mut journal: ResMut<Journal>,
) {
    let Ok(server) = field.value().to_string().parse::<Address>() else {
        return guidance.say(phrase!("bad-server"));
    };
    journal.set(keys::SERVER, server);
    match &purpose.0 {
        AskForServer::Invite => commands.trigger(InviteFriend),
        AskForServer::HostParty => commands.trigger(HostParty),
        AskForServer::PartyCode => commands.trigger(AskForPartyCode),
        AskForServer::QrCode => commands.trigger(OpenSheet(Sheet::QR_CODE)),
        AskForServer::Open(link) => commands.trigger(OpenLink(link.clone())),
    }
}
