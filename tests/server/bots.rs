//! The `bot` command, in rooms of the real server.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
};

use serde_json::json;
use tic_tac_toe::{Game, Variant};

use crate::support::{Client, Pair, Process, Server, Store, eventually, free_port, moves};

on_both_stores!(a_bot_puts_its_own_moves_back_when_the_store_has_gone_back_in_time);

pub fn bot(arguments: &[&str]) -> Process {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.arg("bot").args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    Process(command.spawn().unwrap())
}

/// Its status, and what is left of its output and its errors.
pub fn finish(mut bot: Process) -> (Option<i32>, String, String) {
    eventually(|| bot.0.try_wait().unwrap().is_some());
    let (mut out, mut err) = (String::new(), String::new());
    bot.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
    bot.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
    (bot.0.wait().unwrap().code(), out, err)
}

fn link(server: &Server, person: &Client) -> String {
    format!("http://{}/#join/{}", server.address, person.code)
}

fn game(person: &Client) -> Game {
    let variant: Variant = serde_json::from_value(person.room["round"]["variant"].clone()).unwrap();
    Game::parse(variant, moves(&person.room)).unwrap()
}

/// X plays its first legal move, and waits for its next turn or the end.
fn play_a_move(person: &mut Client) {
    let before = game(person);
    person.order(json!({"do": "move", "at": before.legal_moves()[0].to_string()}));
    let is_answered = |it: &Client| {
        let has_ended = game(it).outcome().is_some() || !it.room["round"]["resigned"].is_null();
        has_ended || game(it).moves().len() == before.moves().len() + 2
    };
    person.until(is_answered);
}

#[test]
fn a_level_plays_a_person_takes_a_move_back_and_accepts_a_rematch_in_another_game() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut person = server.create("classic");
    let _bot = bot(&["expert", &format!(" Look: {}.", link(&server, &person))]);
    play_a_move(&mut person);
    assert_eq!(moves(&person.room), "1 5");
    person.order(json!({"do": "take-back"}));
    person.until(|it| moves(&it.room).is_empty());
    while game(&person).outcome().is_none() {
        play_a_move(&mut person);
    }
    person.order(json!({"do": "next-round", "variant": "vanishing"}));
    person.until(|it| it.room["round"]["number"] == 2 && game(it).moves().len() == 1);
}

#[test]
fn one_bot_opens_a_room_and_another_meets_it_there_for_some_rounds() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut host = bot(&["--rounds", "3", "--variant", "ultimate", "hard", &server.address]);
    let mut link = String::new();
    BufReader::new(host.0.stdout.as_mut().unwrap()).read_line(&mut link).unwrap();
    let last_listed =
        "while read last; do read n; for i in $(seq $n); do read mv; done; echo $mv; done";
    let guest = bot(&["--rounds", "3", &format!("codingame:sh -c '{last_listed}'"), &link]);
    let games = [host, guest].map(|bot| {
        let (status, out, err) = finish(bot);
        assert_eq!((status, out.lines().count(), &*err), (Some(0), 3, ""), "{out}");
        out.lines().map(|line| line.rsplit(": ").next().unwrap().to_string()).collect::<Vec<_>>()
    });
    assert_eq!(games[0], games[1]);
    assert!(
        games[0].iter().all(|it| Game::parse(Variant::Ultimate, it).unwrap().outcome().is_some())
    );
}

#[test]
fn a_bot_takes_its_seat_again_when_the_server_is_back() {
    let store = Store::embedded();
    let address = format!("127.0.0.1:{}", free_port());
    let server = store.serve(&["--listen", &address]);
    let mut person = server.create("classic");
    let _bot = bot(&["8", &link(&server, &person)]);
    play_a_move(&mut person);
    drop(server);
    let server = store.serve(&["--listen", &address]);
    let mut person = server.rejoin(&person);
    play_a_move(&mut person);
    assert_eq!(moves(&person.room), "1 5 2 3");
}

