//! Writes and reads the journal on a thread of its own, so that a slow disk holds up no frame.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use bevy::window::WindowFocused;

use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::storage::{CatchUp, ReadStorage, Save, SaveFinished};
use crate::journal::{Entry, Folder, Store};

enum Job {
    Write(Vec<Entry>),
    Read,
    Stop,
}

/// Dropping it waits for the last write. It is a resource because Bevy drops those however the
/// game is closed, while on macOS Cmd+Q never returns from `App::run`.
#[derive(Resource)]
struct Disk {
    jobs: mpsc::Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

pub fn install(app: &mut App, store: Store<Folder>, mailbox: Mailbox) {
    let (jobs, received) = mpsc::channel();
    let thread = Some(thread::spawn(move || work(store, &received, &mailbox)));
    app.insert_resource(Disk { jobs, thread })
        .add_observer(|mut save: On<Save>, disk: Res<Disk>| {
            _ = disk.jobs.send(Job::Write(std::mem::take(&mut save.event_mut().0)));
        })
        .add_observer(|_: On<ReadStorage>, disk: Res<Disk>| _ = disk.jobs.send(Job::Read))
        .add_systems(First, catch_up_on_focus);
}

fn catch_up_on_focus(mut focuses: MessageReader<WindowFocused>, disk: Res<Disk>) {
    if focuses.read().filter(|window| window.focused).count() > 0 {
        _ = disk.jobs.send(Job::Read);
    }
}

fn work(mut store: Store<Folder>, jobs: &Receiver<Job>, mailbox: &Mailbox) {
    let mut last = Ok(());
    for job in jobs {
        match job {
            Job::Write(entries) => {
                let result = store.write(entries);
                // Otherwise there is no reason to wake the game.
                if std::mem::replace(&mut last, result) != result {
                    mailbox.trigger(SaveFinished(result));
                }
            }
            Job::Read => mailbox.trigger(CatchUp(store.read())),
            Job::Stop => break,
        }
    }
    // There may be room by now.
    if last.is_err() {
        _ = store.write(Vec::new());
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        _ = self.jobs.send(Job::Stop);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
