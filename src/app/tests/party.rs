//! A party, at the host's screen and at a guest's.

use std::time::Duration;

use super::party_server::{LINK, Party, character, code, secret};
use super::tester::Outside;
use super::*;
use crate::app::activities::{Activity, Alerts, Title};
use crate::app::screen::{Character, Sheet};
use crate::app::storage::Notify;
use crate::party::{Order, Phase, Settings, Status, ToClient, ToServer};
use crate::room::{Invitation, Refusal, TimeControl};
use crate::words::{Language, Locale};

fn name(guest: usize) -> Phrase {
    Character::from(character(guest)).name()
}

fn first_room() -> Invitation {
    Invitation { server: "example.org".parse().unwrap(), code: network::code_of(0) }
}

/// The first guest, as X in a round against the second.
fn in_a_round() -> (Party, Tester) {
    let mut party = Party::of(3);
    let mut guest = party.guest(0);
    party.start();
    party.pair(0, 1);
    party.tell(&mut guest);
    (party, guest)
}

#[test]
fn party_makes_one_at_once_in_the_game_on_the_screen() {
    let mut host = Tester::page_on(Tester::regular().device);
    host.choose_game(Variant::Ultimate);
    host.press([phrase!("opponent-picker"), phrase!("party")]);
    let mut party = Party::of(0);
    let hello = party.welcome(&mut host, true);
    let ultimate = Settings::new(Variant::Ultimate);
    assert!(matches!(hello, ToServer::CreateParty { settings, .. } if settings == ultimate));
    assert!(host.has(LINK) && host.has("K7M-2QX") && host.has("The link as a QR code"));
    host.press([phrase!("party-start")]);
    assert_eq!((host.orders(), &*host.status()), (vec![], "It takes two guests to start."));

    Party::of(2).tell_host(&mut host);
    assert!(host.has("Yellow Chick") && host.has("Green Frog") && host.has("Guests: 2"));
    host.press([phrase!("party-start")]);
    assert_eq!(host.orders(), [Order::Start { number: 1 }]);
}

#[test]
fn the_host_sets_the_party_up() {
    let mut party = Party::of(3);
    let mut host = party.host();
    let usual = party.view.settings;
    host.press([
        phrase!("party-options"),
        game(Variant::Ultimate),
        phrase!("count", count = 5_u32),
    ]);
    host.press([phrase!("clock-name", minutes = "3"), phrase!("done"), phrase!("party-play-too")]);
    host.press([name(1), phrase!("cancel"), name(2), phrase!("party-remove")]);
    let set = |settings| Order::Set { settings };
    let expected = [
        set(Settings::new(Variant::Ultimate)),
        set(Settings { seconds: 300, ..usual }),
        set(Settings { clock: TimeControl::THREE_PLUS_TWO, ..usual }),
        Order::Play { playing: true },
        Order::Remove { guest: 2 },
    ];
    assert_eq!(host.orders(), expected);
}

#[test]
fn the_keyboard_locks_the_door_and_opens_it_again() {
    let mut party = Party::of(2);
    let mut host = party.host();
    host.type_keys("Tab Tab Enter");
    assert_eq!(host.orders(), [Order::Door { open: false }]);
    (party.view.door_open, party.view.short_code) = (false, None);
    party.tell_host(&mut host);
    assert!(!host.has("K7M-2QX") && !host.has("The link as a QR code"));
    assert_eq!(host.focused(), "Unlock");
    host.type_keys("Enter");
    assert_eq!(host.orders(), [Order::Door { open: true }]);
}

