//! Walks through every screen and sheet, for a test to look at each.

use super::*;

/// It gets the scene's name, and must leave the window as it found it.
pub type Check<'a> = &'a mut dyn FnMut(&mut Tester, &str);

pub fn of_the_game(check: Check) {
    let score = r#"{"wins":128,"ties":1280,"losses":12800}"#;
    let save =
        format!(r#"{{"version":1,"scores":{{"classic":{{"friend":{score},"medium":{score}}}}}}}"#);
    let mut tester = Tester::on(Device::with_old_save(&save));
    tester.play("5");
    check(&mut tester, "an open seat");
    tester.press([phrase!("play-computer")]);
    tester.open_link("#ultimate/wwwwwwwwwww");
    check(&mut tester, "a long status");
    tester.open_link("#classic/1-4-2-5-3");
    check(&mut tester, "the end");
    tester.press([phrase!("review")]);
    check(&mut tester, "the review");
    tester.open_link("#puzzle/classic/1");
    tester.play("9");
    check(&mut tester, "a puzzle");
    tester.open_link("#ultimate/58");
    tester.device.disk().quota = Some(0);
    tester.press([phrase!("got-it")]);
    tester.play("85");
    check(&mut tester, "a full storage");
}

pub fn of_the_sheets(check: Check) {
    let mut tester = Tester::new();
    tester.play(X_WINS);
    tester.choose_level(Level::Medium);
    tester.play("1");
    for presses in [
        vec![phrase!("rules")],
        vec![phrase!("got-it"), phrase!("game-picker")],
        vec![game(Variant::Vanishing)],
        vec![phrase!("got-it"), phrase!("game-picker"), game(Variant::Ultimate)],
        vec![phrase!("got-it"), phrase!("opponent-picker")],
        vec![phrase!("close"), phrase!("menu")],
        vec![phrase!("puzzles")],
        vec![phrase!("close"), phrase!("menu"), phrase!("language")],
        vec![phrase!("close"), phrase!("menu"), phrase!("settings")],
        vec![phrase!("reset-scores")],
        vec![phrase!("cancel"), phrase!("close"), phrase!("menu"), phrase!("history")],
        vec![phrase!("erase-history")],
    ] {
        presses.iter().for_each(|name| tester.press([name.clone()]));
        check(&mut tester, &format!("{presses:?}"));
    }
}

pub fn of_a_live_room(check: Check) {
    let mut tester = Tester::regular();
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    check(&mut tester, "naming a server");
    check(&mut live::inviting(&mut default()), "an invitation");
    let mut it = live::Evening::after("5 1");
    it.o.press([phrase!("undo")]);
    it.pass();
    check(&mut it.x, "a question");
    it.x.hear("{}");
    check(&mut it.x, "a room that is too new");
}
