//! Several friends, each in a room of their own, while the player looks elsewhere.

use super::live::{Evening, inviting, visitor};
use super::network::{LINK, Server, code_of};
use super::*;
use crate::app::activities::{Activity, Alerts, Title};
use crate::app::screen::{
    AskToNotify, Character, NotificationsAnswer, RoomList, Scoreboard, Sheet,
};
use crate::app::ui::{Described, Spoken};
use crate::journal::{SavedSeat, keys};
use crate::room::{self, Invitation, MAX_FOLLOWED, Pass, Room, Secret};

pub fn link_to(room: usize) -> String {
    format!("https://example.org/#join/{}", code_of(room))
}

pub fn invitation(room: usize) -> Invitation {
    Invitation { server: "example.org".parse().unwrap(), code: code_of(room) }
}

/// A page whose player is this creature, in green.
pub fn playing_as(creature: u8) -> Tester {
    let device = Tester::regular().device;
    device.open().act(|it| it.set(keys::CHARACTER, room::Character { creature, colour: 1 }));
    Tester::page_on(device)
}

impl Tester {
    pub fn title(&self) -> Title {
        self.resource::<Alerts>().title()
    }

    /// Whether the picker says that another room waits.
    pub fn has_dot(&mut self) -> bool {
        let picker = self.control(phrase!("opponent-picker"));
        self.app.world().get::<Described>(picker).unwrap().0.is_a(&phrase!("rooms-wait"))
    }

    /// What the picker's rows say, from the top.
    pub fn my_rooms(&mut self) -> Vec<String> {
        self.press([phrase!("opponent-picker")]);
        let rows = self.controls(phrase!("room-spoken"));
        let rows = rows.into_iter().map(|row| self.name_of(row)).collect();
        self.press([phrase!("close")]);
        rows
    }

    pub fn take_notifications(&mut self) -> Vec<String> {
        self.sockets().notifications.drain(..).map(|it| it.body).collect()
    }
}

/// The host has a room with a Green Chick and then one with a Green Fox, and has moved in both.
pub struct TwoFriends {
    pub server: Server,
    pub host: Tester,
    pub friends: [Tester; 2],
}

impl TwoFriends {
    pub fn new() -> Self {
        let friends = [playing_as(0), playing_as(4)];
        let mut it = Self { server: default(), host: playing_as(2), friends };
        for (room, mv) in ["5", "1"].into_iter().enumerate() {
            it.host.press([phrase!("opponent-picker"), phrase!("invite")]);
            it.pass();
            assert!(it.host.has(&link_to(room)), "Invite always makes a new room");
            it.friends[room].open_link(&link_to(room));
            it.pass();
            it.host.play(mv);
            it.pass();
        }
        it
    }

    pub fn pass(&mut self) {
        self.server.serve([&mut self.host].into_iter().chain(&mut self.friends));
    }
}

#[test]
fn the_room_in_which_a_friend_moved_overnight_says_your_turn() {
    let mut it = TwoFriends::new();
    assert!(!it.host.has_dot() && it.host.title() == Title::Plain);
    it.host.choose_level(Level::Easy);
    it.friends[0].play("9");
    it.server.serve(&mut it.friends);
    it.host = Tester::page_on(it.host.device.clone());
    it.pass();
    assert_eq!(
        it.host.my_rooms(),
        [
            "Green Chick. Your turn. Classic. Won 0, tied 0, lost 0.",
            "Green Fox. Friend's turn. Classic. Won 0, tied 0, lost 0.",
        ]
    );
    assert!(it.host.has_dot() && it.host.title() == Title::YourTurn);
    assert_eq!(it.host.sockets().open.len(), 1, "one connection follows both");
    assert!(!it.host.frame(), "and needs no frames");

    it.host.press([phrase!("opponent-picker"), phrase!("room-spoken")]);
    assert_eq!((it.host.moves(), it.host.has_dot()), ("5 9".into(), false));
    it.host.play("1");
    it.pass();
    assert_eq!((it.friends[0].moves(), it.host.title()), ("5 9 1".into(), Title::Plain));
}

#[test]
fn a_friend_who_joins_while_the_player_is_with_the_computer_is_one_tap_away() {
    let mut server = Server::default();
    let mut x = inviting(&mut server);
    x.press([phrase!("close")]);
    x.choose_level(Level::Easy);
    let mut o = visitor(playing_as(6));
    server.serve([&mut x, &mut o]);
    assert_eq!(x.status(), "Your turn. Green Owl has joined.");
    assert!(x.has_dot() && x.title() == Title::YourTurn && !server.rooms[0].seat(Mark::X).left);
    x.press([phrase!("go-there")]);
    x.play("5");
    server.serve([&mut x, &mut o]);
    assert_eq!((x.activity(), o.moves()), (Activity::Online, "5".into()));
}

