//! Whom to play: one of the computer's levels, a second person here, one online, or a party.

use super::ladder::Ladder;
use super::rooms::{Listing, spawn_rooms};
use super::settings::spawn_options;
use super::state::{Sheet, closes_sheet, mark_choice};
use crate::app::game::CurrentRound;
use crate::app::prelude::*;
use crate::app::screen::characters::{Mood, portrait};
use crate::app::screen::{
    ChooseOpponent, ChooseSide, HostParty, Hosting, InviteFriend, Layout, RoomList, Scoreboard,
};
use crate::app::storage::Journal;
use crate::journal::{Player, Setting};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::OPPONENTS), spawn_opponents);
}

fn spawn_opponents(
    mut commands: Commands,
    round: Res<CurrentRound>,
    scoreboard: Res<Scoreboard>,
    journal: Res<Journal>,
    hosting: Res<Hosting>,
    layout: Res<Layout>,
    rooms: Res<RoomList>,
    listing: Res<Listing>,
) {
    let (players, variant) = (scoreboard.players, round.game.variant());
    let present = players.opponent();
    let widest = if layout.is_low() { 600.0 } else { 400.0 };
    let body = Sheet::OPPONENTS.spawn(&mut commands, phrase!("choose-opponent"), widest).body;
    let rooms_have_focus = present == Player::Online && !rooms.rooms.is_empty();
    let mut rooms_height = 0.0;
    if !rooms.rooms.is_empty() {
        rooms_height = spawn_rooms(&mut commands, body, &rooms, &listing, rooms_have_focus);
    }
    // On a low screen the other choices stand beside the ladder, and else under it.
    let (both, others, height_left) = if layout.is_low() {
        (row(12.0), Node { width: px(216), flex_shrink: 0.0, ..column(8.0) }, layout.size.y - 88.0)
    } else {
        (column(8.0), column(8.0), layout.size.y - 216.0 - rooms_height)
    };
    let both = commands.spawn((both, ChildOf(body))).id();
    let ladder = Ladder::new(&layout, height_left, &journal, variant, present);
    ladder.spawn(&mut commands, both, ChooseOpponent);

    let body = commands.spawn((others, ChildOf(both))).id();
    let people = Node { align_items: AlignItems::Stretch, ..row(6.0) };
    let people = commands.spawn((people, ChildOf(body))).id();
    if !rooms.rooms.is_empty() && !layout.is_low() {
        // Under both the rooms and the ladder, Invite would be out of sight on a small phone.
        commands.entity(both).insert_child(0, people);
    }
    commands.entity(people).with_children(|row| {
        let mut here = spawn_choice(row, phrase!("two-players"), picture(Player::Person));
        mark_choice(here.insert(triggers(ChooseOpponent(Player::Person))), players.are_people());
        if hosting.can_invite() {
            spawn_choice(row, phrase!("invite"), picture(Player::Online))
                .insert(triggers(InviteFriend))
                .set_flag::<FirstFocus>(present == Player::Online && !rooms_have_focus);
            let trophy = button_icon(icons::TROPHY.with_pen(0.075), 30.0);
            spawn_choice(row, phrase!("party"), trophy).insert(triggers(HostParty));
        }
    });

    if let Player::Computer(_) = present {
        spawn_sides(&mut commands, body, players.side());
    } else if players.are_people() && layout.is_tablet {
        let seats = [
            (phrase!("side-by-side"), Setting::FaceToFace(false)),
            (phrase!("face-to-face"), Setting::FaceToFace(true)),
        ];
        for option in spawn_options(&mut commands, body, phrase!("seating"), seats) {
            commands.entity(option).insert(closes_sheet());
        }
    }
}

fn picture(player: Player) -> impl Bundle {
    portrait(player.into(), Mood::Calm, 30.0)
}

fn spawn_choice<'a>(
    row: &'a mut ChildSpawnerCommands,
    name: Phrase,
    picture: impl Bundle,
) -> EntityCommands<'a> {
    let words =
        (ButtonInk, title(name.clone(), 13.0, Hue::Text), TextLayout::justify(Justify::Center));
    let parts = children![picture, words];
    row.spawn((button(name, Style::Plain, tile(UiRect::axes(px(2), px(4)), 2.0)), parts))
}

fn spawn_sides(commands: &mut Commands, body: Entity, present: Mark) {
    let sides = Node { justify_content: JustifyContent::Center, ..row(8.0) };
    let name = label(phrase!("your-side"), 14.0, Hue::Muted);
    let sides = commands.spawn((sides, ChildOf(body), children![name])).id();
    for mark in Mark::ALL {
        let picture = (square(36.0), Stroke::new(Shape::from(mark)), Ink(Hue::from(mark).into()));
        let side = button(
            phrase!("side", mark = mark),
            Style::Plain,
            Node { width: px(52), flex_shrink: 0.0, ..centred() },
        );
        let mut side =
            commands.spawn((side, triggers(ChooseSide(mark)), ChildOf(sides), children![picture]));
        mark_choice(&mut side, mark == present);
        side.set_flag::<FirstFocus>(false);
    }
}
