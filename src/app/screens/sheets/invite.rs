//! The link to a live room: as a QR code, as text, and to share.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};

use super::{
    menu::ShareGame,
    state::{NeedsClick, Open, Sheet},
};
use crate::{
    app::{
        keeping::{Hosting, Rounds},
        players::{CancelInvitation, Connection, FriendArrived, Invite},
        screens::{layout::Layout, notices::Remark},
        steps::Step,
        ui::{
            FirstFocus, Hue, Spoken, Style, Words, column, live, named, paragraph, qr_code, row,
            square, text_button, triggers,
        },
    },
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Invite), spawn_invitation)
        .add_systems(OnEnter(Sheet::None), |mut commands: Commands| {
            commands.trigger(CancelInvitation);
        })
        .add_systems(Update, (show_link, explain).in_set(Step::Present))
        .add_observer(|_: On<FriendArrived>, mut commands: Commands, sheet: Res<State<Sheet>>| {
            if *sheet == Sheet::Invite {
                commands.trigger(Open(Sheet::None));
            }
        });
}

/// Where the parts go, once the room has opened.
#[derive(Component)]
struct AwaitsLink {
    picture: Entity,
    side: f32,
    words: Entity,
    share: Entity,
}

#[derive(Component)]
struct Explanation;

fn spawn_invitation(
    mut commands: Commands,
    (rounds, hosting, connection): (Res<Rounds>, Res<Hosting>, Res<Connection>),
    layout: Res<Layout>,
) {
    let in_room = rounds.visit().filter(|it| it.is_playing()).map(|it| &it.invitation.server);
    let Some(server) = hosting.server(in_room.cloned().or(rounds.server())) else {
        return commands.trigger(Open(Sheet::Server));
    };
    if !connection.is_inviting() {
        commands.trigger(Invite(server));
    }
    let is_low = layout.is_low();
    let widest = if is_low { 540.0 } else { 360.0 };
    let parts = Sheet::Invite.spawn(&mut commands, phrase!("invite-a-friend"), widest);
    let both =
        if is_low { row(14.0) } else { Node { align_items: AlignItems::Center, ..column(8.0) } };
    let both = commands.spawn((both, ChildOf(parts.body))).id();
    let side = (layout.size.y - if is_low { 150.0 } else { 280.0 }).clamp(150.0, 246.0).floor();
    let picture = commands
        .spawn((
            Node {
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                ..square(side)
            },
            ChildOf(both),
        ))
        .id();
    let words = Node { align_self: AlignSelf::Stretch, flex_grow: 1.0, ..column(6.0) };
    let words = Node { justify_content: JustifyContent::Center, ..words };
    let words = commands.spawn((words, ChildOf(both))).id();
    let explanation = (Explanation, paragraph(default(), 14.0, Hue::Text), live(Role::Status));
    commands.spawn((explanation, TextLayout::justify(Justify::Center), ChildOf(words)));
    if hosting.is_players_choice() {
        let change = text_button(phrase!("change-server"), Style::Plain);
        commands.spawn((change, triggers(Open(Sheet::Server)), ChildOf(parts.footer)));
    }
    let share = (text_button(phrase!("share"), Style::Main), FirstFocus, InteractionDisabled);
    let share = commands.spawn((share, triggers(ShareGame), ChildOf(parts.footer))).id();
    commands.entity(parts.root).insert(AwaitsLink { picture, side, words, share });
}

fn show_link(
    mut commands: Commands,
    sheet: Single<(Entity, &AwaitsLink)>,
    (rounds, hosting): (Res<Rounds>, Res<Hosting>),
    (window, layout): (Single<&Window>, Res<Layout>),
) {
    let Some(link) = rounds.invitation_link(&hosting) else { return };
    let (sheet, &AwaitsLink { picture, side, words, share }) = *sheet;
    commands.entity(sheet).remove::<AwaitsLink>();
    if let Some(code) = qr_code(&link, side, window.scale_factor() * layout.scale) {
        commands.entity(picture).insert(named(Role::Image, phrase!("qr-code"))).with_child(code);
    }
    let link = phrase!("as-typed", text = &*link);
    let wrapped = TextLayout::new(Justify::Center, LineBreak::AnyCharacter);
    let link = (paragraph(link.clone(), 13.0, Hue::Muted), wrapped, named(Role::Label, link));
    commands.spawn((link, ChildOf(words)));
    commands.entity(share).insert(NeedsClick::Share).remove::<InteractionDisabled>();
}

fn explain(
    explanation: Single<(&mut Words, &mut Spoken), With<Explanation>>,
    (rounds, connection, remark): (Res<Rounds>, Res<Connection>, Res<Remark>),
) {
    let phrase = match (remark.notice(), rounds.visit().map(|it| &it.invitation.server)) {
        (Some(notice), _) => notice,
        (_, Some(server)) if server.is_this_computer() => phrase!("link-is-local"),
        (_, Some(_)) => phrase!("send-this-link"),
        (_, None) => connection.state.trouble().unwrap_or(phrase!("opening-room")),
    };
    let (mut words, mut spoken) = explanation.into_inner();
    words.set_if_neq(Words(phrase.clone()));
    spoken.set_if_neq(Spoken(phrase));
}