#[test]
fn a_request_waits_while_its_player_looks_at_another_room() {
    let mut it = TwoFriends::new();
    it.friends[1].press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    it.host.press([phrase!("play-again")]);
    it.pass();
    it.host.open_link(LINK);
    it.pass();
    assert_eq!(it.friends[1].status(), "Your friend wins! Your friend wants to play again.");
    it.friends[1].press([phrase!("decline")]);
    it.pass();
    assert_eq!(it.host.status(), "Your friend's turn. Green Fox: Declined.");
    assert_eq!(it.host.title(), Title::News);
    it.host.press([phrase!("go-there")]);
    it.pass();
    assert_eq!(it.host.status(), "You win! Your friend declined.");
    assert_eq!(it.host.title(), Title::Plain);
}

#[test]
fn notifications_come_only_when_asked_for_and_never_for_the_room_in_sight() {
    #[derive(Resource)]
    struct Asked;
    let mut it = TwoFriends::new();
    it.host.app.add_observer(|_: On<AskToNotify>, mut it: Commands| it.insert_resource(Asked));
    it.friends[0].play("9");
    it.pass();
    assert!(it.host.take_notifications().is_empty());
    assert!(!it.host.app.world().contains_resource::<Asked>());

    it.host.press([phrase!("opponent-picker"), phrase!("notify-me")]);
    assert!(it.host.app.world().contains_resource::<Asked>());
    it.host.trigger(NotificationsAnswer::Blocked);
    assert!(it.host.status().contains("Notifications are blocked"));
    it.host.trigger(NotificationsAnswer::Granted);
    it.friends[0].press([phrase!("undo")]);
    it.friends[1].play("5");
    it.pass();
    assert_eq!(it.host.take_notifications(), ["Green Chick: Asks to undo."]);

    it.host.resource::<Alerts>().set_player_away(true);
    it.friends[1].press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    assert_eq!(it.host.take_notifications(), ["Green Fox resigned."]);
    it.host.press([phrase!("opponent-picker"), phrase!("notify-me"), phrase!("close")]);
    it.friends[1].press([phrase!("play-again")]);
    it.pass();
    assert!(it.host.take_notifications().is_empty());
}

#[test]
fn a_new_character_reaches_every_friend_even_if_it_was_chosen_offline() {
    let mut it = TwoFriends::new();
    let host_as_seen = |friend: &Tester| friend.resource::<Scoreboard>().characters.unwrap().x;
    assert_eq!(host_as_seen(&it.friends[0]).name().to_string(), "Green Rabbit");
    it.host.cut();
    let [green, red] =
        [1, 7].map(|colour| Character::from(room::Character { creature: 5, colour }));
    it.host.press([
        phrase!("opponent-picker"),
        phrase!("your-character"),
        green.name(),
        red.name(),
    ]);
    it.host.press([phrase!("done")]);
    assert_eq!(it.host.sheet(), Sheet::OPPONENTS);
    it.host = Tester::page_on(it.host.device.clone());
    it.pass();
    assert_eq!(it.friends.each_ref().map(host_as_seen), [red; 2]);
    assert!(it.friends[0].my_rooms()[0].starts_with("Red Robot. Your turn."));
}

#[test]
fn a_room_can_be_forgotten_and_one_that_has_expired_says_so() {
    let mut it = TwoFriends::new();
    it.server.expired.push(0);
    it.pass();
    assert!(it.host.my_rooms()[1].starts_with("Green Chick. Expired."));
    it.friends[0].play("1");
    assert!(it.friends[0].status().contains("This room is gone"), "a tap gets the true reason");

    let mut other_tab = it.host.another();
    let expired = phrase!("room-forget", second = phrase!("room-expired"));
    it.host.press([phrase!("opponent-picker"), expired, phrase!("room-forget"), phrase!("cancel")]);
    assert_eq!(it.host.controls(phrase!("room-spoken")).len(), 1);
    it.host.press([phrase!("room-forget"), phrase!("forget"), phrase!("close")]);
    it.pass();
    other_tab.catch_up();
    other_tab.settle();
    for tab in [&mut it.host, &mut other_tab] {
        assert!(tab.activity() == Activity::Local && tab.my_rooms().is_empty());
        assert!(tab.sockets().open.is_empty() && tab.history() == ["1", "5"]);
    }
    assert!(it.server.rooms[1].seat(Mark::X).left);
}

