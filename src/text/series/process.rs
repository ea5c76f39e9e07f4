//! A bot's process, which does not outlive the match. On Unix, nor do those that it starts.

use std::{
    io,
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

/// How long a bot has to leave by itself once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

pub struct Process(Child);

impl Process {
    pub fn start(words: &[String]) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Self(group::spawn(&mut command)?);
        let pipes = process.0.stdin.take().zip(process.0.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, input, output))
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    pub fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        while self.status().is_none() && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        self.status()
    }

    /// Ends it with no grace.
    pub fn kill(mut self) {
        _ = self.0.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.wait_briefly();
        group::end(&self.0);
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Each bot leads a process group, so that one signal ends all that it has started.
#[cfg(unix)]
mod group {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command},
        sync::{Mutex, MutexGuard, PoisonError},
        thread,
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};

    /// `None` until the first bot starts.
    fn groups() -> MutexGuard<'static, Option<Vec<Pid>>> {
        static GROUPS: Mutex<Option<Vec<Pid>>> = Mutex::new(None);
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let mut groups = groups();
        if groups.is_none() {
            end_all_when_interrupted()?;
        }
        let groups = groups.get_or_insert_default();
        command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
    }

    pub fn end(leader: &Child) {
        let leader = Pid::from_child(leader);
        _ = kill_process_group(leader, Signal::KILL);
        groups().get_or_insert_default().retain(|&group| group != leader);
    }

    /// Ctrl+C reaches only the terminal's own group, which the bots have left.
    fn end_all_when_interrupted() -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
        let watch = move || {
            for signal in &mut signals {
                // Held to the end, so that no bot starts again meanwhile.
                let groups = groups();
                for &group in groups.iter().flatten() {
                    _ = kill_process_group(group, Signal::KILL);
                }
                _ = emulate_default_handler(signal);
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }
}

#[cfg(not(unix))]
mod group {
    use std::{
        io,
        process::{Child, Command},
    };

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end(_: &Child) {}
}
