//! The menu.

use bevy::prelude::*;

use super::state::{NeedsClick, Open, Sheet, closes_sheet};
use crate::{
    app::{
        keeping::Hosting,
        ui::{FirstFocus, Hue, Shape, Style, button, button_icon, icons, label, row, triggers},
    },
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Menu), spawn_menu);
}

/// For the platform to pass the round on.
#[derive(Event, Clone)]
pub struct ShareGame;

/// For the platform to open the link on the clipboard, or to put its text in the field.
#[derive(Event, Clone)]
pub struct Paste;

fn spawn_menu(mut commands: Commands, hosting: Res<Hosting>) {
    let body = Sheet::Menu.spawn(&mut commands, phrase!("menu"), 300.0).body;
    commands.entity(body).insert(children![
        (item(phrase!("history"), icons::CLOCK), FirstFocus, triggers(Open(Sheet::History))),
        (item(phrase!("puzzles"), icons::PIECE), triggers(Open(Sheet::Puzzles))),
        (
            item(phrase!("share"), icons::SHARE),
            NeedsClick::Share,
            triggers(ShareGame),
            closes_sheet()
        ),
        (item(phrase!("language"), icons::GLOBE), triggers(Open(Sheet::Languages))),
        (item(phrase!("settings"), icons::SLIDERS), triggers(Open(Sheet::Settings))),
    ]);
    // A browser has its address bar for this.
    if hosting.is_players_choice() {
        let paste =
            commands.spawn((item(phrase!("paste-link"), icons::INTO_TRAY), triggers(Paste))).id();
        commands.entity(body).insert_child(3, paste);
    }
}

fn item(name: Phrase, icon: Shape) -> impl Bundle {
    let node = Node { height: px(54), padding: UiRect::horizontal(px(14)), ..row(14.0) };
    let parts = children![button_icon(icon, 26.0), label(name.clone(), 16.0, Hue::Text)];
    (button(name, Style::Plain, node), parts)
}
