//! The menu.

use super::qr_code::qr_code_button;
use super::state::{OpenSheet, Sheet, closes_sheet};
use crate::app::prelude::*;
use crate::app::screen::{
    AskForPartyCode, Hosting, NeedsClick, Paste, ReviewBoard, Share, ShowPuzzles,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::MENU), spawn_menu);
}

fn spawn_menu(mut commands: Commands, hosting: Res<Hosting>) {
    let body = Sheet::MENU.spawn(&mut commands, phrase!("menu"), 300.0).body;
    let share =
        (item(phrase!("share"), icons::SHARE), NeedsClick::Share, triggers(Share), closes_sheet());
    let items = commands.spawn((column(4.0), ChildOf(body))).id();
    commands.entity(items).insert(children![
        (item(phrase!("history"), icons::CLOCK), FirstFocus, triggers(OpenSheet(Sheet::HISTORY))),
        (item(phrase!("puzzles"), icons::PIECE), triggers(ShowPuzzles)),
        (item(phrase!("review"), icons::LENS), triggers(ReviewBoard), closes_sheet()),
        (row(4.0), children![share, qr_code_button(Style::Plain)]),
        (item(phrase!("paste-link"), icons::CLIPBOARD), triggers(Paste), closes_sheet()),
        (item(phrase!("language"), icons::GLOBE), triggers(OpenSheet(Sheet::LANGUAGES))),
        (item(phrase!("settings"), icons::SLIDERS), triggers(OpenSheet(Sheet::SETTINGS))),
    ]);
    if hosting.can_invite() {
        let code = (item(phrase!("party-code"), icons::KEY), triggers(AskForPartyCode));
        let code = commands.spawn(code).id();
        commands.entity(items).insert_child(5, code);
    }
}

fn item(name: Phrase, icon: Shape) -> impl Bundle {
    let node = Node { flex_grow: 1.0, padding: UiRect::horizontal(px(14)), ..row(14.0) };
    let parts = children![button_icon(icon, 26.0), label(name.clone(), 16.0, Hue::Text)];
    (button(name, Style::Plain, node), parts)
}
