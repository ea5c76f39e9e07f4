//! A room's links: the invitation, the one for watchers, and the one that brings the seat to another
//! device.

use accesskit::Role;
use bevy::ui::{Checkable, Checked, InteractionDisabled};

use super::commands::GiveOrder;
use super::invite::{INVITE, NewRoom};
use super::receiving::FriendArrived;
use super::session::{OpenRoom, Visit};
use crate::app::activities::connections::ConnectionState;
use crate::app::prelude::*;
use crate::app::screen::{
    AskForServer, ClearNotice, Hosting, Layout, LinkSheet, OpenSheet, Remark, ShareLink, Sheet,
    own_portrait, spawn_character_sheet, switches_notifications,
};
use crate::app::storage::SaveTrouble;
use crate::room::{Command, TimeControl};

const WATCH: Sheet = Sheet::new("watch").depending_on_layout();
const OTHER_DEVICE: Sheet = Sheet::new("other device").depending_on_layout();
const CHARACTER_FOR_INVITE: Sheet = Sheet::new("inviter").returning_to(&INVITE);
const CHARACTER_FOR_WATCH: Sheet = Sheet::new("player").returning_to(&WATCH);
/// Takes the place of the first when the friend arrives, since the invitation is then over.
const CHARACTER_AFTER_INVITE: Sheet = Sheet::new("host");
const CLOCKS: [Option<TimeControl>; 3] =
    [None, Some(TimeControl::ONE_PLUS_ONE), Some(TimeControl::THREE_PLUS_TWO)];

pub fn plugin(app: &mut App) {
    app.add_observer(show_room_link)
        .add_observer(close_on_arrival)
        .add_systems(OnEnter(INVITE), spawn_invitation)
        .add_systems(OnEnter(WATCH), spawn_watch_link)
        .add_systems(OnEnter(OTHER_DEVICE), spawn_seat_link)
        .add_systems(Update, (describe_link, enable_buttons).in_set(Step::Describe));
    for sheet in [CHARACTER_FOR_INVITE, CHARACTER_FOR_WATCH, CHARACTER_AFTER_INVITE] {
        let spawn = move |mut commands: Commands| spawn_character_sheet(&mut commands, sheet);
        app.add_systems(OnEnter(sheet), spawn);
    }
}

#[derive(Event, Clone)]
pub struct ShowRoomLink;

#[derive(Component)]
#[require(Checkable)]
struct SetsClock(Option<TimeControl>);

/// It is of no use until the room has opened.
#[derive(Component)]
struct NeedsRoom;

fn has_both_players(open: OpenRoom) -> bool {
    let is_taken = open.saved.room.as_ref().map(|room| room.seat(Mark::O).taken);
    is_taken.unwrap_or(open.mark() != Some(Mark::X))
}

/// What Share passes on: the link in the sheet, and else the one that the room is in need of.
pub fn share_link(open: OpenRoom, sheet: Sheet, hosting: &Hosting) -> ShareLink {
    let (invitation, page) = (&open.invitation, hosting.page());
    match open.pass() {
        Some(pass) if sheet == OTHER_DEVICE => {
            ShareLink::Private(invitation.seat_link(page, &pass.secret))
        }
        _ if sheet == INVITE || (sheet != WATCH && !has_both_players(open)) => {
            ShareLink::Url(invitation.link(page))
        }
        _ => ShareLink::Url(invitation.watch_link(page)),
    }
}

fn show_room_link(_: On<ShowRoomLink>, mut commands: Commands, visit: Visit) {
    let invites = visit.get().is_some_and(|it| it.mark().is_some() && !has_both_players(it));
    commands.trigger(OpenSheet(if invites { INVITE } else { WATCH }));
}

fn close_on_arrival(
    _: On<FriendArrived>,
    mut commands: Commands,
    sheet: Res<State<Sheet>>,
    new_room: Option<Res<NewRoom>>,
) {
    if new_room.is_some() {
        return;
    }
    if **sheet == INVITE {
        commands.trigger(OpenSheet(Sheet::NONE));
    } else if **sheet == CHARACTER_FOR_INVITE {
        commands.trigger(OpenSheet(CHARACTER_AFTER_INVITE));
    }
}

fn spawn_invitation(mut commands: Commands, hosting: Res<Hosting>, layout: Res<Layout>) {
    let parts = LinkSheet::spawn(&mut commands, INVITE, phrase!("invite-a-friend"), &layout, 104.0);
    let clocks = (row(4.0), named(Role::Group, phrase!("clock")), ChildOf(parts.extras));
    commands.spawn(clocks).with_children(|clocks| {
        clocks.spawn((square(24.0), Stroke::new(icons::CLOCK), Ink(Hue::Muted.into())));
        for clock in CLOCKS {
            let name = clock.map_or(phrase!("no-clock"), |it| phrase!("clock-name").with_clock(it));
            let rule = Described(clock.map(Phrase::from).unwrap_or_default());
            let set = triggers(GiveOrder(Command::SetClock { clock }));
            clocks.spawn((text_button(name, Style::Plain), SetsClock(clock), rule, set));
        }
    });
    spawn_own_buttons(&mut commands, parts.extras, CHARACTER_FOR_INVITE);
    if hosting.is_players_choice() {
        let change = text_button(phrase!("change-server"), Style::Plain);
        let change = commands.spawn((change, triggers(AskForServer::Invite))).id();
        commands.entity(parts.footer).insert_child(0, change);
    }
}

