//! One connection that follows many rooms, and the characters in them.

use serde_json::{Value, json};

use crate::support::{Client, Pair, Store, moves};

on_both_stores!(
    a_follower_hears_of_every_room_and_is_in_none,
    a_follower_moves_changes_character_and_leaves,
    a_room_that_cannot_be_followed_costs_no_other,
    one_connection_follows_only_so_many_rooms,
);

fn unfollowed(code: &str, why: &str) -> Value {
    json!({"type": "unfollowed", "code": code, "why": why})
}

fn follow(players: &[Client]) -> Value {
    json!({"type": "follow", "version": 1, "rooms": Vec::from_iter(players.iter().map(Client::claim))})
}

fn a_follower_hears_of_every_room_and_is_in_none(store: &Store) {
    let server = store.serve(&["--max-watchers", "0"]);
    let [first, second] = ["classic", "ultimate"].map(|it| server.create(it));
    let mut follower = server.follow(&[&first, &second]);
    for inviter in [&first, &second] {
        inviter.cut();
        let code = &inviter.code;
        follower.until_followed(|it| it["code"] == *code && it["here"]["x"] == false);
        let friend = server.join(code);
        assert_eq!(friend.here, json!({"x": false, "o": true}));
        let told = follower.until_followed(|it| it["code"] == *code && it["room"] == friend.room);
        assert_eq!(told["seat"], "x");
    }

    follower.send(json!({"type": "unfollow", "code": first.code}));
    follower.send(json!({"type": "leave-in", "code": first.code}));
    follower.is_refused("no-seat");
    for (inviter, at) in [(&first, "5"), (&second, "55")] {
        let mut inviter = server.rejoin(inviter);
        inviter.order(json!({"do": "move", "at": at}));
        inviter.until(|it| moves(&it.room) == at);
    }
    let told = follower.until_followed(|it| !moves(&it["room"]).is_empty());
    assert_eq!(told["code"], second.code);
    for secret in [&first.secret, &second.secret].map(|it| it.as_ref().unwrap()) {
        assert!(!server.log().contains(secret) && !follower.transcript.contains(secret));
    }
}

fn a_follower_moves_changes_character_and_leaves(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let (code, revision) = (pair.x.code.clone(), pair.x.room["revision"].clone());
    pair.x.cut();
    pair.o.until(|it| it.here["x"] == false);
    let mut follower = server.follow(&[&pair.x]);
    let [fox, owl] = [1, 200].map(|creature| json!({"creature": creature, "colour": 3}));
    follower.send(json!({"type": "character-in", "code": code, "character": fox}));
    pair.o.until(|it| it.room["seats"]["x"]["character"] == fox);

    let order =
        json!({"type": "order-in", "code": code, "revision": revision, "do": "move", "at": "5"});
    follower.send(order.clone());
    pair.o.until(|it| moves(&it.room) == "5");
    assert_eq!(pair.o.here["x"], false);
    follower.send(order);
    let refusal = follower.told();
    assert_eq!((&refusal["why"], &refusal["code"]), (&json!("stale"), &json!(code)));
    assert_eq!(follower.receive()["room"], pair.o.room);
    follower.send(json!({"type": "leave-in", "code": code}));
    pair.o.until(|it| it.room["seats"]["x"]["left"] == true);

    // Joining gives a character only to a seat that has none.
    for secret in [&pair.x.secret, &pair.o.secret] {
        let join =
            json!({"type": "join", "version": 1, "code": code, "secret": secret, "character": owl});
        server.greet(join).welcomed();
    }
    pair.o.until(|it| it.room["seats"]["o"]["character"] == owl);
    assert_eq!(pair.o.room["seats"]["x"]["character"], fox);
}

fn a_room_that_cannot_be_followed_costs_no_other(store: &Store) {
    let [missing, newer] = ["0", "1"].map(|it| it.repeat(16));
    drop(store.serve(&[]));
    store.write(&newer, r#"{"version":99}"#);
    let server = store.serve(&[]);
    let Pair { mut x, o: preview } = Pair::on(&server, "classic");
    let other = server.create("classic");
    let claims = [&missing, &newer, &other.code, &x.code]
        .map(|code| json!({"code": code, "secret": preview.secret}));
    let mut follower = server.greet(json!({"type": "follow", "version": 1, "rooms": claims}));
    assert_eq!(follower.receive(), unfollowed(&missing, "no-such-room"));
    assert_eq!(follower.receive(), unfollowed(&other.code, "no-seat"));
    assert_eq!(follower.receive()["seat"], "o");

    // Following does not hold a seat for somebody who has not played.
    preview.cut();
    x.until(|it| it.here["o"] == false);
    assert_eq!(server.join(&x.code).seat, "o");
    assert_eq!(follower.told(), unfollowed(&x.code, "no-seat"));
    follower.send(json!({"type": "leave"}));
    follower.is_thrown_out("malformed");
}

fn one_connection_follows_only_so_many_rooms(store: &Store) {
    let server = store.serve(&[]);
    let inviters: Vec<_> = (0..51).map(|_| server.create("classic")).collect();
    let mut follower = server.connect();
    inviters.chunks(10).for_each(|some| follower.send(follow(some)));
    assert_eq!(follower.told(), unfollowed(&inviters[50].code, "too-many-followed"));
    assert_eq!(follower.transcript.matches(r#""type":"followed""#).count(), 50);

    // A room that is followed again counts once.
    follower.send(follow(&inviters[..1]));
    assert_eq!(follower.receive()["type"], "followed");
    follower.send(json!({"type": "unfollow", "code": inviters[0].code}));
    follower.send(follow(&inviters[50..]));
    follower.until_followed(|it| it["code"] == inviters[50].code);
    follower.send(follow(&inviters));
    follower.is_thrown_out("too-large");
}

#[cfg(feature = "nats")]
#[test]
fn followers_on_different_servers_play_each_other() {
    let store = Store::nats(1);
    let servers = [store.serve(&[]), store.serve(&[])];
    let pair = Pair::on(&servers[0], "classic");
    let mut followers = [servers[0].follow(&[&pair.x]), servers[1].follow(&[&pair.o])];
    let code = pair.x.code.clone();
    drop(pair);
    for (index, at) in ["5", "1", "9"].into_iter().enumerate() {
        followers[index % 2].send(
            json!({"type": "order-in", "code": code, "revision": index + 2, "do": "move", "at": at}),
        );
        for follower in &mut followers {
            follower.until_followed(|it| moves(&it["room"]).ends_with(at));
        }
    }
}

#[cfg(feature = "nats")]
#[test]
fn a_room_that_could_not_be_read_is_followed_once_it_can() {
    let store = Store::nats(1);
    let servers = [store.serve(&[]), store.serve(&[])];
    let [late, other] = [(); 2].map(|()| servers[0].create("classic"));
    let stored = store.read(&late.code).unwrap();
    store.write(&late.code, r#"{"version":99}"#);
    let mut follower = servers[1].follow(&[&late, &other]);
    assert_eq!(follower.receive()["code"], other.code);
    store.write(&late.code, &stored);
    follower.until_followed(|it| it["code"] == late.code);
}
