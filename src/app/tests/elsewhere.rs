//! What a player is told of a room that they are not looking at.

use super::clock::on_one_minute;
use super::friends::{TwoFriends, link_to, playing_as};
use super::live::{Evening, inviting, visitor};
use super::network::Server;
use super::*;
use crate::app::activities::Activity;
use crate::app::screen::{NotificationsAnswer, Sheet};
use crate::room::TimeControl;

impl Tester {
    fn offers_a_room(&mut self) -> bool {
        !self.controls(phrase!("go-there")).is_empty()
    }

    fn shows_text(&mut self, text: &str) -> bool {
        self.all::<Text, ()>().iter().any(|it| it.0 == text)
    }
}

/// The host's clock runs against the Green Chick. The Green Fox, whose room is open, has moved since.
fn with_a_running_clock() -> TwoFriends {
    let mut it = TwoFriends::new();
    it.server.rooms[0] = it.server.rooms[0].clone().with_clock(Some(TimeControl::ONE_PLUS_ONE));
    for (friend, mv) in ["9", "5"].into_iter().enumerate() {
        it.friends[friend].play(mv);
        it.pass();
    }
    it
}

#[test]
fn a_running_clock_comes_first_and_nothing_leads_away_from_it() {
    let mut it = with_a_running_clock();
    it.friends[1].press([phrase!("undo")]);
    it.pass();
    assert_eq!(it.host.status(), "Your turn. Your clock is running against Green Chick.");
    assert!(it.host.my_rooms()[0].starts_with("Green Chick. Your clock runs."));
    assert!(!it.host.frame() && it.host.shows_text("Go there"));
    it.host.press([phrase!("go-there")]);
    it.pass();
    assert_eq!((it.host.moves(), it.host.status()), ("5 9".into(), "Your turn".into()));
    assert!(it.host.has_dot() && !it.host.offers_a_room());
}

#[test]
fn leave_says_that_the_clock_runs_on() {
    let mut it = on_one_minute();
    it.play("5 1");
    it.x.press([phrase!("leave")]);
    assert!(it.x.has(&phrase!("leave-room-warning").to_string()));
    it.x.press([phrase!("cancel")]);
    assert_eq!(it.x.activity(), Activity::Online);
    it.x.press([phrase!("leave"), phrase!("leave")]);
    it.pass();
    assert!(it.x.activity() == Activity::Local && it.x.offers_a_room());
    assert!(it.x.status().contains("Your clock is running"));
}

#[test]
fn a_call_says_who_did_what() {
    let mut it = with_a_running_clock();
    it.host.trigger(NotificationsAnswer::Granted);
    it.server.now += 61_000;
    it.pass();
    assert_eq!(it.host.take_notifications(), ["You lost on time against Green Chick."]);
    assert!(it.host.my_rooms()[0].starts_with("Green Chick. You lost on time."));
    it.friends[0].choose_game(Variant::Ultimate);
    it.pass();
    assert_eq!(it.host.take_notifications(), ["Green Chick wants to play Ultimate."]);
    assert!(it.host.my_rooms()[0].starts_with("Green Chick. Proposes a game. Ultimate."));
    assert!(it.friends[0].my_rooms()[0].contains("You proposed this. Ultimate."));
}

#[test]
fn go_there_stands_only_beside_its_own_sentence() {
    let mut it = TwoFriends::new();
    it.friends[0].play("9");
    it.pass();
    assert_eq!(it.host.status(), "Your friend's turn. Green Chick is waiting for your move.");
    assert!(it.host.offers_a_room());
    it.friends[1].press([phrase!("leave")]);
    it.pass();
    assert!(it.host.status().contains("has left"));
    assert!(it.host.has_dot() && !it.host.offers_a_room());
}

#[test]
fn forgetting_a_room_resigns_its_round_whether_it_is_open_or_not() {
    let mut it = TwoFriends::new();
    it.host.press([phrase!("opponent-picker")]);
    for (friend, name) in [(1, "Green Fox"), (0, "Green Chick")] {
        it.host.press([phrase!("room-forget")]);
        let warning = phrase!("forget-warning");
        assert!(it.host.has(&format!("You resign the round, and {name} wins it. {warning}")));
        it.host.press([phrase!("forget")]);
        it.pass();
        assert_eq!(it.friends[friend].status(), "You win! Your friend resigned.");
    }
    it.host.press([phrase!("close"), phrase!("menu"), phrase!("history")]);
    assert!(it.host.has("You resigned. Classic, against a friend online. Today."));
}

#[test]
fn forgetting_with_no_connection_says_that_it_cannot_resign() {
    let mut it = Evening::after("5 1");
    it.x.cut();
    it.x.press([phrase!("opponent-picker"), phrase!("room-forget")]);
    assert!(it.x.things().iter().any(|it| it.2.contains("you cannot resign")));
}

#[test]
fn the_invitation_does_not_come_back_once_the_friend_is_there() {
    let mut server = Server::default();
    let mut x = inviting(&mut server);
    x.press([phrase!("your-character")]);
    server.serve([&mut x, &mut visitor(playing_as(0))]);
    x.press([phrase!("done")]);
    assert!(x.sheet() == Sheet::NONE && !x.has(&link_to(0)));
}

#[test]
fn the_bell_confirms_and_invite_stays_in_sight_on_a_small_phone() {
    let mut host = TwoFriends::new().host;
    host.resize(320.0, 480.0, 1.0);
    host.press([phrase!("opponent-picker"), phrase!("notify-me")]);
    assert!(host.centre_of(phrase!("invite")).y < 400.0);
    host.trigger(NotificationsAnswer::Granted);
    host.settle();
    assert!(host.shows_text("Notifications on") && !host.shows_text("My rooms"));
    host.press([phrase!("notify-me")]);
    assert!(host.shows_text("Notifications off"));
}

#[test]
fn the_bell_does_not_hide_that_a_seats_link_is_private() {
    let mut x = inviting(&mut Server::default());
    x.trigger(NotificationsAnswer::Granted);
    x.press([phrase!("other-device")]);
    assert!(x.status().starts_with("This link is for you alone"));
}
