//! Walks through every screen and sheet, for a test to look at each.

use super::party_server::Party;
use super::*;
use crate::party::{Phase, Status};
use crate::rules::link;
use crate::rules::tests::random_game;

/// It gets the scene's name, and must leave the window as it found it.
pub type Check<'a> = &'a mut dyn FnMut(&mut Tester, &str);

/// The longest of a thousand, which is within a few moves of the 81 squares.
fn longest_ultimate_round() -> Game {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = (0..1000).map(|_| random_game(Variant::Ultimate, 81, &mut rng));
    games.max_by_key(|game| game.moves().len()).filter(|game| game.moves().len() > 70).unwrap()
}

/// All 60 moves: each is the first that makes no line.
fn longest_vanishing_round() -> Game {
    let mut game = Game::new(Variant::Vanishing, Mark::X);
    while game.outcome().is_none() {
        let wins = |mv| matches!(game.position().after(mv).outcome(), Some(Outcome::Won(_)));
        game.play(game.legal_moves().into_iter().find(|&mv| !wins(mv)).unwrap()).unwrap();
    }
    game
}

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
    tester.type_keys("5 9 Left 3 h");
    check(&mut tester, "a variation with its numbers");
    for (button, scene) in [(phrase!("moves"), "the moves"), (phrase!("try-again"), "try again")] {
        tester.press([button]);
        check(&mut tester, scene);
        tester.type_keys("Esc");
    }
    tester.type_keys("h");
    tester.open_link(&format!("#vanishing/{}", longest_vanishing_round()));
    tester.press([phrase!("got-it"), phrase!("review")]);
    check(&mut tester, "the review of the longest round of Vanishing");
    tester.open_link("#puzzle/classic/1");
    tester.play("9");
    check(&mut tester, "a puzzle");
    tester.open_link("#ultimate/58");
    tester.device.disk().quota = Some(0);
    tester.press([phrase!("got-it")]);
    tester.play("85");
    check(&mut tester, "a full storage");
    tester.device.disk().quota = None;
    tester.open_link(&link::write(&longest_ultimate_round()));
    tester.press([phrase!("review")]);
    check(&mut tester, "the review of a long round of Ultimate");
    tester.type_keys("h");
    check(&mut tester, "Ultimate's numbers");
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
    of_several_rooms(check);
    let mut it = live::Evening::after("5 1");
    it.o.press([phrase!("undo")]);
    it.pass();
    check(&mut it.x, "a question");
    it.x.press([phrase!("accept")]);
    it.pass();
    it.x.press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    it.x.press([phrase!("menu"), phrase!("history")]);
    check(&mut it.x, "the history of a room");
    it.x.press([phrase!("close")]);
    it.x.receive_text("{}");
    check(&mut it.x, "a room that is too new");
}

fn of_several_rooms(check: Check) {
    let mut it = clock::on_one_minute();
    check(&mut it.o, "a clock's rule");
    it.o.press([phrase!("own-room")]);
    check(&mut it.o, "how to bring a seat");
    let mut watcher = live::visitor(Tester::regular());
    it.server.serve([&mut it.x, &mut it.o, &mut watcher]);
    check(&mut watcher, "a watcher");
    it.o.press([phrase!("got-it")]);
    it.play("5 1");
    it.x.press([phrase!("leave")]);
    check(&mut it.x, "leaving a running clock");
    it.x.press([phrase!("leave")]);
    it.pass();
    check(&mut it.x, "a call from a running clock");
    it.x.press([phrase!("opponent-picker")]);
    check(&mut it.x, "a running clock in the list");
    it.server.now += 61_000;
    it.pass();
    check(&mut it.x, "a loss on time in the list");

    let mut it = friends::TwoFriends::new();
    it.friends[0].press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    it.friends[0].press([phrase!("play-again")]);
    it.pass();
    check(&mut it.host, "a call from another room");
    it.friends[0].choose_game(Variant::Vanishing);
    for presses in [
        vec![phrase!("opponent-picker")],
        vec![phrase!("room-forget")],
        vec![phrase!("cancel"), phrase!("your-character")],
        vec![phrase!("done"), phrase!("close"), phrase!("room-link")],
        vec![phrase!("other-device")],
        vec![phrase!("close"), phrase!("go-there")],
    ] {
        presses.iter().for_each(|name| it.host.press([name.clone()]));
        it.pass();
        check(&mut it.host, &format!("{presses:?}"));
    }
}

/// `guests` is at least 2. The last is the one at the screen.
pub fn of_a_party(guests: usize, check: Check) {
    let (mut party, me) = (Party::of(guests), guests - 1);
    let mut host = party.host();
    check(&mut host, "a party's lobby");
    let sheets = [
        (phrase!("party-options"), "its options"),
        (phrase!("show-qr-code"), "its QR code"),
        (phrase!("leave"), "leaving it"),
    ];
    // They are the same for any number of guests.
    for (button, scene) in sheets.into_iter().filter(|_| guests == 2) {
        host.press([button]);
        check(&mut host, scene);
        host.type_keys("Esc");
    }
    party.view.settings.variant = Variant::Ultimate;
    party.start();
    party.award(&[128, 21, 21, 21]);
    for pair in 0..(guests / 2).min(4) {
        party.pair(2 * pair, 2 * pair + 1);
        party.play(pair, "55");
    }
    party.tell_host(&mut host);
    check(&mut host, "the wall during play");
    party.view.phase = Phase::Ended;
    party.tell_host(&mut host);
    check(&mut host, "the podium");
    if guests == 2 {
        host.press([phrase!("play-again")]);
        check(&mut host, "starting again");
        host.type_keys("Esc");
        host.press([phrase!("leave"), phrase!("leave")]);
        host.press([phrase!("opponent-picker"), phrase!("party")]);
        check(&mut host, "the way back to a party");
    }

    party.view.phase = Phase::Lobby;
    let mut guest = party.guest(me);
    check(&mut guest, "a guest's character");
    party.start();
    party.tell(&mut guest);
    check(&mut guest, "a guest who waits");
    party.pair(me, 0);
    party.tell(&mut guest);
    check(&mut guest, "a guest's round");
    party.server.now += 21_000;
    (party.round, party.view.standings[me].status) = (None, Status::Paused);
    party.tell(&mut guest);
    check(&mut guest, "a guest who is paused");
    party.view.phase = Phase::Ended;
    party.tell(&mut guest);
    guest.wait(5);
    check(&mut guest, "a guest's podium");
    guest.hear(crate::party::ToClient::Refused { why: crate::room::Refusal::Removed });
    guest.settle();
    check(&mut guest, "a guest who was removed");
    guest.press([phrase!("page-try-again")]);
    guest.hear(crate::party::ToClient::Refused { why: crate::room::Refusal::TooManyGuesses });
    guest.settle();
    check(&mut guest, "a party that refuses");

    let mut party = Party { me: Some(0), ..Party::of(guests) };
    let mut host = party.host();
    party.start();
    party.pair(0, 1);
    party.tell_host(&mut host);
    check(&mut host, "a host's round");
}
