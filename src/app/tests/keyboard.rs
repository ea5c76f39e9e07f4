//! Playing without a mouse, or without sight.

use bevy::a11y::ActionRequest;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;

use super::*;

#[test]
fn a_round_and_a_rematch_by_keyboard_are_announced() {
    let mut tester = Tester::regular();
    tester.type_keys("Enter");
    assert_eq!(tester.said_by(Role::Log), "X played row 2, column 2.");
    tester.type_keys("Space");
    assert_eq!(tester.status(), "O's turn. That square is taken.");
    tester.type_keys("Up Up Space Left Enter 3 9");
    assert_eq!((tester.moves(), tester.status()), ("5 2 1 3 9".into(), "X wins!".into()));
    tester.type_keys("Enter Tab Tab Tab");
    assert_eq!(tester.focused(), "Play again");
    tester.type_keys("Enter");
    assert_eq!((tester.moves(), tester.focused()), ("".into(), "Row 3, column 3: empty".into()));
    tester.type_keys("1 N");
    assert_eq!((tester.moves(), tester.score()), ("".into(), [1, 0, 0]));
}

#[test]
fn keys_go_by_their_place_on_any_layout() {
    let mut tester = Tester::new();
    for (code, key) in [
        (KeyCode::Numpad7, Key::Character("7".into())),
        (KeyCode::Numpad2, Key::ArrowDown),
        (KeyCode::Digit2, Key::Character("é".into())),
        (KeyCode::Numpad5, Key::Clear),
        (KeyCode::KeyU, Key::Character("г".into())),
    ] {
        tester.key_event(code, key, ButtonState::Pressed);
    }
    tester.type_keys("Ctrl+9 Ctrl+n 0");
    assert_eq!(tester.moves(), "1 8 2");
}

#[test]
fn tab_visits_every_control_once_and_stays_within_a_sheet() {
    let mut tester = Tester::new();
    let tour = |tester: &mut Tester, key: &str, count| {
        let mut stop = || {
            tester.type_keys(key);
            tester.focused()
        };
        (0..count).map(|_| stop()).collect::<Vec<_>>().join("; ")
    };
    tester.type_keys("5");
    assert_eq!(
        tour(&mut tester, "Tab", 9),
        "Play the computer; Undo; Hint; New round; Menu; Game: Classic; Rules; \
         Opponent: Two players; Row 2, column 2: X"
    );
    tester.type_keys("Shift+Tab Enter 1");
    assert_eq!((tester.focused(), tester.moves()), ("Two players here".into(), "5".into()));
    assert_eq!(tour(&mut tester, "Tab", 5), "Invite; Party; Close; Easy; Novice");
    tester.type_keys("Up Up Enter");
    assert_eq!(tester.focused(), "Opponent: Hard");
    tester.type_keys("Enter");
    assert_eq!(tester.focused(), "Hard");
    assert_eq!(
        tour(&mut tester, "Shift+Tab", 7),
        "Sharp; Keen; Medium; Novice; Easy; Close; Play as O"
    );
    tester.type_keys("Esc");
    assert_eq!(tester.focused(), "Opponent: Hard");
    tester.type_keys("Down");
    assert_eq!(tester.focused(), "Row 2, column 2: X");
}

#[test]
fn the_keyboard_lives_on_after_alt_is_released_under_shift() {
    let mut tester = Tester::new();
    tester.key_event(KeyCode::AltLeft, Key::Alt, ButtonState::Pressed);
    tester.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed);
    tester.key_event(KeyCode::AltLeft, Key::Meta, ButtonState::Released);
    tester.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released);
    tester.type_keys("5");
    assert_eq!(tester.moves(), "5");
}

#[test]
fn a_screen_reader_presses_what_it_can_reach() {
    let mut tester = Tester::new();
    let activate = |tester: &mut Tester, entity: Entity| {
        tester.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: entity.to_bits().into(),
            data: None,
        }));
        tester.settle();
    };
    let (square, covered) = (tester.square("2"), tester.square("9"));
    let menu = tester.control(phrase!("menu"));
    activate(&mut tester, square);
    assert_eq!(tester.focused(), "Row 1, column 2: X");
    activate(&mut tester, menu);
    activate(&mut tester, covered);
    assert_eq!((tester.moves(), tester.said_by(Role::Dialog)), ("2".into(), "Menu".into()));
}

#[test]
fn live_regions_have_the_value_that_macos_announces() {
    let mut tester = Tester::new();
    tester.type_keys("5");
    let nodes = tester.all::<bevy::a11y::AccessibilityNode, ()>();
    let live: Vec<_> = nodes.iter().filter(|node| node.live().is_some()).collect();
    assert!(
        live.len() == 2 && live.iter().all(|it| it.value().is_some() && it.value() == it.label())
    );
}
