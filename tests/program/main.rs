//! The real program and the library's public side, used as people and other programs use them.

mod analyze;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod codingame;
mod escaping;
mod history;
mod ladder;
mod series;
mod terminal;
mod ultimate_reference;

use std::{
    io::{self, Write},
    process::{Child, Command, Output, Stdio},
    thread,
};

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: status.code(), out, err }
    }
}

/// Whether the long tests run at their full length, as `THOROUGH=1` asks.
fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some_and(|value| value == "1")
}

fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(arguments: &[&str]) -> Child {
    program(arguments).spawn().unwrap()
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may stop reading early.
    thread::spawn(move || _ = stdin.write_all(&input));
    child.wait_with_output().unwrap().into()
}

#[test]
fn help_and_version_need_no_display() {
    assert!(run(&["--help"], "").out.contains("terminal"));
    assert_eq!(run(&["--version"], "").out, format!("tic-tac-toe {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_argument_that_macos_adds_is_ignored() {
    assert_eq!(run(&["-psn_0_5539", "--version"], "").status, Some(0));
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_the_window_names_the_way_to_play() {
    let Run { status, err, .. } = run(&[], "");
    assert!(status == Some(1) && err.contains("tic-tac-toe terminal"), "{err}");
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn with_no_display_it_names_the_cause_and_the_way_out() {
    let Run { status, err, .. } = run(&[], "");
    assert_eq!(status, Some(1));
    assert!(
        ["no display", "apt install", "tic-tac-toe terminal"].iter().all(|it| err.contains(it)),
        "{err}"
    );
    assert!(!err.contains("panic"));
}

#[test]
fn a_bad_link_is_refused_before_any_window_opens() {
    let Run { status, err, .. } = run(&["--open", "https://example.com/#classic/5-5"], "");
    assert_eq!(status, Some(1));
    assert!(err.ends_with("move 2: square 5 is already taken\n"), "{err}");
    let Run { status, err, .. } = run(&["--open", "https://example.com/#party/7k2m9x4"], "");
    assert_eq!(status, Some(1));
    assert!(err.contains("a party's code is 6 letters and digits"), "{err}");
}

#[test]
fn a_closed_output_ends_either_command_quietly() {
    for command in ["terminal", "analyze"] {
        let (reader, mut closed) = io::pipe().unwrap();
        drop(reader);
        // A process that another test is just starting can hold the reading end a moment longer.
        while closed.write_all(b" ").is_ok() {}
        let mut child = program(&[command]).stdout(closed).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(b"1\n1\n2\n2\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
