//! Names the server that the native window invites through. A page is told of its own.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    menu::Paste,
    state::{Open, Sheet},
};
use crate::{
    app::{
        keeping::{NameServer, Rounds},
        players::Invite,
        ui::{
            Field, FirstFocus, Hue, Spoken, Style, Words, field, live, paragraph, text_button,
            triggers,
        },
    },
    room::Address,
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Server), spawn_server);
}

#[derive(Component)]
struct Guidance;

fn spawn_server(mut commands: Commands, rounds: Res<Rounds>) {
    let parts = Sheet::Server.spawn(&mut commands, phrase!("server"), 420.0);
    let guidance = (Guidance, paragraph(phrase!("name-a-server"), 14.0, Hue::Text));
    let room = Node { margin: UiRect::horizontal(px(4)), ..default() };
    commands
        .spawn((guidance, live(Role::Status), room, ChildOf(parts.body)))
        .insert(Spoken(phrase!("name-a-server")));
    let named = rounds.server().map(|server| server.to_string()).unwrap_or_default();
    commands.spawn((field(phrase!("server"), named), ChildOf(parts.body)));
    let paste = (text_button(phrase!("paste"), Style::Plain), triggers(Paste));
    let invite = (text_button(phrase!("invite"), Style::Main), FirstFocus, observe(use_server));
    commands.entity(parts.footer).insert(children![paste, invite]);
}

fn use_server(
    _: On<Activate>,
    mut commands: Commands,
    field: Single<&Field>,
    guidance: Single<(&mut Words, &mut Spoken), With<Guidance>>,
) {
    if let Ok(server) = field.text().parse::<Address>() {
        commands.trigger(NameServer(server.clone()));
        commands.trigger(Invite(server));
        commands.trigger(Open(Sheet::Invite));
    } else {
        let (mut words, mut spoken) = guidance.into_inner();
        (words.0, spoken.0) = (phrase!("bad-server"), phrase!("bad-server"));
    }
}
