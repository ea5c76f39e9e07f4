//! The systemd units of the `.deb`. No test has a running systemd.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Pair, Server, backups};

const SERVER: &str = include_str!("../../assets/package/tic-tac-toe.service");
const BACKUP: &str = include_str!("../../assets/package/tic-tac-toe-backup.service");
const TIMER: &str = include_str!("../../assets/package/tic-tac-toe-backup.timer");

fn with_this_build(unit: &str) -> String {
    unit.replace("/usr/bin/tic-tac-toe", env!("CARGO_BIN_EXE_tic-tac-toe"))
}

/// The unit's command, with another folder for `/var/lib`, and systemd's two escapes undone.
fn command_of(unit: &str, var_lib: &Path) -> Command {
    let line = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let line = with_this_build(&line.replace("/var/lib", var_lib.to_str().unwrap()));
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("exec {}", line.replace("$$", "$").replace("%%", "%")));
    command
}

#[test]
fn the_units_commands_serve_and_back_up() {
    let var_lib = TempDir::new().unwrap();
    let folder = var_lib.path().join("tic-tac-toe-backups");
    fs::create_dir(&folder).unwrap();
    let options = "--listen 0 --trusted-proxy 127.0.0.1";
    let server = Server::start(command_of(SERVER, var_lib.path()).env("OPTIONS", options));
    let pair = Pair::on(&server, "classic");
    assert!(command_of(BACKUP, var_lib.path()).output().unwrap().status.success());
    let backup = fs::read_dir(folder).unwrap().next().unwrap().unwrap();
    assert_eq!(backup.file_name().len(), "day-01".len());
    assert!(backups::read(&fs::read(backup.path()).unwrap()).contains_key(&pair.x.code));
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_units_are_valid_and_hardened() {
    let folder = TempDir::new().unwrap();
    let units = [(".service", SERVER), ("-backup.service", BACKUP), ("-backup.timer", TIMER)];
    let paths = units.map(|(ending, unit)| {
        let path = folder.path().join(format!("tic-tac-toe{ending}"));
        fs::write(&path, with_this_build(unit)).unwrap();
        path
    });
    let analyze = |words: &[&str], path: &Path| {
        let output = Command::new("systemd-analyze").args(words).arg(path).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        // It only warns of a setting that it does not know.
        assert!(output.status.success() && !said.contains("tic-tac-toe"), "{said}");
    };
    paths.iter().for_each(|path| analyze(&["verify"], path));
    // An exposure of 1.5 at most, on its scale from 0 to 10.
    paths[..2].iter().for_each(|it| analyze(&["security", "--offline=yes", "--threshold=15"], it));
}
