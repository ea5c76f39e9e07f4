//! The program, running `serve`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::{Client, Process, eventually, http};

pub struct Server {
    /// As `127.0.0.1:41234`.
    pub address: String,
    #[cfg_attr(windows, expect(dead_code, reason = "only tests for Unix use it"))]
    pub process: Process,
    log: NamedTempFile,
}

/// Away from any `dist`, and with the fullest log, which must still hold no secret.
pub fn serve(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.arg("serve").args(flags).env("RUST_LOG", "trace");
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    if !flags.contains(&"--listen") {
        command.args(["--listen", "0"]);
    }
    command
}

/// All that a server says when it cannot start.
pub fn refusal_to_start(flags: &[&str]) -> String {
    let log = NamedTempFile::new().unwrap();
    let child = serve(flags).stdout(Stdio::null()).stderr(log.reopen().unwrap()).spawn();
    let mut process = Process(child.unwrap());
    eventually(|| process.0.try_wait().unwrap().is_some());
    let said = fs::read_to_string(&log).unwrap();
    let status = process.0.wait().unwrap().code();
    assert!(matches!(status, Some(1 | 2)) && !said.contains("panic"), "{status:?}: {said}");
    said
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        // For the tests' own connections.
        rlimit::increase_nofile_limit(4096).unwrap();
        let log = NamedTempFile::new().unwrap();
        let child = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn();
        let (mut process, mut line) = (Process(child.unwrap()), String::new());
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("http://").and_then(|rest| rest.strip_suffix("/\n"));
        let address = address.unwrap_or_else(|| panic!("{line}{:?}", fs::read_to_string(&log)));
        Self { address: address.into(), process, log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The value of one series, from a server that was started with `--metrics 0`.
    pub fn metric(&self, series: &str) -> f64 {
        let (text, start) = (self.metrics(), format!("tic_tac_toe_{series} "));
        text.lines()
            .find_map(|line| line.strip_prefix(&start))
            .map_or(0.0, |it| it.parse().unwrap())
    }

    pub fn metrics(&self) -> String {
        let log = self.log();
        let rest = log.split_once("serving metrics at http://").unwrap().1;
        let response = http::get(rest.split_once('/').unwrap().0, "/metrics", &[]);
        assert!(response.header("content-type").starts_with("application/openmetrics-text"));
        response.body
    }

    pub fn connect(&self) -> Client {
        Client::connect(&self.address, &[])
    }

    /// A new connection that has said this much.
    pub fn greet(&self, first: Value) -> Client {
        let client = self.connect();
        client.send(first);
        client
    }

    pub fn create(&self, variant: &str) -> Client {
        self.greet(json!({"type": "create", "version": 1, "variant": variant})).welcomed()
    }

    pub fn knock(&self, code: &str) -> Client {
        self.greet(json!({"type": "join", "version": 1, "code": code}))
    }

    pub fn join(&self, code: &str) -> Client {
        self.knock(code).welcomed()
    }

    /// Another connection with the same secret.
    pub fn rejoin(&self, Client { code, secret, .. }: &Client) -> Client {
        let mut client =
            self.greet(json!({"type": "join", "version": 1, "code": code, "secret": secret}));
        client.secret.clone_from(secret);
        client.welcomed()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The log of {}:\n{}", self.address, self.log());
        } else {
            assert!(!self.log().contains("panic"), "{}", self.log());
        }
    }
}