fn a_bot_puts_its_own_moves_back_when_the_store_has_gone_back_in_time(store: &Store) {
    let flags = ["--listen", &format!("127.0.0.1:{}", free_port())];
    let server = store.serve(&flags);
    let mut person = server.create("ultimate");
    // This level moves at random, so it would not find the same moves twice.
    let _bot = bot(&["1", &link(&server, &person)]);
    play_a_move(&mut person);
    let (server, backup) = store.while_safe(server, &flags, || store.back_up());
    person = server.rejoin(&person);
    (0..4).for_each(|_| play_a_move(&mut person));
    let whole = game(&person);

    let (server, ()) = store.while_safe(server, &flags, || store.go_back_to(&backup));
    person = server.rejoin(&person);
    assert_eq!(game(&person).moves(), &whole.moves()[..2]);
    // The person's first legal moves are the same as before, if the bot's are.
    (0..4).for_each(|_| play_a_move(&mut person));
    assert_eq!(game(&person), whole);
    play_a_move(&mut person);
}

/// Its connection stays, and the room is again as it was when the bot gave its last order.
#[cfg(feature = "nats")]
#[test]
fn a_bot_gives_its_last_order_again_if_only_that_was_lost() {
    let store = Store::nats(1);
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5");
    let (code, secret) = (&pair.o.code, pair.o.secret.as_ref().unwrap());
    let before = store.read(code).unwrap();
    let _bot = bot(&["1", &format!("http://{}/#seat/{code}/{secret}", server.address)]);
    pair.x.until(|it| moves(&it.room).len() == 3);
    let whole = pair.x.room.clone();
    store.write(code, &before);
    pair.x.until(|it| it.room != whole);
    pair.x.until(|it| it.room == whole);
}

#[test]
fn a_bot_takes_a_seat_by_its_link_and_says_when_it_has_won_on_time() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut pair = Pair::timed(&server, &server, 3);
    pair.play("5");
    let (code, secret) = (&pair.o.code, pair.o.secret.as_ref().unwrap());
    let seat_link = format!("http://{}/#seat/{code}/{secret}", server.address);
    let (status, out, _) = finish(bot(&["--rounds", "1", "yes 1", &seat_link]));
    assert_eq!((status, &*out), (Some(0), "Round 1: yes 1 won on time as O: 5 1\n"));
}

#[test]
fn a_bot_that_fails_resigns_and_says_why_and_leaves_if_it_cannot() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut person = server.create("classic");
    let failing = bot(&["yes 1", &link(&server, &person)]);
    play_a_move(&mut person);
    assert_eq!(person.room["round"]["resigned"], "o");
    // It opens the second round, in which that is no move.
    person.order(json!({"do": "next-round", "variant": "ultimate"}));
    person.until(|it| it.room["seats"]["o"]["left"] == true);
    let (status, out, err) = finish(failing);
    assert_eq!((status, &*out), (Some(1), "Round 1: yes 1 resigned as O: 1\n"));
    assert!(err.contains("resigns at \"1\": it played 1, which is illegal"), "{err}");
    assert!(err.ends_with("cannot be resigned, so the bot leaves\n"), "{err}");
}

#[test]
fn where_a_bot_cannot_play_it_says_why() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let (free, full) = (server.create("classic"), server.create("classic"));
    let _guest = server.join(&full.code);
    let gone = format!("{}/#join/{}", server.address, "0".repeat(16));
    for (player, link, status, cause) in [
        ("1", link(&server, &full), 1, "both seats"),
        ("codingame:cat", link(&server, &free), 1, "only Ultimate"),
        ("1", gone, 1, "This room is gone"),
        ("1", format!("{}/#classic/5", server.address), 2, "not to a live room"),
        ("1", format!("{}/#watch/{}", server.address, free.code), 2, "only for watching"),
        ("1", format!("{}/#seat/{}/abc", server.address, free.code), 2, "cut short"),
        ("1", format!("#join/{}", free.code), 2, "names no server"),
        ("1", format!("{}/#join/abc", server.address), 2, "16 letters"),
    ] {
        let (ended, _, err) = finish(bot(&[player, &link]));
        assert!(ended == Some(status) && err.contains(cause), "{link}: {err}");
    }
}
