//! Whom to play: a face for each of the computer's levels, or a second person.

use bevy::prelude::*;

use super::{
    settings::spawn_options,
    state::{Sheet, closes_sheet, mark_choice},
};
use crate::{
    app::{
        keeping::{ChooseOpponent, ChooseSide, CurrentRound},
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

fn spawn_opponents(mut commands: Commands, round: Res<CurrentRound>, layout: Res<Layout>) {
    let body = Sheet::Opponents.spawn(&mut commands, phrase!("choose-opponent"), 420.0).body;
    let players = round.players;
    let levels = commands.spawn((row(6.0), ChildOf(body))).id();
    for player in Level::ALL.map(Player::Computer).into_iter().chain([Player::Person]) {
        let (name, parent, flex_direction) = match player {
            Player::Person => (phrase!("two-players"), body, FlexDirection::Row),
            _ => (phrase!("player-name", player = player), levels, FlexDirection::Column),
        };
        let node = Node {
            flex_direction,
            flex_grow: 1.0,
            flex_basis: if parent == levels { px(0) } else { auto() },
            padding: UiRect::axes(px(2), px(if parent == levels { 10 } else { 4 })),
            row_gap: px(4),
            column_gap: px(10),
            ..centred()
        };
        let choice = (button(name.clone(), Style::Plain, node), triggers(ChooseOpponent(player)));
        let mut choice = commands.spawn((choice, ChildOf(parent)));
        choice.with_children(|it| {
            spawn_portrait(it, player, Mood::Calm, 48.0, (!players.side()).into())
        });
        choice.with_child((ButtonInk, label(name, 14.0, Hue::Text)));
        mark_choice(&mut choice, player == players.opponent());
    }

    if !players.are_people() {
        spawn_sides(&mut commands, body, players.side());
    } else if layout.is_tablet {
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
