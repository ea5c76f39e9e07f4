//! My rooms, at the top of the opponent picker. While it is open the rows change in place and keep
//! their order, so that none moves from under a finger.

use accesskit::Role;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::character::{own_portrait, spawn_character_sheet};
use super::question::spawn_question;
use super::state::{OpenSheet, Sheet, closes_sheet};
use crate::app::board::Miniature;
use crate::app::prelude::*;
use crate::app::screen::characters::{Mood, portrait};
use crate::app::screen::notifications::{ConfirmsSwitch, switches_notifications};
use crate::app::screen::room_list::{Forgetting, ListedRoom, RoomList, dot};
use crate::app::screen::{ForgetRoom, JoinRoom};
use crate::journal::Player;
use crate::room::{Invitation, MAX_FOLLOWED};

const CHARACTER: Sheet = Sheet::new("character").returning_to(&Sheet::OPPONENTS);
const FORGET_QUESTION: Sheet = Sheet::new("forget").returning_to(&Sheet::OPPONENTS);
const ROW: f32 = 60.0;
const GAP: f32 = 6.0;
/// So many rooms are shown at first, and any others that wait for the player.
const FEW: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_observer(ask_to_forget)
        .add_systems(OnEnter(Sheet::NONE), |mut listing: ResMut<Listing>| *listing = default())
        .add_systems(OnEnter(CHARACTER), |mut it: Commands| {
            spawn_character_sheet(&mut it, CHARACTER)
        })
        .add_systems(OnEnter(FORGET_QUESTION), spawn_forget_question)
        .add_systems(Update, fill_rows.in_set(Step::Present));
}

/// It lasts until the last sheet closes.
#[derive(Resource, Default)]
pub struct Listing {
    shows_all: bool,
    to_forget: Option<Invitation>,
}

#[derive(Component)]
struct Row {
    invitation: Invitation,
    forget: Entity,
    shown: Option<ListedRoom>,
}

#[derive(Event, Clone)]
struct AskToForget(Invitation);

/// Returns its height. The first room takes the focus if `has_focus`.
pub fn spawn_rooms(
    commands: &mut Commands,
    parent: Entity,
    list: &RoomList,
    listing: &Listing,
    has_focus: bool,
) -> f32 {
    let name = phrase!("my-rooms");
    let group = (column(GAP), named(Role::Group, name.clone()), ChildOf(parent));
    let group = commands.spawn(group).id();
    let heading = (
        label(name.clone(), 15.0, Hue::Text),
        ConfirmsSwitch(name.clone()),
        named(Role::Heading, name),
    );
    let heading = (
        Node { flex_grow: 1.0, flex_basis: px(0), padding: UiRect::left(px(4)), ..row(0.0) },
        children![heading],
    );
    let character = button(phrase!("your-character"), Style::Plain, centred());
    let character = (character, triggers(OpenSheet(CHARACTER)), children![own_portrait(36.0)]);
    let bell = icon_button(phrase!("notify-me"), icons::BELL, Style::Plain);
    let top = children![heading, character, (bell, switches_notifications())];
    commands.spawn((row(GAP), ChildOf(group), top));

    let few = list.rooms.iter().filter(|room| room.waits).count().max(FEW);
    // A button for one more room would save no space.
    let shows_all = listing.shows_all || list.rooms.len() <= few + 1;
    let (first, rest) = list.rooms.split_at(if shows_all { list.rooms.len() } else { few });
    for (index, room) in first.iter().enumerate() {
        let open = spawn_row(commands, group, &room.invitation);
        commands.entity(open).set_flag::<FirstFocus>(has_focus && index == 0);
    }
    if rest.is_empty() {
        spawn_limit(commands, group, list);
    } else {
        let rest: Vec<_> = rest.iter().map(|room| room.invitation.clone()).collect();
        let more = text_button(phrase!("more-rooms", count = rest.len()), Style::Quiet);
        commands.spawn((more, observe(show_all(group, rest)), ChildOf(group)));
    }
    let buttons = if rest.is_empty() { 1.0 } else { 2.0 };
    buttons * (TOUCH + GAP) + first.len() as f32 * (ROW + GAP) + 2.0
}

fn show_all(
    group: Entity,
    rest: Vec<Invitation>,
) -> impl Fn(On<Activate>, Commands, Res<RoomList>, ResMut<Listing>, ResMut<InputFocus>) + use<> {
    move |press, mut commands, list, mut listing, mut focus| {
        listing.shows_all = true;
        commands.entity(press.entity).despawn();
        let rows: Vec<_> = rest.iter().map(|room| spawn_row(&mut commands, group, room)).collect();
        if let Some(&first) = rows.first() {
            focus.set(first, FocusCause::Navigated);
        }
        spawn_limit(&mut commands, group, &list);
    }
}

