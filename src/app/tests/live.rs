//! Two people in a live room, each at their own screen.

use super::network::{LINK, Server, Sockets, code_of};
use super::tester::Outside;
use super::*;
use crate::app::activities::Activity;
use crate::app::screen::{Character, Hosting, Mood, Portrait, Sheet};
use crate::journal::{SavedSeat, keys};
use crate::room::Invitation;

pub struct Evening {
    pub server: Server,
    pub x: Tester,
    pub o: Tester,
}

pub fn inviting(server: &mut Server) -> Tester {
    let mut tester = Tester::page_on(Tester::regular().device);
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    server.serve([&mut tester]);
    tester
}

pub fn seat_of(tester: &Tester) -> SavedSeat {
    let room = Invitation { server: "example.org".parse().unwrap(), code: code_of(0) };
    tester.resource::<Journal>().get(keys::seat(&room)).unwrap()
}

pub fn visitor(mut tester: Tester) -> Tester {
    tester.open_link(LINK);
    tester
}

impl Evening {
    pub fn after(moves: &str) -> Self {
        let mut server = Server::default();
        let mut it = Self { x: inviting(&mut server), o: visitor(Tester::regular()), server };
        it.pass();
        it.play(moves);
        it
    }

    pub fn pass(&mut self) {
        self.server.serve([&mut self.x, &mut self.o]);
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            let is_x = self.server.rooms[0].round().turn() == Some(Mark::X);
            if is_x { &mut self.x } else { &mut self.o }.play(mv);
            self.pass();
        }
    }

    #[track_caller]
    pub fn both_show(&mut self, moves: &str) {
        assert_eq!([self.x.moves(), self.o.moves()], [moves; 2]);
    }

    #[track_caller]
    pub fn say(&mut self, statuses: [&str; 2]) {
        assert_eq!([self.x.status(), self.o.status()], statuses);
    }
}

#[test]
fn one_link_serves_a_round_and_a_rematch() {
    let mut server = Server::default();
    let mut x = inviting(&mut server);
    assert!(x.has("Invite a friend") && x.has(LINK) && x.has("The link as a QR code"));
    let mut it = Evening { server, x, o: visitor(Tester::regular()) };
    it.pass();
    assert_eq!(it.x.sheet(), Sheet::NONE);
    it.say(["Your turn", "Your friend's turn. You are O."]);
    let faces = |tester: &mut Tester| -> Vec<Character> {
        tester.all::<Portrait, ()>().iter().map(|face| face.0).collect()
    };
    let [mine, theirs] = [faces(&mut it.x), faces(&mut it.o)];
    assert!(mine.len() == 2 && mine[0] != mine[1] && mine.iter().all(|it| theirs.contains(it)));

    it.o.play("5");
    it.x.play("1");
    assert_eq!([it.x.moves(), it.o.moves()], ["1", ""], "a move shows before it is answered");
    it.pass();
    assert_eq!(it.o.take_sounds(), [Sound::Refused, Sound::Mark(Mark::X)]);
    assert_eq!(it.x.take_sounds(), [Sound::Mark(Mark::X)]);
    it.o.type_keys("h r");
    assert_eq!(it.o.status(), "Your turn. You are O.", "the coach waits");
    it.play("4 2 5 3");
    it.say(["You win!", "Your friend wins! Review shows why."]);
    assert_eq!([it.x.score(), it.o.score()], [[1, 0, 0]; 2]);

    it.o.press([phrase!("play-again")]);
    it.pass();
    it.say([
        "You win! Your friend wants to play again.",
        "Your friend wins! You asked your friend to play again.",
    ]);
    it.x.press([phrase!("play-again")]);
    it.pass();
    it.play("5");
    it.both_show("o 5");
    assert_eq!([it.x.history(), it.o.history()], [["o 5", X_WINS]; 2]);
}

