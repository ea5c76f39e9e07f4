//! What is stored.

use serde_json::{Value, json};

use crate::support::{Pair, Store, eventually, moves};

on_both_stores!(
    a_restart_loses_no_move_and_no_seat,
    a_secret_goes_only_to_its_owner,
    a_newer_or_damaged_room_is_left_as_it_is,
);

fn record(store: &Store, code: &str) -> Value {
    serde_json::from_str(&store.read(code).unwrap()).unwrap()
}

fn a_restart_loses_no_move_and_no_seat(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5 1");
    drop(server);
    let server = store.serve(&[]);
    let mut pair = Pair { x: server.rejoin(&pair.x), o: server.rejoin(&pair.o) };
    pair.play("9");
    assert_eq!([moves(&pair.x.room), moves(&pair.o.room)], ["5 1 9"; 2]);
}

fn a_secret_goes_only_to_its_owner(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5 1");
    let (Pair { x, o }, watcher) = (&pair, server.join(&pair.x.code));
    server.rejoin(x);
    let misspoken = json!({"type": "join", "version": 1, "code": 7, "secret": x.secret});
    server.greet(misspoken).is_thrown_out("malformed");
    let log = server.log();
    drop(server);

    assert!(log.contains("a member joins") && !log.contains(&x.code), "{log}");
    for (owner, other) in [(x, o), (o, x)] {
        let secret = owner.secret.as_ref().unwrap();
        assert_eq!(secret.len(), 32);
        for text in [&log, &store.read(&x.code).unwrap(), &other.transcript, &watcher.transcript] {
            assert!(!text.contains(secret), "{text}");
        }
    }
}

fn a_newer_or_damaged_room_is_left_as_it_is(store: &Store) {
    let code = store.serve(&[]).create("classic").code.clone();
    let mut old = record(store, &code);
    old["moved"] = json!(0);
    let (version, old) = (format!(r#""version":{}"#, old["version"]), old.to_string());
    let rooms = [
        ("a".repeat(16), old.replace(&version, r#""version":99"#), "unavailable"),
        ("b".repeat(16), old.replace(r#""moves":"""#, r#""moves":"5 5""#), "no-such-room"),
        ("c".repeat(16), old[..40].to_owned(), "no-such-room"),
    ];
    for (code, text, _) in &rooms {
        store.write(code, text);
    }
    store.write("server-hours", &json!({"stamps": vec![u64::MAX; 30 * 24]}).to_string());
    let server = store.serve(&[]);
    for (code, _, why) in &rooms {
        server.knock(code).is_thrown_out(why);
    }
    eventually(|| server.log().contains("removed=0"));
    assert!(["newer server", "damaged"].iter().all(|it| server.log().contains(it)));
    drop(server);
    for (code, text, _) in rooms {
        assert_eq!(store.read(&code), Some(text));
    }
}
