//! One player's tabs and devices, watchers, and a server that is down or has lost moves.

use super::friends::{TwoFriends, link_to};
use super::live::{Evening, inviting, seat_of, visitor};
use super::network::{LINK, Server};
use super::*;
use crate::app::screen::{Scoreboard, ShareLink};

const WATCH: &str = "https://example.org/#watch/1111111111111111";

impl Tester {
    /// The link that Continue on another device shows.
    pub fn seat_link(&mut self) -> String {
        self.press([phrase!("room-link"), phrase!("other-device")]);
        assert!(self.status().starts_with("This link is for you alone"));
        assert!(self.has("The link as a QR code"));
        let link = self.things().into_iter().find(|it| it.2.contains("#seat/")).unwrap().2;
        assert!(*self.resource::<ShareLink>() == ShareLink::Private(link.clone()));
        self.press([phrase!("close")]);
        link
    }

    fn shares(&self, link: &str) -> bool {
        *self.resource::<ShareLink>() == ShareLink::Url(link.into())
    }
}

#[test]
fn a_seat_goes_to_another_device_and_stays_on_the_first() {
    let Evening { mut server, x: mut phone, o: mut friend } = Evening::after("5 1");
    let mut laptop = visitor(Tester::regular());
    server.serve([&mut phone, &mut friend, &mut laptop]);
    assert!(laptop.status().contains("Continue on another device"));
    laptop.open_link(&phone.seat_link().to_uppercase());
    assert!(phone.shares(WATCH), "the secret is shared only from its own sheet");
    server.serve([&mut phone, &mut friend, &mut laptop]);
    let characters = |it: &Tester| it.resource::<Scoreboard>().characters;
    assert_eq!(characters(&laptop), characters(&phone));

    laptop.play("9");
    server.serve([&mut phone, &mut friend, &mut laptop]);
    friend.play("3");
    server.serve([&mut phone, &mut friend, &mut laptop]);
    phone.play("2");
    let mut laptop = laptop.another();
    server.serve([&mut phone, &mut friend, &mut laptop]);
    assert_eq!([phone.history(), laptop.history()], [["5 1 9 3 2"]; 2]);
    let secret = String::from_utf8(seat_of(&laptop).pass.secret.as_bytes().into()).unwrap();
    let exported = String::from_utf8(laptop.resource::<Journal>().export()).unwrap();
    let bookmarks = serde_json::to_string(laptop.resource::<Journal>().bookmarks()).unwrap();
    assert!(!exported.contains(&secret) && !bookmarks.contains(&secret));
}

#[test]
fn an_inviter_who_became_their_own_guest_is_told_how_to_bring_the_seat() {
    let Evening { mut server, x: mut phone, o: mut laptop } = Evening::after("");
    laptop.press([phrase!("own-room")]);
    assert!(laptop.has(&phrase!("own-room-how").to_string()));
    laptop.open_link(&phone.seat_link());
    server.serve([&mut phone, &mut laptop]);
    let mut friend = visitor(Tester::regular());
    laptop.play("5");
    server.serve([&mut phone, &mut laptop, &mut friend]);
    assert_eq!(friend.status(), "Your turn. You are O.");
    assert_eq!([phone.moves(), laptop.status()], ["5", "Your friend's turn"]);
}

#[test]
fn a_bad_seat_link_costs_no_seat() {
    let mut it = Evening::after("5");
    let link = it.x.seat_link();
    let wrong = format!("{}/{}", link.rsplit_once('/').unwrap().0, "0".repeat(32));
    it.o.open_link(&link[..link.len() - 1]);
    assert!(it.o.status().contains("cut short"));
    it.o.open_link(&wrong);
    it.pass();
    it.play("1");
    it.o.open_link(&link);
    it.pass();
    assert_eq!(it.o.status(), format!("Your friend's turn. {}", phrase!("seat-already-held")));

    let mut stranger = Tester::regular();
    stranger.open_link(&wrong);
    it.server.serve([&mut stranger]);
    assert_eq!(stranger.status(), format!("X's turn. {}", phrase!("seat-link-is-old")));
}

