//! `/health` on a disk that fills.

use std::process::Command;

use rlimit::{INFINITY, Resource, prlimit};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Pair, Server, eventually, moves};

struct OnASmallDisk {
    server: Server,
    _data: TempDir,
}

impl OnASmallDisk {
    /// With that signal ignored, a write past the limit on a file's size fails as on a full disk.
    fn start() -> Self {
        let (data, mut command) = (TempDir::new().unwrap(), Command::new("sh"));
        command.args(["-c", r#"trap '' XFSZ; exec "$0" serve --listen 0 --metrics 0 --data "$1""#]);
        command.arg(env!("CARGO_BIN_EXE_tic-tac-toe")).arg(data.path()).env("RUST_LOG", "info");
        Self { server: Server::start(&mut command), _data: data }
    }

    /// The log is a file too, and must stay within this.
    fn fill(&self) {
        self.limit_files_to(4096);
    }

    fn limit_files_to(&self, size: u64) {
        let pid = self.server.process.0.id().try_into().unwrap();
        prlimit(pid, Resource::FSIZE, Some((size, INFINITY)), None).unwrap();
    }

    fn health(&self) -> u16 {
        self.server.get("/health", &[]).status
    }

    fn bytes_read(&self) -> u64 {
        let counts = std::fs::read_to_string(format!("/proc/{}/io", self.server.process.0.id()));
        counts.unwrap().split_whitespace().nth(1).unwrap().parse().unwrap()
    }
}

#[test]
fn a_move_that_cannot_be_written_is_not_acknowledged_and_the_store_recovers() {
    let disk = OnASmallDisk::start();
    let mut pair = Pair::on(&disk.server, "classic");
    pair.play("5");

    disk.fill();
    pair.o.order(json!({"do": "move", "at": "1"}));
    pair.o.is_thrown_out("unavailable");
    pair.x.until(|it| it.here["o"] == false);
    assert_eq!((moves(&pair.x.room), disk.health()), ("5", 503));
    assert!(disk.server.metric("store_failures_total") >= 1.0);

    disk.limit_files_to(INFINITY);
    pair.o = disk.server.rejoin(&pair.o);
    pair.play("1 9");
}

#[test]
fn a_full_disk_shows_before_anybody_moves_and_costs_little_and_passes() {
    let disk = OnASmallDisk::start();
    let code = disk.server.create("classic").code.clone();
    assert_eq!(disk.health(), 200);
    disk.fill();
    assert_eq!(disk.health(), 503);

    let before = disk.bytes_read();
    for _ in 0..20 {
        disk.server.knock(&code).is_thrown_out("unavailable");
    }
    assert_eq!(disk.health(), 503);
    assert!(disk.bytes_read() - before < 20 * 1024, "the file was read again");
    assert_eq!(disk.server.log().matches("cannot use").count(), 1);

    disk.limit_files_to(INFINITY);
    eventually(|| disk.health() == 200);
    assert_eq!(disk.server.join(&code).seat, "o");
}
