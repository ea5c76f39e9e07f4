//! How long a room is kept, whatever the clock says.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::support::{Pair, Store, eventually, moves};

on_both_stores!(a_wrong_clock_deletes_nothing, a_room_goes_only_when_its_age_is_beyond_doubt);

const DAY: i64 = 24 * 60 * 60;

/// To the server, a room that is dated a month back and a clock that is a month ahead are the same.
fn date(store: &Store, code: &str, days_from_now: i64) {
    let mut record: Value = serde_json::from_str(&store.read(code).unwrap()).unwrap();
    record["moved"] = json!(UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 + days_from_now * DAY);
    store.write(code, &record.to_string());
}

/// Starts a server, and waits for its first sweep.
fn sweep(store: &Store, removed: usize) {
    let server = store.serve(&[]);
    eventually(|| server.log().contains("removed="));
    assert!(server.log().contains(&format!("removed={removed}\n")));
}

fn a_wrong_clock_deletes_nothing(store: &Store) {
    let server = store.serve(&[]);
    let pairs = [-20_000, -31, 31].map(|days| (Pair::on(&server, "classic"), days));
    drop(server);
    pairs.iter().for_each(|(pair, days)| date(store, &pair.x.code, *days));
    sweep(store, 0);
    sweep(store, 0);
    let server = store.serve(&[]);
    for (pair, _) in pairs {
        let mut pair = Pair { x: server.rejoin(&pair.x), o: server.rejoin(&pair.o) };
        pair.play("5");
        assert_eq!(moves(&pair.o.room), "5");
    }
}

fn a_room_goes_only_when_its_age_is_beyond_doubt(store: &Store) {
    let server = store.serve(&[]);
    let [old, misdated, recent, rewritten] =
        [(); 4].map(|()| server.create("classic").code.clone());
    drop(server);
    for (code, days) in [(&old, -30), (&misdated, 400), (&recent, -29)] {
        date(store, code, days);
    }
    sweep(store, 0);
    date(store, &rewritten, -400);
    sweep(store, 0);
    // The hours were counted from just before the last of those writes.
    let (stamp, _) = store.entry(&rewritten).unwrap();
    let run_for =
        |hours| store.write("server-hours", &json!({"stamps": vec![stamp; hours]}).to_string());
    run_for(30 * 24 - 1);
    sweep(store, 0);
    run_for(30 * 24);
    sweep(store, 2);

    let is_kept = [&old, &misdated, &recent, &rewritten].map(|code| store.read(code).is_some());
    assert_eq!(is_kept, [false, false, true, true]);
    store.serve(&[]).knock(&old).is_thrown_out("no-such-room");
}

/// The system's own clocks are changed for the server, by `libfaketime`.
#[cfg(target_os = "linux")]
mod with_a_false_clock {
    use std::process::Command;

    use super::*;
    use crate::support::{Server, serve};

    /// The library is loaded by hand, since `faketime` would be a process of its own to stop.
    fn serve_at(store: &Store, clock: &str) -> Server {
        let asked =
            Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
        let library = String::from_utf8(asked.expect("this needs faketime").stdout).unwrap();
        let mut command = serve(&[]);
        Server::start(
            command.args(store.flags()).env("LD_PRELOAD", library.trim()).env("FAKETIME", clock),
        )
    }

    #[test]
    #[ignore = "needs faketime"]
    fn rooms_outlast_a_wrong_start_and_not_a_month_of_running() {
        let store = Store::embedded();
        let mut inviters = vec![store.serve(&[]).create("classic")];
        for clock in ["+4000d", "-40d", "+0"] {
            let server = serve_at(&store, clock);
            eventually(|| server.log().contains("removed=0"));
            inviters.push(server.create("classic"));
            assert!(inviters.iter().all(|it| server.rejoin(it).seat == "x"));
        }
        // An hour passes in four milliseconds.
        let server = serve_at(&store, "+0 x1000000");
        eventually(|| server.log().contains("removed=4"));
        let sweeps_before =
            server.log().split_once("removed=4").unwrap().0.matches("removed=0").count();
        assert_eq!(sweeps_before, 30 * 4 + 1);
    }
}
