//! The top row: the menu, the game and its rules.

use super::sheets::{OpenSheet, Sheet};
use crate::app::game::CurrentRound;
use crate::app::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, name_game.in_set(Step::Present));
}

#[derive(Component)]
struct GamePicker;

#[derive(Component)]
struct GameName;

pub fn header() -> impl Bundle {
    let picker = (
        (
            GamePicker,
            button(default(), Style::Quiet, padded_row()),
            triggers(OpenSheet(Sheet::GAMES)),
        ),
        children![(GameName, label(default(), 18.0, Hue::Text)), button_icon(icons::OPENS, 13.0)],
    );
    (
        Node { flex_grow: 1.0, justify_content: JustifyContent::SpaceBetween, ..row(4.0) },
        children![menu_button(), picker, rules_button()],
    )
}

pub fn menu_button() -> impl Bundle {
    (icon_button(phrase!("menu"), icons::MENU, Style::Quiet), triggers(OpenSheet(Sheet::MENU)))
}

pub fn rules_button() -> impl Bundle {
    (icon_button(phrase!("rules"), icons::HELP, Style::Quiet), triggers(OpenSheet(Sheet::RULES)))
}

fn padded_row() -> Node {
    Node { padding: UiRect::horizontal(px(10)), ..row(7.0) }
}

fn name_game(
    round: Res<CurrentRound>,
    mut picker: Single<&mut Spoken, With<GamePicker>>,
    mut name: Single<&mut Words, With<GameName>>,
) {
    let game = round.game.variant();
    picker.set_if_neq(Spoken(phrase!("game-picker", game = game)));
    name.set_if_neq(Words(phrase!("game-name", game = game)));
}
