//! Playing without a mouse, or without sight.

use accesskit::Role;
use bevy::{
    a11y::ActionRequest,
    input::{ButtonState, keyboard::Key},
};

use super::*;

#[test]
fn a_round_and_a_rematch_by_keyboard_are_announced() {
    let mut table = Table::new();
    table.type_keys("Enter");
    assert_eq!(table.said_by(Role::Log), "X played row 2, column 2.");
    table.type_keys("Space");
    assert_eq!(table.said_by(Role::Log), "That square is taken.");
    table.type_keys("Up Up Space Left Enter 3 9");
    assert_eq!((table.moves(), table.status()), ("5 2 1 3 9".into(), "X wins!".into()));
    table.type_keys("Enter Tab Tab Tab");
    assert_eq!(table.focused(), "Play again");
    table.type_keys("Enter");
    assert_eq!((table.moves(), table.focused()), ("".into(), "Row 3, column 3: empty".into()));
    table.type_keys("1 N");
    assert_eq!((table.moves(), table.score()), ("".into(), [1, 0, 0]));
}

#[test]
fn keys_go_by_their_place_on_any_layout() {
    let mut table = Table::new();
    for (code, key) in [
        (KeyCode::Numpad7, Key::Character("7".into())),
        (KeyCode::Numpad2, Key::ArrowDown),
        (KeyCode::Digit2, Key::Character("é".into())),
        (KeyCode::Numpad5, Key::Clear),
        (KeyCode::KeyU, Key::Character("г".into())),
    ] {
        table.key_event(code, key, ButtonState::Pressed);
    }
    table.type_keys("Ctrl+9 Ctrl+n 0");
    assert_eq!(table.moves(), "1 8 2");
}

#[test]
fn tab_visits_every_control_once_and_stays_within_a_panel() {
    let mut table = Table::new();
    let tour = |table: &mut Table, key: &str, count| {
        let mut stop = || {
            table.type_keys(key);
            table.focused()
        };
        (0..count).map(|_| stop()).collect::<Vec<_>>().join("; ")
    };
    table.type_keys("5");
    assert_eq!(
        tour(&mut table, "Tab", 11),
        "Undo; Hint; New game; Classic; Vanishing; Ultimate; Settings; Friend; Computer: Medium; \
         Share; Row 2, column 2: X"
    );
    table.type_keys("Shift+Tab Shift+Tab Enter 1");
    assert_eq!((table.focused(), table.moves()), ("Easy".into(), "5".into()));
    assert_eq!(tour(&mut table, "Shift+Tab", 2), "Play; Alternate");
    table.type_keys("Esc");
    assert_eq!(table.focused(), "Computer: Medium");
}

#[test]
fn a_screen_reader_presses_what_it_can_reach() {
    let mut table = Table::new();
    let activate = |table: &mut Table, entity: Entity| {
        table.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: entity.to_bits().into(),
            data: None,
        }));
        table.settle();
    };
    let [square, covered, settings] =
        ["Row 1, column 2: empty", "Row 3, column 3: empty", "Settings"]
            .map(|name| table.named(name));
    activate(&mut table, square);
    assert_eq!(table.focused(), "Row 1, column 2: X");
    activate(&mut table, settings);
    activate(&mut table, covered);
    assert_eq!((table.moves(), table.said_by(Role::Dialog)), ("2".into(), "Settings".into()));
}