#[test]
fn another_game_is_proposed_and_its_rules_are_shown() {
    let mut server = Server::default();
    let mut it = Evening { x: inviting(&mut server), o: visitor(Tester::new()), server };
    it.pass();
    it.x.choose_game(Variant::Vanishing);
    it.pass();
    it.o.press([phrase!("decline")]);
    it.pass();
    it.play("1 4");
    it.x.choose_game(Variant::Ultimate);
    it.pass();
    assert_eq!(it.o.status(), "Your friend's turn. The next round is Ultimate.");
    it.play("2 5 3");
    // Both ask before either has heard the other.
    it.x.press([phrase!("play-again")]);
    it.o.press([phrase!("play-again")]);
    it.pass();
    assert_eq!(it.o.sheet(), Sheet::RULES);
    it.o.press([phrase!("got-it")]);
    it.play("55 51");
    it.both_show("o 55 51");
}

#[test]
fn undo_asks_and_resign_is_on_the_record() {
    let mut it = Evening::after("5 1");
    for (answer, moves) in [(phrase!("decline"), "5 1"), (phrase!("accept"), "5")] {
        it.o.press([phrase!("undo")]);
        it.pass();
        it.both_show("5 1");
        it.x.press([answer]);
        it.pass();
        it.both_show(moves);
    }
    it.o.press([phrase!("resign"), phrase!("cancel")]);
    it.o.type_keys("n");
    it.play("9");
    it.o.press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    it.say(["You win! Your friend resigned.", "Your friend wins! You resigned."]);
    it.x.play("1");
    it.both_show("5 9");

    // With no connection at all.
    it.o.press([phrase!("leave")]);
    let mut later = it.o.another();
    later.cut();
    later.press([phrase!("menu"), phrase!("history")]);
    assert!(later.has("You resigned. Classic, against a friend online. Today."));
    later.press([phrase!("round-spoken")]);
    assert!(
        later.activity() == Activity::Review && !later.controls(phrase!("next-move")).is_empty()
    );
}

#[test]
fn a_lost_connection_and_a_restart_lose_no_move_and_no_seat() {
    let mut it = Evening::after("5");
    it.x.cut();
    it.play("1");
    it.say([
        "Your friend's turn. The connection is lost. Trying again...",
        "Your friend's turn. Your friend is away. The round waits.",
    ]);
    assert!(it.o.all::<Portrait, ()>().iter().any(|face| face.1 == Mood::Asleep));
    it.x.mend();
    it.pass();
    it.both_show("5 1");

    it.x.cut();
    it.x.play("9");
    it.x = it.x.another();
    assert_eq!(it.x.moves(), "5 1 9");
    it.pass();
    it.both_show("5 1 9");

    // The server has the move, but its answer is lost.
    it.o.play("3");
    let order = seat_of(&it.o).pending.unwrap();
    it.o.cut();
    it.server.rooms[0].apply(Mark::O, order).unwrap();
    it.o.mend();
    it.pass();
    it.both_show("5 1 9 3");
    it.x.open_link(LINK);
    it.play("7");
    it.both_show("5 1 9 3 7");
}

#[test]
fn a_player_can_leave_and_come_back_from_the_history() {
    let mut it = Evening::after("5 1");
    it.o.choose_level(Level::Easy);
    it.pass();
    assert_eq!(it.x.status(), "Your turn. Your friend is away. The round waits.");
    it.o.open_link(LINK);
    it.pass();
    it.o.press([phrase!("leave")]);
    it.pass();
    assert_eq!(it.x.status(), "Your turn. Your friend has left. They can come back.");
    it.x.play("9");
    it.o.press([phrase!("menu"), phrase!("history"), phrase!("round-spoken")]);
    it.pass();
    it.say(["Your friend's turn", "Your turn"]);
    it.both_show("5 1 9");

    it.o.press([phrase!("menu"), phrase!("history"), phrase!("export")]);
    let secret = seat_of(&it.o).pass.secret;
    let exported = String::from_utf8(it.o.resource::<Outside>().exported.clone()).unwrap();
    assert!(
        exported.contains("5 1 9")
            && !exported.contains(str::from_utf8(secret.as_bytes()).unwrap())
    );
    let mut elsewhere = it.o.another();
    elsewhere.open_link(&LINK.replace("example.org", "example.net"));
    assert!(it.o.has("You as O: 0") && !elsewhere.has("You as O: 0"), "a seat is of one server");
}

