//! On Unix each bot leads a process group, so that one signal ends all that it has started.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, mem};

use rustix::process::{Pid, Signal, kill_process_group};

fn groups() -> MutexGuard<'static, Vec<Pid>> {
    static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut groups = groups();
    command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
}

pub fn kill(leader: &Child) {
    let leader = Pid::from_child(leader);
    _ = kill_process_group(leader, Signal::KILL);
    groups().retain(|&group| group != leader);
}

/// For a program that is about to exit. The lock is never released, so that no bot restarts.
pub fn kill_all() {
    let groups = groups();
    for &group in groups.iter() {
        _ = kill_process_group(group, Signal::KILL);
    }
    mem::forget(groups);
}
