//! What each panel says and offers.

use accesskit::Role;
use bevy::prelude::*;

use super::Panel;
use crate::{
    app::{
        action::Action::{self, *},
        look::{
            buttons::{Style, button, options},
            widgets::{REGULAR, label, role, row, text},
        },
    },
    engine::Level,
    rules::{Mark, Variant},
    session::{FirstMove, Motion, Opponent, Theme},
};

const CLOSE: Action = Show(Panel::None);
const FIRST_MOVES: [(&str, Action); 3] = [
    ("X", SetFirstMove(FirstMove::X)),
    ("O", SetFirstMove(FirstMove::O)),
    ("Alternate", SetFirstMove(FirstMove::Alternate)),
];
const THEMES: [(&str, Action); 4] = [
    ("System", SetTheme(Theme::System)),
    ("Light", SetTheme(Theme::Light)),
    ("Dark", SetTheme(Theme::Dark)),
    ("High contrast", SetTheme(Theme::HighContrast)),
];
const MOTIONS: [(&str, Action); 3] = [
    ("System", SetMotion(Motion::System)),
    ("Full", SetMotion(Motion::Full)),
    ("Reduced", SetMotion(Motion::Reduced)),
];
const KEYS: [(&str, &str); 9] = [
    ("1 to 9", "Pick a square or a board"),
    ("Arrows", "Move, or step in a review"),
    ("Enter, Space", "Play or press"),
    ("Tab", "Next control"),
    ("N", "New round"),
    ("U, Ctrl+Z", "Undo"),
    ("H, R", "Hint, review"),
    ("M", "Mute"),
    ("Esc", "Close or cancel"),
];

pub fn title(panel: Panel, variant: Variant) -> Option<String> {
    Some(match panel {
        Panel::None => return None,
        Panel::Computer => "Play the computer".into(),
        Panel::Settings => "Settings".into(),
        Panel::ConfirmReset => "Reset the scores?".into(),
        Panel::RulesAndKeys => format!("{variant}: rules and keys"),
        Panel::Introduction => format!("How to play {variant}"),
    })
}

pub fn spawn(card: &mut ChildSpawnerCommands, panel: Panel, variant: Variant) {
    let buttons: &[_] = match panel {
        Panel::None => &[],
        Panel::Computer => {
            choice(
                card,
                "Level",
                Level::ALL.map(|level| (level, SetOpponent(Opponent::Computer(level)))),
            );
            choice(card, "You play", Mark::ALL.map(|side| (side, SetSide(side))));
            choice(card, "First move", FIRST_MOVES);
            &[("Play", Style::Main, CLOSE)]
        }
        Panel::Settings => {
            choice(card, "Sound", [("On", SetSound(true)), ("Off", SetSound(false))]);
            choice(card, "Theme", THEMES);
            choice(card, "Motion", MOTIONS);
            choice(card, "First move", FIRST_MOVES);
            &[
                ("Rules and keys", Style::Plain, Show(Panel::RulesAndKeys)),
                ("Reset scores", Style::Plain, Show(Panel::ConfirmReset)),
                ("Done", Style::Main, CLOSE),
            ]
        }
        Panel::ConfirmReset => {
            paragraph(
                card,
                "Every score, against every opponent and in every game, goes back to 0.",
            );
            &[
                ("Keep them", Style::Main, Show(Panel::Settings)),
                ("Reset", Style::Plain, ResetScores),
            ]
        }
        Panel::RulesAndKeys => {
            paragraph(card, variant.rules_in_words());
            let list = Node { flex_wrap: FlexWrap::Wrap, column_gap: px(0), ..row() };
            card.spawn((list, Children::spawn(SpawnIter(KEYS.into_iter().map(key)))));
            &[("Done", Style::Main, CLOSE)]
        }
        Panel::Introduction => {
            paragraph(card, variant.rules_in_words());
            &[("Got it", Style::Main, CLOSE)]
        }
    };
    let buttons: Vec<_> =
        buttons.iter().map(|&(label, style, action)| button(label, style, action)).collect();
    card.spawn((
        Node { margin: UiRect::top(px(6)), column_gap: px(4), ..row() },
        Children::spawn(SpawnIter(buttons.into_iter())),
    ));
}

/// The name stands beside its options where there is room, and else above them.
fn choice<const N: usize>(
    card: &mut ChildSpawnerCommands,
    name: &str,
    choices: [(impl ToString, Action); N],
) {
    let label = (label(name, 14.0, |palette| palette.muted), Node { width: px(80), ..default() });
    let holder = Node { flex_basis: px(270), flex_grow: 1.0, ..default() };
    let node = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..row() };
    card.spawn((node, children![label, (holder, children![options(name, choices)])]));
}

fn paragraph(card: &mut ChildSpawnerCommands, words: &str) {
    card.spawn((text(words, REGULAR, 14.0, |palette| palette.text), role(Role::Label, words)));
}

fn key((keys, meaning): (&str, &str)) -> impl Bundle + use<> {
    let name = (label(keys, 13.0, |palette| palette.text), Node { width: px(94), ..default() });
    let spoken = role(Role::Label, &format!("{keys}: {meaning}."));
    let node = Node { width: px(256), flex_shrink: 0.0, ..default() };
    let meaning = (text(meaning, REGULAR, 13.0, |palette| palette.text), TextLayout::no_wrap());
    (node, spoken, children![name, meaning])
}