#[test]
fn a_later_visitor_watches_or_takes_a_seat_that_was_only_opened() {
    let Evening { mut server, mut x, mut o } = Evening::after("5");
    let mut third = visitor(Tester::regular());
    server.serve([&mut x, &mut o, &mut third]);
    third.play("1");
    third.type_keys("u n h");
    assert_eq!(third.status(), format!("O's turn. {}", phrase!("watching-own-room")));
    assert_eq!(third.moves(), "5");
    assert!(third.history().is_empty() && third.controls(phrase!("take-seat")).is_empty());

    server.serve([&mut x, &mut third]);
    third.press([phrase!("take-seat")]);
    server.serve([&mut x, &mut third]);
    third.play("1");
    let mut o = o.another();
    server.serve([&mut x, &mut third]);
    server.serve([&mut x, &mut o]);
    assert_eq!(o.status(), format!("X's turn. {}", phrase!("seat-was-taken")));
    assert_eq!(o.moves(), "5 1");
}

#[test]
fn each_way_of_not_getting_in_says_so() {
    let mut tester = Tester::regular();
    tester.play("5");
    tester.open_link(LINK);
    tester.cut();
    assert_eq!(tester.status(), "Connecting. The server cannot be reached. Trying again...");
    tester.mend();
    Server::default().serve([&mut tester]);
    assert!(tester.status().contains("This room is gone."));
    for newer in [
        r#"{"type":"refused","why":"version","message":""}"#,
        r#"{"type":"welcome","version":2,"code":"1111111111111111","seat":null}"#,
        r#"{"type":"room","room":"of another shape"}"#,
    ] {
        tester.open_link(LINK);
        tester.receive_text(r#"{"type":"something new"}"#);
        assert_eq!(tester.status(), "Connecting");
        tester.receive_text(newer);
        assert!(tester.status().contains("too new"), "{newer}");
    }
    tester.press([phrase!("leave")]);
    assert_eq!(tester.moves(), "5");
    tester.open_link("https://example.org/#join/11111");
    assert!(tester.status().contains("cut short") && tester.moves() == "5");

    let connections = tester.resource::<Sockets>().connections;
    tester.app.insert_resource(Hosting::Page { page: None, server: None });
    tester.open_link(LINK);
    assert!(tester.status().contains("needs a server"));
    tester.press([phrase!("opponent-picker")]);
    assert!(tester.controls(phrase!("invite")).is_empty());
    assert_eq!(tester.resource::<Sockets>().connections, connections);
}

#[test]
fn the_window_asks_for_a_server_once() {
    let (mut tester, mut server) = (Tester::regular(), Server::default());
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    tester.type_keys("m y ! Enter");
    assert!(tester.has("Server") && tester.status().starts_with("That is not"));
    tester.type_keys("Backspace : 8 0 Enter");
    server.serve([&mut tester]);
    assert!(tester.has("http://my:80/#join/1111111111111111"));
    tester.type_keys("Esc 5");
    server.serve([&mut tester]);
    assert_eq!(tester.status(), "Waiting for your friend");
    tester.press([phrase!("resign")]);
    assert_eq!(tester.sheet(), Sheet::NONE);
    tester.press([phrase!("leave")]);

    // Changing one's mind before the room opens changes nothing.
    let mut tester = tester.another();
    tester.play("1");
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    assert_eq!(tester.status(), "Opening a room...");
    tester.type_keys("Esc");
    server.serve([&mut tester]);
    assert!(tester.moves() == "1" && tester.activity() == Activity::Local);
}

#[test]
fn reviewing_an_old_round_keeps_one_in_the_room() {
    let mut it = Evening::after(X_WINS);
    it.x.press([phrase!("play-again")]);
    it.o.press([phrase!("play-again")]);
    it.pass();
    it.play("5 1");
    it.x.press([phrase!("menu"), phrase!("history"), phrase!("round-spoken", mark = Mark::X)]);
    it.play("9");
    assert_eq!((it.x.activity(), it.o.status()), (Activity::Review, "Your friend's turn".into()));
    it.x.press([phrase!("back")]);
    it.both_show("o 5 1 9");
}
