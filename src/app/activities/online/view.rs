//! What a room puts on the screen.

use accesskit::Role;
use bevy::ui::InteractionDisabled;

use super::commands::{GiveOrder, Review};
use super::link_sheets::{ShowRoomLink, share_link};
use super::questions::{AskToLeave, RESIGN_QUESTION};
use super::session::{OpenRoom, Visit};
use super::status::{OWN_ROOM, is_other_game_proposed, status};
use super::{clock, summary};
use crate::app::activities::connections::ConnectionId;
use crate::app::activities::live_round::{ShowLiveRound, score};
use crate::app::activities::navigation::Activity;
use crate::app::game::{PlayAgainButton, Sides};
use crate::app::prelude::*;
use crate::app::screen::{
    Character, Hosting, OpenSheet, Region, Regions, Scoreboard, ShareLink, Sheet, ShownWhen,
    Status, bar_row, reset_ui_slot, review_button, tip, undo_button,
};
use crate::app::storage::SaveTrouble;
use crate::journal::Trouble;
use crate::room::Command;
use crate::rules::{PerMark, link};

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Online);
    let describe = (describe, enable_buttons);
    app.add_systems(OnEnter(Activity::Online), spawn_screen)
        .add_systems(OnEnter(OWN_ROOM), spawn_own_room_help)
        .add_systems(PreUpdate, show_round.run_if(is_on()).in_set(Step::Show))
        .add_systems(Update, describe.run_if(is_on()).in_set(Step::Describe));
}

/// The button is of use only while the room would accept this.
#[derive(Component)]
struct Needs(Command);

#[derive(Component)]
struct LinkButton;

/// Leave keeps its place, and Play again gives its own to Undo, which a new round has no use for.
/// So a second tap on it does no harm.
fn spawn_screen(mut regions: Regions) {
    let link = icon_button(phrase!("room-link"), icons::LINK, Style::Plain);
    let undo = (undo_button(), triggers(GiveOrder(Command::TakeBack)), Needs(Command::TakeBack));
    let resign = bar_button(phrase!("resign"), icons::FLAG, Style::Plain);
    let buttons = children![
        (LinkButton, link, triggers(ShowRoomLink)),
        (bar_button(phrase!("leave"), icons::DOOR, Style::Plain), triggers(AskToLeave)),
        (resign, triggers(OpenSheet(RESIGN_QUESTION)), Needs(Command::Resign), ShownWhen::Playing),
        (undo, ShownWhen::Playing),
        (review_button(), triggers(Review)),
        reset_ui_slot(),
    ];
    let bar = Node { grid_template_columns: GridTrack::px(TOUCH), column_gap: px(5), ..bar_row() };
    regions.fill_header_and_scores(Activity::Online);
    regions.fill(Region::Bar, Activity::Online, (bar, buttons));
}

fn spawn_own_room_help(mut commands: Commands) {
    let parts = OWN_ROOM.spawn(&mut commands, phrase!("own-room"), 360.0);
    let how = phrase!("own-room-how");
    let text = (paragraph(how.clone(), 15.0, Hue::Text), named(Role::Label, how));
    let margins = Node { margin: UiRect::new(px(4), px(4), px(0), px(8)), ..default() };
    commands.spawn((text, margins, ChildOf(parts.body)));
    let close = (text_button(phrase!("got-it"), Style::Main), FirstFocus, triggers(Dismiss));
    commands.spawn((close, ChildOf(parts.footer)));
}

fn sides(open: OpenRoom) -> Sides {
    let mut clickable = PerMark::default();
    if let Some(mark) = open.mark() {
        clickable[mark] = open.can_give_order();
    }
    Sides { clickable, own: open.mark() }
}

fn show_round(
    visit: Visit,
    activity: Res<State<Activity>>,
    mut game: ShowLiveRound,
    mut shown: Local<Option<ConnectionId>>,
) {
    let Some(open) = visit.get() else { return };
    let id = open.session.connection.id;
    let was_on_screen = shown.replace(id) == Some(id) && !activity.is_changed();
    game.show(open.round(), sides(open), was_on_screen);
}

fn describe(
    visit: Visit,
    time: Res<Time<Real>>,
    sheet: Res<State<Sheet>>,
    hosting: Res<Hosting>,
    trouble: Res<SaveTrouble>,
    mut scoreboard: ResMut<Scoreboard>,
    mut shown_status: ResMut<Status>,
    mut share: ResMut<ShareLink>,
) {
    let Some(open) = visit.get() else { return };
    let (players, round, room, here) =
        (open.players(), open.round(), open.room(), open.session.here);
    let mut characters = PerMark { x: Character::Anybody, o: Character::Anybody };
    for mark in Mark::ALL {
        let new = open.seat.as_ref().and_then(|seat| seat.new_character);
        let new = new.filter(|_| open.mark() == Some(mark)).map(Character::from);
        characters[mark] =
            new.unwrap_or(summary::character(&open.invitation.code, room.as_ref(), mark));
    }
    *scoreboard = Scoreboard {
        players,
        score: score(room.as_ref(), players.side()),
        is_scored: true,
        has_beaten: false,
        is_single_round: false,
        characters: Some(characters),
        clocks: clock::clocks(open, &time).map(|clocks| clocks.faces),
        away: PerMark { x: !here.x, o: !here.o },
    };
    *shown_status = status(open, tip(&round, sides(open)));
    // A full storage has its own words, and offers Export.
    if open.is_playing() && trouble.0.is_some_and(|trouble| trouble != Trouble::Full) {
        shown_status.detail.get_or_insert(phrase!("seat-not-saved"));
    }
    share.set_if_neq(if open.is_closed() {
        ShareLink::Fragment(link::write(&round.game))
    } else {
        share_link(open, **sheet, &hosting)
    });
}

fn enable_buttons(
    mut commands: Commands,
    visit: Visit,
    buttons: Query<(Entity, &Needs)>,
    link: Single<Entity, With<LinkButton>>,
    mut play_again: Query<(Entity, &mut Style), With<PlayAgainButton>>,
) {
    let Some(open) = visit.get() else { return };
    for (button, &Needs(command)) in &buttons {
        commands.entity(button).set_flag::<InteractionDisabled>(open.order_for(command).is_none());
    }
    // Which link it shows depends on the seats.
    let is_unknown = open.seat.is_none() && open.saved.room.is_none();
    commands.entity(*link).set_flag::<InteractionDisabled>(open.is_closed() || is_unknown);
    let is_proposed = open.room().is_some_and(|room| is_other_game_proposed(&room, open.mark()));
    for (button, mut style) in &mut play_again {
        style.set_if_neq(if is_proposed { Style::Plain } else { Style::Main });
        commands.entity(button).set_flag::<InteractionDisabled>(!open.is_playing());
    }
}
