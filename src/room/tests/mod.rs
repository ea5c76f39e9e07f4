//! Any commands in any order, and links as people paste them.

mod client;
mod clock;
mod messages;
mod put_back;

use fastrand::Rng;

use super::address::BadAddress;
use super::*;
use crate::rules::{Mark, Outcome, Variant};

const CODE: &str = "0123456789abcdef";

/// A room of Classic in which both seats are taken.
fn seated() -> Room {
    let mut room = Room::new(Variant::Classic);
    room.seat_visitor();
    room
}

fn order(room: &Room, command: Command) -> Order {
    Order { revision: room.revision, command }
}

fn any_command(room: &Room, rng: &mut Rng) -> Command {
    let variant = Variant::ALL[rng.usize(..3)];
    let legal = rng.choice(room.round().game.legal_moves());
    let any = rng.choice(variant.moves().collect::<Vec<_>>()).unwrap();
    match rng.u8(..40) {
        0 => Command::Resign,
        1..=3 => Command::TakeBack,
        4..=7 => Command::NextRound { variant },
        8..=11 => Command::Accept,
        12..=13 => Command::Decline,
        14..=16 => Command::Move { at: any },
        _ => Command::Move { at: legal.unwrap_or(any) },
    }
}

/// What an order that was applied may have done.
fn check_change(before: &Room, after: &Room, by: Mark, command: Command) {
    let (old, new) = (before.round(), after.round());
    let (old_number, new_number) = (before.round_number(), after.round_number());
    let agreed_to = |of| before.offer == Some(Offer { by: !by, of }) || !before.seats[!by].taken;
    assert_eq!(after.revision, before.revision + 1);
    assert_eq!(after.seats[!by], before.seats[!by]);
    assert!(after.offer.is_none_or(|offer| offer.by == by || before.offer == after.offer));
    if let Command::Move { at } = command {
        assert_eq!((old.game.turn(), old.outcome()), (Some(by), None));
        assert_eq!(new.game.moves(), [old.game.moves(), &[at]].concat());
        assert!(after.seats[by].settled && after.offer.is_none());
    } else if command == Command::Resign {
        assert!(old.is_under_way() && new.game == old.game);
        assert_eq!(new.outcome(), Some(Outcome::Won(!by)));
    } else if new_number != old_number {
        assert!(agreed_to(Request::NextRound) && old.outcome().is_some());
        assert_eq!((new_number, new.game.opener()), (old_number + 1, !old.game.opener()));
        assert_eq!((after.earlier, new.game.variant()), (before.score(), after.next));
        assert!(new.game.moves().is_empty() && new.outcome().is_none());
    } else if new.game.variant() != old.game.variant() {
        assert!(agreed_to(Request::NextRound) && old.game.moves().is_empty());
    } else if new.game != old.game {
        assert!(agreed_to(Request::TakeBack) && old.is_under_way());
        assert!(old.game.moves().starts_with(new.game.moves()));
        assert!(old.game.moves().len() - new.game.moves().len() <= 2);
    } else {
        assert_eq!(new.resigned, old.resigned);
    }
    let Tally { wins, ties } = after.earlier;
    assert_eq!(wins.x + wins.o + ties + 1, new_number);
}

#[test]
fn any_commands_in_any_order_keep_a_room_sound() {
    let (mut rounds, mut taken_back, mut refusals) = (0, 0, Vec::new());
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut room = Room::new(Variant::ALL[rng.usize(..3)]);
        // Each with the room that its player saw, and whether it has been applied.
        let mut sent: Vec<(Mark, Order, Room, bool)> = Vec::new();
        for _ in 0..500 {
            let by = if room.seats.o.taken { Mark::ALL[rng.usize(..2)] } else { Mark::X };
            match rng.u8(..30) {
                0 if room.has_seat_for_visitor(rng.bool()) => room.seat_visitor(),
                1 => room.set_left(by, rng.bool()),
                _ => {}
            }
            let order = Order { revision: room.revision, command: any_command(&room, &mut rng) };
            sent.push((by, order, room.clone(), false));
            let lateness = [0, 0, rng.usize(..4), rng.usize(..500)][rng.usize(..4)];
            let index = (sent.len() - 1).saturating_sub(lateness);
            let (by, order, seen, was_applied) = &mut sent[index];

            let before = room.clone();
            match room.apply(*by, *order) {
                Ok(()) => {
                    assert!(!*was_applied, "seed {seed}: {order:?} was applied twice");
                    assert_eq!(
                        seen.current, before.current,
                        "seed {seed}: meant for another board"
                    );
                    check_change(&before, &room, *by, order.command);
                    *was_applied = true;
                    let [old, new] = [&before, &room].map(|it| it.round().game.moves().len());
                    taken_back += usize::from(0 < new && new < old);
                    let written = serde_json::to_string(&room).unwrap();
                    assert_eq!(serde_json::from_str::<Room>(&written).unwrap(), room);
                }
                Err(why) => {
                    assert_eq!(room, before, "seed {seed}");
                    assert!(why != Refusal::Stale || *seen != room, "seed {seed}");
                    refusals.push(why);
                }
            }
        }
        rounds += room.round_number() - 1;
    }
    assert!(rounds > 100 && taken_back > 50, "{rounds} rounds, {taken_back} taken back");
    let kinds = [Refusal::Stale, Refusal::NotYourTurn, Refusal::IllegalMove, Refusal::NotNow];
    assert!(kinds.iter().all(|why| refusals.contains(why)));
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for (typed, socket) in [
        ("example.org", "wss://example.org/rooms"),
        (" HTTPS://Example.org/Play/index.html?a#b ", "wss://example.org/Play/rooms"),
        ("192.168.1.5:8080", "ws://192.168.1.5:8080/rooms"),
        ("ws://[::1]:8080/", "ws://[::1]:8080/rooms"),
        ("[2001:db8::1]", "wss://[2001:db8::1]/rooms"),
    ] {
        assert_eq!(typed.parse::<Address>().unwrap().socket(), socket);
    }
    for typed in ["", "https://", "ftp://a", "a:99999", "a b", "me@a", "a/é", &"a".repeat(201)] {
        assert_eq!(typed.parse::<Address>(), Err(BadAddress), "{typed}");
    }
    let is_here = |typed: &str| typed.parse::<Address>().unwrap().is_this_computer();
    assert!(["localhost:80", "127.0.0.1:80", "[::1]:80"].into_iter().all(is_here));
    assert!(!is_here("192.168.1.5:80") && !is_here("localhost.example"));
}

#[test]
fn an_invitation_survives_a_chat_app() {
    let parts_of = |text: &str| RoomLink::read(text).map(|link| (link.server, link.code));
    let [server, page] = ["rooms.example", "pages.example/game"].map(|it| it.parse().unwrap());
    let invitation = Invitation { server, code: CODE.parse().unwrap() };
    assert_eq!(invitation.link(None), format!("https://rooms.example/#join/{CODE}"));
    for link in [None, Some(&page)].map(|page| invitation.link(page)) {
        let mangled = link.replace("#join/", "#JOIN%2F").replace(CODE, &CODE.to_uppercase());
        for text in [format!("Play me (at {link})."), format!(" {link}\n"), mangled] {
            let parts = Some((Some(invitation.server.clone()), CODE.into()));
            assert_eq!(parts_of(&text), parts, "{text}");
        }
    }
    assert_eq!(parts_of("#join/abc"), Some((None, "abc".into())));
    assert_eq!(parts_of("https://rooms.example/#classic/5-1"), None);
    assert!([&CODE[1..], "0123456789abcdeu"].iter().all(|it| it.parse::<Code>().is_err()));
}