#[test]
fn a_watcher_takes_a_seat_only_on_purpose() {
    let mut server = Server::default();
    let (mut x, mut watcher) = (inviting(&mut server), Tester::regular());
    watcher.open_link(WATCH);
    server.serve([&mut x, &mut watcher]);
    assert!(!server.rooms[0].seat(Mark::O).taken && x.shares(LINK));
    watcher.play("5");
    assert_eq!(watcher.status(), format!("X's turn. {}", phrase!("refused-watching")));

    let mut o = visitor(Tester::regular());
    server.serve([&mut x, &mut o, &mut watcher]);
    x.press([phrase!("room-link")]);
    assert!(x.shares(WATCH) && x.has(WATCH) && o.shares(WATCH));
    o.choose_level(Level::Easy);
    let mut watcher = watcher.reloaded();
    server.serve([&mut x, &mut o, &mut watcher]);
    assert_eq!(watcher.status(), "X's turn. You are watching.");

    watcher.press([phrase!("take-seat")]);
    server.serve([&mut x, &mut o, &mut watcher]);
    assert!(o.my_rooms()[0].contains("Seat was taken"));
    o.press([phrase!("opponent-picker"), phrase!("room-spoken")]);
    server.serve([&mut x, &mut o]);
    assert_eq!(o.status(), format!("X's turn. {}", phrase!("seat-was-taken")));
}

#[test]
fn a_chat_apps_own_browser_does_not_cost_the_friend_the_seat() {
    let Evening { mut server, mut x, o: mut chat_app } = Evening::after("5");
    // It stays open in the background, where it only follows the room.
    chat_app.choose_level(Level::Easy);
    server.serve([&mut x, &mut chat_app]);
    let mut friend = visitor(Tester::regular());
    server.serve([&mut x, &mut chat_app, &mut friend]);
    friend.play("1");
    server.serve([&mut x, &mut chat_app, &mut friend]);
    assert_eq!(x.moves(), "5 1");
}

#[test]
fn a_move_made_offline_is_sent_by_any_tab_whatever_is_on_its_screen() {
    for is_in_the_room in [true, false] {
        let Evening { mut server, x: mut closed, mut o } = Evening::after("5 1");
        let mut other = closed.another();
        if !is_in_the_room {
            other.choose_level(Level::Easy);
        }
        server.serve([&mut closed, &mut other, &mut o]);
        closed.cut();
        other.cut();
        closed.play("9");
        other.mend();
        server.serve([&mut other, &mut o]);
        assert_eq!(o.moves(), "5 1 9");
    }

    let mut it = TwoFriends::new();
    it.friends[1].play("5");
    it.pass();
    it.host.cut();
    it.host.play("9");
    it.host.open_link(&link_to(0));
    assert!(it.host.my_rooms()[0].starts_with("Green Fox. Not sent yet."));
    it.host.mend();
    it.pass();
    assert_eq!([it.host.moves(), it.friends[1].moves()], ["5", "1 5 9"]);
}

#[test]
fn with_the_server_down_any_room_opens_as_it_was_last_seen() {
    let mut it = Evening::after(X_WINS);
    it.x.press([phrase!("play-again")]);
    it.o.press([phrase!("play-again")]);
    it.pass();
    it.play("5");
    it.x.press([phrase!("leave")]);
    let mut later = it.x.another();
    later.press([phrase!("opponent-picker"), phrase!("room-spoken")]);
    later.cut();
    assert_eq!((later.moves(), later.score()), ("o 5".into(), [1, 0, 0]));
    assert_eq!(later.status(), "Your turn. The server cannot be reached. Trying again...");
}

#[test]
fn each_player_puts_their_own_moves_back_after_the_store_went_back_in_time() {
    let mut it = Evening::after("5 1");
    let backup = it.server.clone();
    it.play("9 3 2");
    it.o.choose_level(Level::Easy);
    it.x.cut();
    it.server = backup;
    it.x.mend();
    it.server.serve([&mut it.x]);
    assert_eq!(it.x.status(), format!("Your friend's turn. {}", phrase!("moves-coming-back")));
    assert_eq!((it.x.moves(), it.x.history()), ("5 1 9".into(), vec!["5 1 9 3 2".into()]));

    // Both have been closed meanwhile, and the friend does not even open the room.
    (it.x, it.o) = (it.x.another(), it.o.another());
    it.pass();
    assert_eq!(it.server.rooms[0].round().game.to_string(), "5 1 9 3 2");
    it.o.press([phrase!("go-there")]);
    it.play("4 8");
    it.say(["You win!", "Your friend wins! Review shows why."]);
    assert_eq!([it.x.history(), it.o.history()], [["5 1 9 3 2 4 8"]; 2]);
}
