//! Starting, failing to start, and stopping.

use std::fs;

use tempfile::TempDir;

use crate::support::{Server, Store, refusal_to_start, serve};

#[test]
fn an_address_may_be_written_in_the_usual_ways() {
    let store = Store::embedded();
    for address in ["0", "127.0.0.1:0", "localhost:0", "http://localhost:0/"] {
        let server = store.serve(&["--listen", address]);
        assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
        assert_eq!(server.get("/health", &[]).status, 200);
    }
    for address in ["65536", "localhost:http", "127.0.0.1:", ""] {
        assert!(refusal_to_start(&["--listen", address]).contains("a port is a number"));
    }
}

#[test]
fn rooms_are_kept_beside_the_journal_unless_told_otherwise() {
    let home = TempDir::new().unwrap();
    let _server = Server::start(serve(&[]).env("XDG_DATA_HOME", home.path()));
    assert!(home.path().join("tic-tac-toe/server/rooms.redb").is_file());
}

#[test]
fn whatever_stops_it_from_starting_is_named() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let first = Server::start(&mut serve(&["--data", &path("first")]));
    // An earlier release locks only the file.
    fs::create_dir(path("old")).unwrap();
    let _held = redb::Database::create(path("old/rooms.redb")).unwrap();
    fs::write(path("rooms.redb"), "a file that is no database\n".repeat(1000)).unwrap();
    for (flags, cause) in [
        (&["--listen", &first.address, "--data", &path("second")][..], "is in use"),
        (&["--data", &path("first")], "another server is using"),
        (&["--data", &path("rooms.redb/below")], "cannot keep rooms in"),
        (&["--data", &path("second"), "--metrics", &first.address], "another port with --metrics"),
        (&["--data", &path("second"), "--trusted-proxy", "10.0.0.0/33"], "a range such as"),
        (&["--data", &path("old")], "another server is using"),
        (&["--data", &path("second"), "--site", &path("missing")], "holds no web build"),
        (&["--data", &path("second"), "--site", &path("first")], "index.html"),
        (&["--data", &path("second"), "--max-rate", "0"], "--max-rate"),
        #[cfg(not(feature = "nats"))]
        (&["--nats", &first.address], "--features nats"),
    ] {
        let said = refusal_to_start(flags);
        assert!(said.contains(cause), "{flags:?}: {said}");
    }
    assert!(fs::read_to_string(path("rooms.redb")).unwrap().starts_with("a file"));
    assert_eq!(first.create("classic").seat, "x");
}

#[cfg(unix)]
mod stopping {
    use std::process::Command;

    use crate::support::{Pair, Store, eventually};

    on_both_stores!(a_signal_stops_it_cleanly);

    fn a_signal_stops_it_cleanly(store: &Store) {
        for signal in ["INT", "TERM"] {
            let mut server = store.serve(&[]);
            let (mut pair, mut stranger) = (Pair::on(&server, "classic"), server.connect());
            pair.play("5");
            let kill = format!("kill -{signal} {}", server.process.0.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            for client in [&mut pair.x, &mut pair.o, &mut stranger] {
                assert_eq!(client.told()["code"], 1001);
                client.cut();
            }
            eventually(|| server.process.0.try_wait().unwrap().is_some());
            assert!(server.process.0.wait().unwrap().success());
        }
    }
}
