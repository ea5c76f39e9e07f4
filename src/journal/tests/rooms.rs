//! What is stored of live rooms.

use super::*;
use crate::journal::SavedSeat;
use crate::room::{Command, Invitation, Order, Room};
use crate::rules::Move;

fn in_a_room() -> Device {
    Device::with_page(include_str!("../../../tests/saves/version-2-online.jsonl"))
}

fn open_room(tab: &Tab) -> (Invitation, Room) {
    let (invitation, room) = tab.get(keys::OPEN_ROOM).unwrap();
    (invitation, room.unwrap())
}

#[test]
fn the_sample_has_its_room_and_the_move_that_was_not_sent() {
    let tab = in_a_room().open();
    let (invitation, room) = open_room(&tab);
    let seat = tab.get(keys::seat(&invitation)).unwrap();
    assert_eq!((tab.trouble, seat.pass.mark), (None, Mark::O));
    assert_eq!(seat.pending.unwrap().revision, room.revision());
    assert_eq!(tab.last_round_in(&invitation).unwrap().round().unwrap().resigned, Some(Mark::O));
    assert_eq!(tab.get(keys::SERVER).unwrap().host(), "example.org");
}

#[test]
fn two_tabs_in_one_room_leave_one_record_of_each_round() {
    let device = in_a_room();
    let mut tabs = [device.open(), device.open()];
    let (invitation, mut room) = open_room(&tabs[0]);
    tabs[0].save_room_round(&invitation, &room, Mark::O);
    assert!(!tabs[0].has_unsaved(), "an empty board has no record");

    let first_move = Command::Move { at: room.round().game.legal_moves()[0] };
    for (mark, command) in [(Mark::O, first_move), (Mark::X, Command::Resign)] {
        room.apply(mark, Order { revision: room.revision(), command }).unwrap();
        for tab in &mut tabs {
            tab.act(|journal| journal.save_room_round(&invitation, &room, Mark::O));
        }
    }
    let mut tab = device.open();
    assert_eq!(tab.rounds(), ["o 11", "5 1 9"]);
    assert_eq!(tab.last_round_in(&invitation).unwrap().moves, "o 11");
    assert_eq!(tab.tally(Variant::Ultimate, Player::Online), [1, 0, 0]);

    tab.act(Journal::erase_history);
    tab.act(|journal| journal.save_room_round(&invitation, &room, Mark::O));
    assert!(device.open().rounds().is_empty());
}

#[test]
fn an_export_carries_the_rounds_but_no_seat() {
    let exported = in_a_room().open().export();
    assert!(!String::from_utf8_lossy(&exported).contains("secret"));
    let mut there = Device::default().open();
    there.import(&exported).unwrap();
    assert!(there.get(keys::OPEN_ROOM).is_none() && there.rounds() == ["5 1 9"]);
}

fn after(room: &Room, moves: &str) -> Room {
    let mut room = room.clone();
    for mv in moves.split(' ') {
        let command = Command::Move { at: Move::from_digits(mv).unwrap() };
        let order = Order { revision: room.revision(), command };
        room.apply(room.round().turn().unwrap(), order).unwrap();
    }
    room
}

#[test]
fn rooms_are_listed_until_they_are_forgotten() {
    let device = in_a_room();
    let mut tab = device.open();
    let (invitation, _) = open_room(&tab);
    assert_eq!(tab.rooms(), std::slice::from_ref(&invitation));
    tab.act(|journal| journal.forget_room(&invitation));
    assert!(device.open().rooms().is_empty() && device.open().rounds() == ["5 1 9"]);
}

#[test]
fn clearing_an_old_order_does_not_undo_another_tabs_new_one() {
    let device = in_a_room();
    let (mut slow, mut quick) = (device.open(), device.open());
    let (invitation, _) = open_room(&slow);
    let old = slow.get(keys::seat(&invitation)).unwrap();
    let pending = Some(Order { revision: 10, command: Command::Resign });
    quick.act(|it| it.set(keys::seat(&invitation), SavedSeat { pending, ..old.clone() }));
    slow.act(|it| it.amend(keys::seat(&invitation), SavedSeat { pending: None, ..old }));
    assert_eq!(device.open().get(keys::seat(&invitation)).unwrap().pending, pending);
}

#[test]
fn a_store_that_went_back_in_time_costs_no_result() {
    let (invitation, _) = open_room(&in_a_room().open());
    let mut tab = Device::default().open();
    let mut save = |room: &Room| {
        tab.act(|journal| journal.save_room_round(&invitation, room, Mark::X));
        tab.rounds()
    };
    let early = after(&Room::new(Variant::Classic), "1 4");
    assert_eq!(save(&after(&early, "9 2 3 6 8")), ["1 4 9 2 3 6 8"]);
    assert_eq!(save(&early), ["1 4 9 2 3 6 8"], "the later moves stay while they may come back");
    assert_eq!(save(&after(&early, "2 5 3")), ["1 4 2 5 3"], "it ends at an earlier revision");
    assert_eq!(save(&after(&early, "2 5")), ["1 4 2 5 3"]);
    for _ in 0..2 {
        assert_eq!(save(&after(&early, "2 5 9 6")), ["1 4 2 5 9 6", "1 4 2 5 3"]);
    }
}
