//! A seeded walk through a week: three people with a room for each pair, and two devices for one of
//! them. Tabs close, connections drop, days pass and the server restarts.

use fastrand::Rng;

use super::friends::{invitation, link_to, playing_as};
use super::layout::check_screen;
use super::network::Server;
use super::*;
use crate::app::activities::{Activity, Title};
use crate::app::screen::{JoinRoom, OpenSheet, RoomList, Sheet};
use crate::app::storage::Preferences;
use crate::journal::tests::next_day;

/// Whose each device is.
const OWNERS: [usize; 4] = [0, 1, 2, 0];
/// The people who are X and O in each room.
const PAIRS: [[usize; 2]; 3] = [[0, 1], [2, 0], [1, 2]];

struct Week {
    rng: Rng,
    server: Server,
    devices: Vec<Device>,
    /// A device's tab, unless it is closed.
    tabs: Vec<Option<Tester>>,
    /// The last move of each room that a player made, as the round's number and its moves.
    made: [(u32, Vec<Move>); 3],
    moves: usize,
    offline_moves: usize,
}

fn still(mut tester: Tester) -> Tester {
    tester.app.insert_resource(Preferences { still: true, ..default() });
    tester
}

fn seat(device: usize, room: usize) -> Option<Mark> {
    Mark::ALL.into_iter().zip(PAIRS[room]).find(|it| it.1 == OWNERS[device]).map(|it| it.0)
}

impl Week {
    fn new(seed: u64) -> Self {
        let tabs: Vec<_> = (0..4).map(|creature| Some(still(playing_as(creature)))).collect();
        let devices = tabs.iter().flatten().map(|tab| tab.device.clone()).collect();
        let (server, made, moves, offline_moves) = default();
        let mut week =
            Self { rng: Rng::with_seed(seed), server, devices, tabs, made, moves, offline_moves };
        for (room, [host, guest]) in PAIRS.into_iter().enumerate() {
            week.tab(host).press([phrase!("opponent-picker"), phrase!("invite")]);
            week.serve();
            week.tab(guest).open_link(&link_to(room));
            week.serve();
            if seat(0, room).is_some() {
                let link = week.tab(0).seat_link();
                week.tab(3).open_link(&link);
                week.serve();
            }
        }
        week
    }

    fn tab(&mut self, device: usize) -> &mut Tester {
        self.tabs[device]
            .get_or_insert_with(|| still(Tester::page_on(self.devices[device].clone())))
    }

    fn serve(&mut self) {
        self.server.serve(self.tabs.iter_mut().flatten());
    }

    /// Says what it did.
    fn step(&mut self) -> String {
        let device = self.rng.usize(..OWNERS.len());
        let name = match self.rng.u8(..100) {
            ..4 => {
                self.tabs[device] = None;
                "closes the tab"
            }
            4..12 => {
                self.tab(device).cut();
                "goes offline"
            }
            12..24 => {
                self.tab(device).mend();
                "is online"
            }
            24..32 => {
                self.tab(device).trigger(crate::app::screen::ChooseOpponent(Player::Person));
                "looks elsewhere"
            }
            _ => {
                self.take_a_turn(device);
                "plays"
            }
        };
        format!("device {device} {name}")
    }

    /// Follows the offer if there is one, and else goes to any room.
    fn take_a_turn(&mut self, device: usize) {
        let own_rooms: Vec<_> = (0..PAIRS.len()).filter(|&it| seat(device, it).is_some()).collect();
        let (any_room, roll) = (self.rng.choice(own_rooms).unwrap(), self.rng.usize(..));
        let tab = self.tab(device);
        if tab.controls(phrase!("go-there")).is_empty() {
            tab.trigger(JoinRoom(invitation(any_room)));
        } else {
            tab.press([phrase!("go-there")]);
        }
        self.serve();
        let tab = self.tab(device);
        assert_eq!(tab.activity(), Activity::Online);
        let open = tab.resource::<RoomList>().rooms.iter().find(|it| it.is_on_screen).unwrap();
        let room = (0..PAIRS.len()).find(|&it| invitation(it) == open.invitation).unwrap();
        let before = tab.resource::<CurrentRound>().game.clone();
        if before.outcome().is_some() {
            return tab.press([phrase!("play-again")]);
        }
        let legal = before.legal_moves();
        tab.play(&legal[roll % legal.len()].to_string());
        let (after, is_cut) = (tab.resource::<CurrentRound>().game.clone(), tab.sockets().is_cut);
        let stored = &self.server.rooms[room];
        // A move on an old board, or one that the player's other device may forestall, can be lost.
        let is_sure = stored.round().game == before && !(OWNERS[device] == 0 && is_cut);
        if after != before && is_sure {
            self.made[room] = (stored.round_number(), after.moves().to_vec());
            self.moves += 1;
            self.offline_moves += usize::from(is_cut);
        }
    }

