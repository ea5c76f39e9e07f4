//! A bot's process, which does not outlive the match. On Unix, nor do those that it starts.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::group;
use crate::rules::MAX_TEXT;
use crate::text::escape;

/// How long a bot has to exit by itself once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    /// Shows the bot's standard error, and ends when that is closed.
    relay: Option<JoinHandle<()>>,
}

impl Process {
    pub fn start(words: &[String]) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = cfg_select! {
            unix => group::spawn(&mut command)?,
            _ => command.spawn()?,
        };
        let mut process = Self { child, relay: None };
        let Child { stdin, stdout, stderr, .. } = &mut process.child;
        let (Some(input), Some(output), Some(errors)) =
            (stdin.take(), stdout.take(), stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        process.relay = Some(thread::Builder::new().spawn(|| show_errors(errors))?);
        Ok((process, input, output))
    }

    /// Its exit status, if it has exited.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn wait_briefly(&mut self) -> Option<ExitStatus> {
        wait_briefly_until(|| self.status().is_some());
        self.status()
    }

    /// Kills it without waiting for it to exit by itself.
    pub fn kill(mut self) {
        _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.wait_briefly();
        #[cfg(unix)]
        group::kill(&self.child);
        _ = self.child.kill();
        _ = self.child.wait();
        // The wait is bounded because a process that left the group can keep the pipe open.
        wait_briefly_until(|| self.relay.as_ref().is_none_or(JoinHandle::is_finished));
    }
}

fn wait_briefly_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Copies a bot's standard error to ours, escaped. A very long line is shown in pieces.
fn show_errors(errors: ChildStderr) {
    let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
    while let Ok(1..) = errors.by_ref().take(MAX_TEXT as u64).read_until(b'\n', &mut line) {
        let text = escape(String::from_utf8_lossy(line.trim_ascii_end())) + "\n";
        _ = io::stderr().write_all(text.as_bytes());
        line.clear();
    }
}