#[test]
fn the_wall_follows_the_play_and_ends_with_a_podium_and_a_file() {
    let mut party = Party::of(4);
    let mut host = party.host();
    party.start();
    party.tell_host(&mut host);
    assert!(host.has("The link as a QR code"), "while nobody plays");
    party.award(&[4, 1, 1]);
    party.pair(0, 1);
    party.tell_host(&mut host);
    assert!(
        host.has("Yellow Chick. Place 1, 4 points") && host.has("Pink Rabbit. Place 2, 1 point")
    );
    assert!(host.has("Yellow Chick against Green Frog."));
    host.wait(61);
    assert!(host.has("Time left: 8:59"));
    assert!(host.resource::<Outside>().redraw_after.unwrap() <= Duration::from_secs(1));
    host.press([phrase!("party-end"), phrase!("party-end")]);
    assert_eq!(host.orders(), [Order::End { number: 1 }]);

    (party.view.phase, party.view.until) = (Phase::Ended, None);
    party.tell_host(&mut host);
    assert_eq!(host.status(), "The party is over. Yellow Chick wins!");
    host.app.world_mut().resource_mut::<Outside>().redraw_after = None;
    host.press([phrase!("party-save"), phrase!("play-again"), phrase!("play-again")]);
    let expected = "\u{feff}place,character,points,wins,ties,losses\r\n1,\"Yellow Chick\",4,2,0,0\r\n\
        2,\"Green Frog\",1,0,1,0\r\n2,\"Pink Rabbit\",1,0,1,0\r\n4,\"Purple Octopus\",0,0,0,0\r\n";
    assert_eq!(host.resource::<Outside>().exported, expected.as_bytes());
    assert_eq!(host.resource::<Outside>().redraw_after, None);
    assert_eq!(host.orders(), [Order::Again { number: 1 }]);
}

#[test]
fn a_host_who_plays_has_the_board_for_a_round_and_then_the_wall_again() {
    let mut party = Party::of(2);
    let mut host = party.host();
    party.me = Some(0);
    party.start();
    party.pair(0, 1);
    party.tell_host(&mut host);
    assert!(host.has("End now") && !host.has("Leave"));
    host.press([phrase!("party-stop-playing"), phrase!("party-stop-playing")]);
    assert_eq!(host.orders(), [Order::Play { playing: false }]);
    party.round = None;
    party.tell_host(&mut host);
    assert_eq!(host.status(), "Green Frog wins! You resigned.");
    host.wait(5);
    assert!(host.has("End now") && !host.has("Resign"));
}

#[test]
fn a_guest_is_named_plays_and_reviews_the_round() {
    let mut party = Party::of(3);
    let mut guest = party.guest(1);
    assert!(guest.has("Green Frog") && !guest.has("Start"));
    party.start();
    party.tell(&mut guest);
    assert!(guest.status() == "Finding an opponent" && !guest.has("Resign"));
    party.pair(0, 2);
    party.play(0, "5");
    party.tell(&mut guest);
    let watching = "Finding an opponent. You are watching. Yellow Chick against Pink Rabbit.";
    assert_eq!((&*guest.status(), &*guest.moves()), (watching, "5"));

    guest.press([phrase!("menu")]);
    let room = party.pair(1, 0);
    party.tell(&mut guest);
    assert_eq!(guest.sheet(), Sheet::NONE);
    assert_eq!(guest.status(), "Your turn. You are X. Opponent: Yellow Chick.");
    for (own, reply) in [("1", Some("4")), ("2", Some("5")), ("3", None)] {
        guest.play(own);
        party.tell(&mut guest);
        reply.into_iter().for_each(|reply| party.play(room, reply));
        party.tell(&mut guest);
    }
    party.round = None;
    party.award(&[2, 2]);
    party.tell(&mut guest);
    assert_eq!(guest.status(), "You win! You get 2 points.");
    assert!(guest.has("Green Frog. Place 1, 2 points"));
    assert_eq!(guest.history(), [X_WINS]);

    guest.press([phrase!("review")]);
    assert_eq!(guest.activity(), Activity::Review);
    assert_eq!(guest.orders(), [Order::Pause { paused: true }]);
    guest.press([phrase!("back")]);
    assert_eq!(guest.orders(), [Order::Pause { paused: false }]);
}

#[test]
fn a_guest_who_ran_out_of_time_is_paused_until_they_are_back() {
    let (mut party, mut guest) = in_a_round();
    party.server.now += 21_000;
    (party.round, party.view.standings[0].status) = (None, Status::Paused);
    party.tell(&mut guest);
    guest.wait(60);
    assert_eq!(guest.status(), "Paused. You ran out of time.");
    guest.press([phrase!("party-back")]);
    assert_eq!(guest.orders(), [Order::Pause { paused: false }]);
}

