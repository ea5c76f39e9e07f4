//! A player that is another program: it is sent a request, and answers with a line.

use std::io::{self, BufReader, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::process::Process;
use crate::rules::{IllegalMove, Move};
use crate::text::input::{Input, LineReader};

/// Why a player loses a round before its end.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error("it played {0}, which is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("its answer is illegal: \"{0}\" is not a move")]
    NotAMove(String),
    #[error("its answer is illegal: \"{0}\" is not a row and a column from 0 to 8")]
    NotRowAndColumn(String),
    #[error("it did not play the only move on its list, so it cannot be led through an opening")]
    IgnoresList,
    #[error("its answer is illegal: {0}")]
    Unreadable(&'static str),
    #[error("it timed out, with no answer in {0:?}")]
    TimedOut(Duration),
    #[error("it crashed or quit ({0})")]
    Exited(ExitStatus),
    #[error("it closed its output")]
    Closed,
    #[error(transparent)]
    NotStarted(#[from] io::Error),
}

pub struct Bot {
    words: Vec<String>,
    running: Option<Running>,
}

/// Threads do the reading and the writing, since either could block for ever.
struct Running {
    // Dropped first: the end of its input is how a bot is told to exit.
    requests: Sender<String>,
    answers: Receiver<Input>,
    process: Process,
}

impl Bot {
    pub fn start(words: &[String]) -> io::Result<Self> {
        Ok(Self { words: words.into(), running: Some(Running::start(words)?) })
    }

    /// The next request starts the program again.
    pub fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            running.process.kill();
        }
    }

    /// The next line that is not blank, without the spaces around it.
    pub fn ask(&mut self, request: String, timeout: Duration) -> Result<String, BotError> {
        let running = match &mut self.running {
            Some(running) => running,
            stopped => stopped.insert(Running::start(&self.words)?),
        };
        // If the bot has exited, reading its answer reports that.
        _ = running.requests.send(request);
        let deadline = Instant::now() + timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match running.answers.recv_timeout(left) {
                Ok(Input::Text(text)) => match text.trim_start_matches('\u{feff}').trim() {
                    "" => {}
                    line => return Ok(line.into()),
                },
                Ok(Input::TooLong) => return Err(BotError::Unreadable("it is longer than 4 KiB")),
                Ok(Input::NotUtf8) => return Err(BotError::Unreadable("it is not UTF-8")),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = running.process.wait_briefly();
                    return Err(status.map_or(BotError::Closed, BotError::Exited));
                }
            }
        }
        Err(running.process.status().map_or(BotError::TimedOut(timeout), BotError::Exited))
    }
}

impl Running {
    fn start(words: &[String]) -> io::Result<Self> {
        let (process, mut input, output) = Process::start(words).map_err(|error| {
            let name = words.first().map_or("", String::as_str);
            io::Error::other(format!("\"{name}\" is not a level, and cannot be run: {error}"))
        })?;
        let (requests, to_write) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        // The channel has no buffer, so a bot that never stops writing fills no memory.
        let (read, answers) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut lines = LineReader::new(BufReader::new(output));
            while let Ok(Some(line)) = lines.read()
                && read.send(line).is_ok()
            {}
        })?;
        Ok(Self { requests, answers, process })
    }
}