#[test]
fn the_latest_fifty_rooms_are_followed_and_the_list_says_so() {
    let mut server = Server::default();
    let mut tester = inviting(&mut server);
    tester.press([phrase!("close")]);
    for _ in 0..MAX_FOLLOWED {
        tester.trigger(crate::app::screen::InviteFriend);
        server.serve([&mut tester]);
    }
    let mut tester = Tester::page_on(tester.device.clone());
    server.serve([&mut tester]);
    assert_eq!(tester.sockets().members.len(), MAX_FOLLOWED + 1, "with the open room's own");
    let unfollowed = |tester: &Tester| {
        let rooms = tester.resource::<RoomList>().rooms.iter();
        let unfollowed = rooms.filter(|it| it.state == phrase!("room-not-followed"));
        unfollowed.map(|it| it.invitation.clone()).collect::<Vec<_>>()
    };
    assert_eq!(unfollowed(&tester), [invitation(0)]);
    tester.press([phrase!("opponent-picker"), phrase!("more-rooms", count = 48_u8)]);
    assert_eq!(tester.controls(phrase!("room-spoken")).len(), MAX_FOLLOWED + 1);
    assert!(tester.has("The game follows only your latest rooms, up to 50 on a server."));

    tester.open_link(LINK);
    server.serve([&mut tester]);
    tester.type_keys("5");
    server.serve([&mut tester]);
    assert_eq!(unfollowed(&tester), [invitation(1)]);
}

#[test]
fn the_seats_of_the_release_before_are_in_my_rooms_and_play_on_its_server() {
    let device = Device::with_page(include_str!("../../../tests/saves/version-2-online.jsonl"));
    let pass = Pass { mark: Mark::X, secret: Secret::new([0; 32]) };
    device.open().act(|journal| {
        journal.set(keys::explained(Variant::Ultimate), true);
        journal.set(keys::seat(&invitation(0)), SavedSeat::from(pass));
    });
    let mut tester = Tester::page_on(device);
    tester.cut();
    assert_eq!((tester.moves(), tester.score()), ("o 55".into(), [1, 0, 0]));
    let rooms = tester.my_rooms();
    assert!(
        rooms.len() == 2 && rooms[1].ends_with("Not sent yet. Ultimate. Won 0, tied 0, lost 1.")
    );

    let mut server = Server { is_earlier_release: true, ..default() };
    let mut it = Evening { x: inviting(&mut server), o: visitor(Tester::regular()), server };
    it.x.press([phrase!("clock-name")]);
    it.pass();
    it.play(X_WINS);
    it.say(["You win!", "Your friend wins! Review shows why."]);
    assert!(it.server.rooms[0].clock().is_none());
}

#[test]
fn a_second_tap_on_play_again_does_no_harm() {
    let mut it = Evening::after(X_WINS);
    it.o.press([phrase!("play-again")]);
    it.pass();
    let place = it.x.centre_of(phrase!("play-again"));
    for _ in 0..2 {
        it.x.pause();
        it.x.click_at(place, MouseButton::Left);
        it.x.settle();
        it.pass();
    }
    assert_eq!((it.x.activity(), it.x.sheet()), (Activity::Online, Sheet::NONE));
    it.say(["Your friend's turn", "Your turn"]);
}

#[test]
fn the_status_tells_of_a_friend_who_is_away_resigned_or_declined() {
    let mut it = Evening::after("5 1");
    it.server.serve([&mut it.x]);
    it.x.press([phrase!("undo")]);
    it.server.serve([&mut it.x]);
    assert_eq!(it.x.status(), "Your turn. You asked to take your move back. Your friend is away.");
    it.pass();
    it.o.press([phrase!("decline")]);
    it.pass();
    assert_eq!(it.x.status(), "Your turn. Your friend declined.");
    it.play("9");
    it.x.press([phrase!("undo")]);
    it.pass();
    it.play("3");
    assert_eq!(it.x.status(), "Your turn. Your friend declined.", "a move is an answer too");
    it.o.press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    it.server.serve([&mut it.x]);
    assert_eq!(it.x.status(), "You win! Your friend resigned.");
}

#[test]
fn another_game_has_both_answers_by_name() {
    let mut it = Evening::after(X_WINS);
    let variant = |it: &Evening| it.server.rooms.first().map(Room::round).unwrap().game.variant();
    for answer in [phrase!("decline"), phrase!("play-again"), phrase!("play-game")] {
        assert_eq!(variant(&it), Variant::Classic);
        it.x.choose_game(Variant::Ultimate);
        it.pass();
        assert_eq!(it.o.status(), "Your friend wants to play Ultimate.");
        let texts: Vec<_> =
            it.o.all::<Text, Without<Spoken>>().into_iter().map(|it| it.0).collect();
        assert!(texts.contains(&"Play Ultimate".into()) && texts.contains(&"Decline".into()));
        it.o.press([answer]);
        it.pass();
    }
    assert_eq!(variant(&it), Variant::Ultimate);
}
