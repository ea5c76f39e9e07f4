//! A store that goes back to any earlier room.

use fastrand::Rng;

use super::{any_command, order, seated};
use crate::room::{Command, Room};
use crate::rules::Mark;

/// Every room of a session, in which anything but `left_out` is done.
fn session(rng: &mut Rng, left_out: impl Fn(Command) -> bool) -> Vec<Room> {
    let mut rooms = vec![seated()];
    for _ in 0..150 {
        let mut room = rooms.last().unwrap().clone();
        let command = any_command(&room, rng);
        if !left_out(command)
            && room.apply(Mark::ALL[rng.usize(..2)], order(&room, command)).is_ok()
        {
            rooms.push(room);
        }
    }
    rooms
}

#[test]
fn two_players_make_the_round_whole_from_any_point_in_it_or_the_end_of_the_one_before() {
    let mut put_back = 0;
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let rooms = session(&mut rng, |it| it == Command::TakeBack);
        for (index, known) in rooms.iter().enumerate() {
            let mut room = rooms[rng.usize(index.saturating_sub(8)..=index)].clone();
            let is_in_reach = match known.round_number() - room.round_number() {
                0 => true,
                1 => room.round().end().is_some(),
                _ => false,
            };
            while room.is_behind(known) {
                let by = Mark::ALL[rng.usize(..2)];
                let orders = [by, !by].map(|by| Some((by, room.order_to_put_back(known, by)?)));
                let (by, order) = orders.into_iter().flatten().next().expect("nobody has an order");
                room.apply(by, order).unwrap();
                put_back += 1;
            }
            if is_in_reach {
                assert_eq!((room.round(), room.score()), (known.round(), known.score()), "{seed}");
            }
        }
    }
    assert!(put_back > 1000, "{put_back}");
}

#[test]
fn nothing_that_players_do_is_taken_for_going_back() {
    for seed in 0..30 {
        let rooms = session(&mut Rng::with_seed(seed), |_| false);
        for (index, known) in rooms.iter().enumerate() {
            assert!(rooms[index..].iter().all(|later| !later.is_behind(known)), "seed {seed}");
        }
    }
}