fn spawn_limit(commands: &mut Commands, group: Entity, list: &RoomList) {
    if list.is_over_limit {
        let limit = phrase!("rooms-limit", limit = MAX_FOLLOWED);
        let text = paragraph(limit.clone(), 13.0, Hue::Muted);
        commands.spawn((text, named(Role::Label, limit), ChildOf(group)));
    }
}

/// Returns the button that opens the room.
fn spawn_row(commands: &mut Commands, group: Entity, invitation: &Invitation) -> Entity {
    let both = commands.spawn((row(0.0), ChildOf(group))).id();
    let padding = UiRect::horizontal(px(4));
    let node = Node { flex_grow: 1.0, flex_basis: px(0), height: px(ROW), padding, ..row(7.0) };
    let open = (button(default(), Style::Plain, node), Checkable, closes_sheet());
    let open = commands.spawn((open, triggers(JoinRoom(invitation.clone())), ChildOf(both))).id();
    let forget = icon_button(default(), icons::BIN, Style::Quiet);
    let forget = (forget, triggers(AskToForget(invitation.clone())), ChildOf(both));
    let forget = commands.spawn(forget).id();
    commands.entity(open).insert(Row { invitation: invitation.clone(), forget, shown: None });
    open
}

fn fill_rows(
    mut commands: Commands,
    list: Res<RoomList>,
    mut rows: Query<(Entity, &mut Row, &ChildOf)>,
) {
    for (open, mut row, &ChildOf(both)) in &mut rows {
        let Some(room) = list.get(&row.invitation) else {
            commands.entity(both).despawn();
            continue;
        };
        if row.shown.as_ref() == Some(room) {
            continue;
        }
        row.shown = Some(room.clone());
        commands.entity(row.forget).insert(Spoken(about(phrase!("room-forget"), room)));
        let mut open = commands.entity(open);
        open.insert(Spoken(about(phrase!("room-spoken"), room))).despawn_children();
        open.set_flag::<Checked>(room.is_on_screen);
        open.with_children(|parts| spawn_parts(parts, room));
    }
}

fn spawn_parts(parts: &mut ChildSpawnerCommands, room: &ListedRoom) {
    let mood = if room.has_seat { Mood::Calm } else { Mood::Asleep };
    let score = label(about(phrase!("room-score"), room), 12.0, Hue::Text);
    let friend =
        Node { width: px(40), flex_shrink: 0.0, align_items: AlignItems::Center, ..column(0.0) };
    parts.spawn((friend, children![portrait(room.friend, mood, 38.0), (score, Unmirrored)]));
    parts.spawn((
        Node { flex_grow: 1.0, flex_basis: px(0), ..text_column(0.0) },
        children![
            label(room.state.clone(), 14.0, if room.waits { Hue::Accent } else { Hue::Text }),
            label(room.friend.name(), 12.0, Hue::Muted),
            label(about(phrase!("game-name"), room), 12.0, Hue::Muted),
        ],
    ));
    parts.spawn(Miniature::bundle(room.game.clone(), 48.0));
    if room.waits {
        parts
            .spawn(dot())
            .entry::<Node>()
            .and_modify(|mut it| (it.left, it.right) = (px(1), auto()));
    }
}

/// Gives a message all that there is to say of a room.
fn about(phrase: Phrase, room: &ListedRoom) -> Phrase {
    phrase
        .with("first", room.friend.name())
        .with("second", room.state.clone())
        .with("game", room.game.variant())
        .with("player", Player::Online)
        .with("wins", room.score.wins)
        .with("ties", room.score.ties)
        .with("losses", room.score.losses)
}

fn ask_to_forget(
    ask: On<AskToForget>,
    mut commands: Commands,
    list: Res<RoomList>,
    mut listing: ResMut<Listing>,
) {
    if list.get(&ask.0).is_some_and(|room| room.has_seat) {
        listing.to_forget = Some(ask.0.clone());
        commands.trigger(OpenSheet(FORGET_QUESTION));
    } else {
        commands.trigger(ForgetRoom(ask.0.clone()));
    }
}

fn spawn_forget_question(mut commands: Commands, listing: Res<Listing>, list: Res<RoomList>) {
    let mut warning = phrase!("forget-warning");
    if let Some(room) = listing.to_forget.as_ref().and_then(|room| list.get(room)) {
        let round = match room.forgetting {
            Forgetting::GivesUpSeat => None,
            Forgetting::Resigns => Some(phrase!("forget-resigns")),
            Forgetting::CannotResign => Some(phrase!("forget-cannot-resign")),
        };
        if let Some(round) = round {
            warning = phrase!("two-sentences", first = about(round, room), second = warning);
        }
    }
    let question = phrase!("forget-question");
    let yes = spawn_question(&mut commands, FORGET_QUESTION, question, warning, phrase!("forget"));
    if let Some(room) = listing.to_forget.clone() {
        commands.entity(yes).insert((triggers(ForgetRoom(room)), triggers(Dismiss)));
    }
}