#[test]
fn a_move_made_without_a_connection_is_sent_when_it_is_back() {
    let (mut party, mut guest) = in_a_round();
    guest.trigger(Notify(phrase!("link-copied")));
    guest.cut();
    assert_eq!(guest.status(), "Your turn. The connection is lost. Trying again...");
    guest.play("5");
    assert_eq!(guest.status(), "Green Frog's turn. The connection is lost. Trying again...");
    guest.mend();
    party.welcome(&mut guest, false);
    assert_eq!(party.server.rooms[0].round().game.to_string(), "5");
}

#[test]
fn a_reload_keeps_the_seat_and_history_gets_an_end_that_it_missed() {
    let (mut party, mut guest) = in_a_round();
    guest.play("1");
    party.tell(&mut guest);
    let mut guest = guest.reloaded();
    let hello = party.welcome(&mut guest, false);
    assert!(matches!(hello, ToServer::JoinParty { secret: sent, .. } if sent == Some(secret())));
    assert_eq!(guest.moves(), "1");

    let mut guest = guest.reloaded();
    ["4", "2", "5", "3"].into_iter().for_each(|mv| party.play(0, mv));
    party.round = None;
    party.welcome(&mut guest, false);
    assert_eq!(guest.history(), [X_WINS]);
}

#[test]
fn each_way_of_leaving_resigns_the_round_and_a_restart_stays_away() {
    let picker = phrase!("opponent-picker", player = "online");
    for way in [[phrase!("leave"), phrase!("leave")], [picker, phrase!("two-players")]] {
        let (mut party, mut guest) = in_a_round();
        // The server has yet to answer this.
        guest.play("5");
        guest.press(way);
        party.server.serve([&mut guest]);
        assert_eq!(party.server.rooms[0].round().resigned, Some(Mark::X));
        let kept = guest.resource::<Journal>().last_round_in(&first_room()).unwrap().round();
        assert_eq!(kept.as_ref(), Some(party.server.rooms[0].round()));
        assert!(guest.sockets().open.is_empty());
        assert_eq!([guest.activity(), guest.reloaded().activity()], [Activity::Local; 2]);
    }
}

#[test]
fn a_round_is_not_left_running_behind_another_screen() {
    let (_party, mut guest) = in_a_round();
    guest.open_link("#puzzle/classic/1");
    assert_eq!(guest.activity(), Activity::Party);
    assert_eq!(guest.status(), "Your turn. Finish this round first, or resign it.");
}

#[test]
fn party_offers_the_way_back_to_one_that_was_left_today() {
    let mut party = Party::of(2);
    let mut host = party.host();
    let leave_and_ask = |host: &mut Tester| {
        host.press([phrase!("leave"), phrase!("leave")]);
        host.press([phrase!("opponent-picker"), phrase!("party")]);
    };
    leave_and_ask(&mut host);
    host.press([phrase!("party-go-back")]);
    let hello = party.welcome(&mut host, true);
    assert!(matches!(hello, ToServer::JoinParty { secret: sent, .. } if sent == Some(secret())));
    assert!(host.has("Start") && host.sheet() == Sheet::NONE);

    leave_and_ask(&mut host);
    host.press([phrase!("party-new")]);
    assert!(matches!(party.welcome(&mut host, true), ToServer::CreateParty { .. }));
}

#[test]
fn a_guest_who_was_turned_away_can_try_again() {
    for (why, is_the_same_guest) in [(Refusal::DoorClosed, true), (Refusal::Removed, false)] {
        let mut party = Party::of(2);
        let mut guest = party.guest(0);
        guest.hear(ToClient::Refused { why });
        guest.settle();
        guest.press([phrase!("page-try-again")]);
        let ToServer::JoinParty { secret, .. } = party.welcome(&mut guest, false) else { panic!() };
        assert_eq!(secret.is_some(), is_the_same_guest);
        assert!(guest.has("Yellow Chick"));
    }
}

#[test]
fn the_end_takes_no_key_that_was_meant_for_a_move() {
    let (mut party, mut guest) = in_a_round();
    guest.play("5");
    party.tell(&mut guest);
    (party.round, party.view.phase) = (None, Phase::Ended);
    party.tell(&mut guest);
    guest.wait(5);
    guest.type_keys("Enter Esc");
    assert_eq!(guest.activity(), Activity::Party);
    guest.press([phrase!("review")]);
    assert_eq!(guest.activity(), Activity::Review);
}