fn spawn_watch_link(mut commands: Commands, visit: Visit, layout: Res<Layout>) {
    let parts = LinkSheet::spawn(&mut commands, WATCH, phrase!("room-link"), &layout, 52.0);
    let Some(open) = visit.get().filter(|open| open.mark().is_some()) else { return };
    spawn_own_buttons(&mut commands, parts.extras, CHARACTER_FOR_WATCH);
    // Whoever has the seat has not played, and may be a chat app's own browser.
    if open.mark() == Some(Mark::X) && open.room().is_some_and(|it| !it.seat(Mark::O).settled) {
        let again = text_button(phrase!("invite-again"), Style::Plain);
        let again = commands.spawn((again, triggers(OpenSheet(INVITE)))).id();
        commands.entity(parts.footer).insert_child(0, again);
    }
}

fn spawn_seat_link(mut commands: Commands, layout: Res<Layout>) {
    // A notice from the sheet before would stand in place of the warning that this link is private.
    commands.trigger(ClearNotice);
    LinkSheet::spawn(&mut commands, OTHER_DEVICE, phrase!("other-device-title"), &layout, 40.0);
}

fn spawn_own_buttons(commands: &mut Commands, parent: Entity, character_sheet: Sheet) {
    let fixed = Node { flex_shrink: 0.0, ..centred() };
    let character = button(phrase!("your-character"), Style::Plain, fixed);
    let bell = icon_button(phrase!("notify-me"), icons::BELL, Style::Plain);
    let node =
        Node { flex_grow: 1.0, flex_basis: px(0), padding: UiRect::horizontal(px(4)), ..row(2.0) };
    let words = Node { flex_grow: 1.0, flex_basis: px(0), ..default() };
    let words = (ButtonInk, title(phrase!("other-device"), 13.0, Hue::Text), words);
    let device = (
        (button(phrase!("other-device"), Style::Plain, node), NeedsRoom),
        triggers(OpenSheet(OTHER_DEVICE)),
        children![button_icon(icons::PHONE, 24.0), words],
    );
    let character =
        (character, triggers(OpenSheet(character_sheet)), children![own_portrait(36.0)]);
    let buttons = children![character, (bell, switches_notifications()), device];
    commands.spawn((row(4.0), ChildOf(parent), buttons));
}

fn describe_link(
    mut view: Single<&mut LinkSheet>,
    sheet: Res<State<Sheet>>,
    visit: Visit,
    new_room: Option<Res<NewRoom>>,
    hosting: Res<Hosting>,
    remark: Res<Remark>,
    trouble: Res<SaveTrouble>,
) {
    if ![INVITE, WATCH, OTHER_DEVICE].contains(&sheet) {
        return;
    }
    if let Some(new_room) = new_room {
        view.note = new_room.connection.trouble().unwrap_or(phrase!("opening-room"));
        return;
    }
    let Some(open) = visit.get() else { return };
    if let ShareLink::Url(link) | ShareLink::Private(link) = share_link(open, **sheet, &hosting) {
        view.link = Some(link);
    }
    view.note = match remark.notice() {
        Some(notice) if Some(&notice) != trouble.0.map(Phrase::from).as_ref() => notice,
        _ if **sheet == OTHER_DEVICE => phrase!("seat-link-is-private"),
        _ if trouble.0.is_some() && open.mark().is_some() => phrase!("seat-not-saved"),
        _ if let ConnectionState::TlsFailed(why) = open.session.connection.state => why.into(),
        _ if **sheet == WATCH => phrase!("send-watch-link"),
        _ if open.invitation.server.is_this_computer() => phrase!("link-is-local"),
        _ => phrase!("send-this-link"),
    };
}

fn enable_buttons(
    mut commands: Commands,
    visit: Visit,
    new_room: Option<Res<NewRoom>>,
    clocks: Query<(Entity, &SetsClock)>,
    others: Query<Entity, With<NeedsRoom>>,
) {
    let open = visit.get().filter(|_| new_room.is_none());
    for button in &others {
        commands.entity(button).set_flag::<InteractionDisabled>(open.is_none());
    }
    for (button, &SetsClock(clock)) in &clocks {
        let room = open.and_then(|open| open.room());
        let present = room.as_ref().and_then(|room| Some(room.clock()?.control()));
        // A server that stores no characters is from before there were clocks.
        let has_clocks = room.is_some_and(|room| room.seat(Mark::X).character.is_some());
        let can_set =
            open.is_some_and(|open| open.order_for(Command::SetClock { clock }).is_some());
        commands.entity(button).set_flag::<Checked>(clock == present);
        commands.entity(button).set_flag::<InteractionDisabled>(!has_clocks || !can_set);
    }
}