    /// The server restarts overnight, and in the morning everybody looks in.
    fn next_morning(&mut self) {
        next_day();
        self.tabs.iter_mut().flatten().for_each(Tester::cut);
        (0..OWNERS.len()).for_each(|device| self.tab(device).mend());
        self.serve();
        for (room, (number, moves)) in self.server.rooms.iter().zip(&self.made) {
            let has_move = room.round().game.moves().starts_with(moves);
            assert!(room.round_number() > *number || has_move, "a move was lost: {moves:?}");
            assert!(Mark::ALL.iter().all(|&mark| !room.seat(mark).left), "nobody has left");
        }
    }

    /// Each tab that is connected shows every one of its rooms as the server has it.
    fn check(&mut self, scene: &str) {
        for (device, tab) in self.tabs.iter_mut().enumerate() {
            let Some(tab) = tab.as_mut() else { continue };
            if tab.sockets().is_cut {
                continue;
            }
            let (mut is_due, mut is_due_elsewhere) = (false, false);
            let list = tab.resource::<RoomList>();
            assert!(
                list.rooms.len() == 2 && list.rooms.is_sorted_by_key(|it| !it.waits),
                "{scene}"
            );
            for (index, room) in self.server.rooms.iter().enumerate() {
                let Some(me) = seat(device, index) else { continue };
                let row = list.get(&invitation(index)).unwrap();
                assert_eq!(row.game, room.round().game, "{scene}");
                assert_eq!(
                    (row.score.wins, row.score.ties),
                    (room.score().wins[me], room.score().ties)
                );
                assert_eq!(row.state == phrase!("your-turn"), room.awaits_move_of(me), "{scene}");
                is_due |= room.awaits_move_of(me);
                is_due_elsewhere |= room.awaits_move_of(me) && !row.is_on_screen;
            }
            assert_eq!(tab.title() == Title::YourTurn, is_due, "{scene}");
            assert!(tab.has_dot() || !is_due_elsewhere, "{scene}");
            assert!(tab.sockets().open.len() <= 2, "{scene}");
        }
    }
}

fn week(seed: u64, steps_a_day: usize) {
    let mut week = Week::new(seed);
    for day in 1..=7 {
        for number in 0..steps_a_day {
            let scene = format!("seed {seed}, day {day}, step {number}: {}", week.step());
            week.serve();
            week.check(&scene);
        }
        week.next_morning();
        week.check(&format!("seed {seed}, after day {day}"));
        let tab = week.tab(day % OWNERS.len());
        tab.trigger(OpenSheet(Sheet::OPPONENTS));
        check_screen(tab, "My rooms", 0.0);
        tab.trigger(OpenSheet(Sheet::NONE));
    }
    let rounds: u32 = week.server.rooms.iter().map(|room| room.round_number() - 1).sum();
    let Week { moves, offline_moves, .. } = week;
    assert!(
        rounds >= 3 && offline_moves > 0,
        "{rounds} rounds, {moves} moves, {offline_moves} offline"
    );
}

#[test]
fn three_people_lose_no_move_and_always_know_whose_turn_it_is() {
    let seeds =
        if std::env::var_os("THOROUGH").is_some_and(|it| it == "1") { 1..=6 } else { 1..=1 };
    seeds.for_each(|seed| week(seed, 30));
}