#[test]
fn a_new_games_rules_wait_until_the_options_are_closed() {
    let mut party = Party::of(2);
    let mut host = Tester::page_on(Tester::new().device);
    host.press([phrase!("opponent-picker"), phrase!("party")]);
    party.welcome(&mut host, true);
    host.press([phrase!("party-options"), game(Variant::Ultimate)]);
    party.view.settings = Settings::new(Variant::Ultimate);
    party.tell_host(&mut host);
    host.press([phrase!("done")]);
    assert_eq!(host.sheet(), Sheet::RULES);
}

#[test]
fn the_title_says_when_it_is_a_guests_turn() {
    let (mut party, mut guest) = in_a_round();
    assert_eq!(guest.resource::<Alerts>().title(), Title::YourTurn);
    guest.play("5");
    party.tell(&mut guest);
    assert_eq!(guest.resource::<Alerts>().title(), Title::Plain);
}

#[test]
fn the_coach_does_not_help_in_a_round() {
    let (mut party, mut guest) = in_a_round();
    guest.play("1");
    party.tell(&mut guest);
    guest.press([phrase!("review"), phrase!("menu"), phrase!("review")]);
    let trail = guest.resource::<Journal>().last_round_in(&first_room());
    let open = crate::app::screen::OpenRecord(trail.unwrap().trail.clone());
    guest.trigger(open);
    assert_eq!(guest.activity(), Activity::Party);
}

#[test]
fn each_refusal_says_why_and_is_not_returned_to() {
    for (why, words) in [
        (Refusal::DoorClosed, "The party is locked: nobody new can join."),
        (Refusal::PartyFull, "This party is full. The limit is 256."),
        (Refusal::Removed, "The host has removed you from the party."),
        (Refusal::NoSuchRoom, "No party has that code. Check it, or ask the host."),
    ] {
        let mut guest = Party::of(2).guest(0);
        guest.hear(ToClient::Refused { why });
        guest.settle();
        assert_eq!(guest.status(), words);
        assert_eq!(guest.reloaded().activity(), Activity::Local);
    }
}

#[test]
fn the_window_takes_a_short_code_as_people_type_it_and_asks_for_a_server() {
    let mut guest = Tester::regular();
    guest.press([phrase!("menu"), phrase!("party-code")]);
    guest.type_keys("k 7 M Enter");
    assert!(guest.has(&phrase!("party-bad-code").to_string()));
    guest.type_keys("Space 2 q x Enter");
    guest.type_keys("e x a m p l e . o r g Enter");
    let asked = guest.sockets().to_party.pop();
    assert!(
        matches!(asked, Some(ToServer::FindParty { short_code, .. }) if short_code.as_str() == "k7m2qx")
    );
    guest.hear(ToClient::PartyFound { code: code() });
    let mut party = Party { me: Some(1), ..Party::of(2) };
    party.welcome(&mut guest, false);
    assert!(guest.has("Green Frog") && guest.sheet() == Sheet::NONE);
}

#[test]
fn share_shows_its_link_as_a_qr_code() {
    let mut tester = Tester::page_on(Tester::regular().device);
    tester.open_link("#puzzle/classic/1");
    tester.press([phrase!("menu"), phrase!("show-qr-code")]);
    assert!(tester.has("https://example.org/#puzzle/classic/1"));
    assert!(tester.has("The link as a QR code"));

    // A review has Share and no menu.
    tester.open_link("#review/classic/1-5");
    tester.trigger(Notify(phrase!("link-copied")));
    tester.press([phrase!("show-qr-code")]);
    assert!(tester.has("https://example.org/#review/classic/1-5"));
}

#[test]
fn every_character_has_a_name_of_its_own_in_every_language() {
    for locale in Locale::all() {
        let language = Language::new(locale, locale.messages());
        let names: std::collections::BTreeSet<_> =
            (0..256).map(|it| language.say(&name(it))).collect();
        assert_eq!(names.len(), 256, "{}", locale.code);
        let agreeing = match locale.code {
            "de" => "Weiße Maus",
            "es" => "Abeja negra",
            "fr" => "Souris blanche",
            "pt" => "Abelha dourada",
            "ar" => "نحلة سوداء",
            "hi" => "काली बिल्ली",
            _ => continue,
        };
        assert!(names.contains(agreeing), "{agreeing}");
    }
}
