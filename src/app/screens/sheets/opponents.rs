//! Whom to play: a face for each of the computer's levels, a second person here, or one online.

use bevy::prelude::*;

use super::{
    settings::spawn_options,
    state::{Open, Sheet, closes_sheet, mark_choice},
};
use crate::{
    app::{
        keeping::{ChooseOpponent, ChooseSide, CurrentRound, Hosting},
        screens::{
            faces::{Mood, spawn_portrait},
            layout::Layout,
        },
        ui::{
            ButtonInk, FirstFocus, Hue, Ink, SetFlag, Shape, Stroke, Style, button, centred, label,
            row, square, triggers,
        },
    },
    engine::Level,
    journal::{Player, Setting},
    rules::Mark,
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Opponents), spawn_opponents);
}

fn spawn_opponents(
    mut commands: Commands,
    (round, hosting): (Res<CurrentRound>, Res<Hosting>),
    layout: Res<Layout>,
) {
    let body = Sheet::Opponents.spawn(&mut commands, phrase!("choose-opponent"), 420.0).body;
    let players = round.players;
    let [levels, people] = [(); 2].map(|()| commands.spawn((row(6.0), ChildOf(body))).id());
    let everybody = Level::ALL.map(Player::Computer).into_iter().chain([Player::Person]);
    for player in everybody.chain(hosting.can_invite().then_some(Player::Online)) {
        let (name, parent) = match player {
            Player::Person => (phrase!("two-players"), people),
            Player::Online => (phrase!("invite"), people),
            Player::Computer(_) => (phrase!("player-name", player = player), levels),
        };
        let node = Node {
            flex_direction: FlexDirection::Column,
            flex_grow: 1.0,
            flex_basis: px(0),
            padding: UiRect::axes(px(2), px(6)),
            row_gap: px(2),
            ..centred()
        };
        let (hue, is_present) = (Hue::from(!players.side()), player == players.opponent());
        let mut choice =
            commands.spawn((button(name.clone(), Style::Plain, node), ChildOf(parent)));
        choice.with_children(|it| spawn_portrait(it, player.into(), Mood::Calm, 46.0, hue));
        choice.with_child((ButtonInk, label(name, 14.0, Hue::Text)));
        if player == Player::Online {
            choice.insert(triggers(Open(Sheet::Invite))).set_flag::<FirstFocus>(is_present);
        } else {
            mark_choice(choice.insert(triggers(ChooseOpponent(player))), is_present);
        }
    }

    if let Player::Computer(_) = players.opponent() {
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

fn spawn_sides(commands: &mut Commands, body: Entity, present: Mark) {
    let sides = Node { justify_content: JustifyContent::Center, ..row(8.0) };
    let name = label(phrase!("your-side"), 14.0, Hue::Muted);
    let sides = commands.spawn((sides, ChildOf(body), children![name])).id();
    for mark in Mark::ALL {
        let picture = (square(36.0), Stroke::new(Shape::from(mark)), Ink(Hue::from(mark).into()));
        let side =
            button(phrase!("side", mark = mark), Style::Plain, Node { width: px(60), ..centred() });
        let mut side =
            commands.spawn((side, triggers(ChooseSide(mark)), ChildOf(sides), children![picture]));
        mark_choice(&mut side, mark == present);
        side.set_flag::<FirstFocus>(false);
    }
}
