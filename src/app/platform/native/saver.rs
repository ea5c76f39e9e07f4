//! Writes saves on a thread of their own, so that a slow disk never holds up a frame.

use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use crate::{
    app::{action::Effect, platform::mailbox::Mailbox},
    save::{Saver, file::SaveFile},
};

/// Dropping it waits for the last write.
pub struct SaverThread {
    /// `None` ends the thread.
    saves: mpsc::Sender<Option<String>>,
    thread: Option<JoinHandle<()>>,
}

pub fn start(app: &mut App, file: SaveFile, mailbox: Mailbox) -> SaverThread {
    let (saves, received) = mpsc::channel();
    let thread = thread::spawn(move || {
        let (mut saver, mut open) = (Saver::new(file), true);
        while open && let Ok(first) = received.recv() {
            let waiting: Vec<Option<String>> =
                [first].into_iter().chain(received.try_iter()).collect();
            open = !waiting.contains(&None);
            let newest = waiting.into_iter().flatten().next_back();
            if let Some(trouble) = newest.and_then(|json| saver.store(&json)) {
                mailbox.notify(trouble);
            }
        }
    });
    let sender = saves.clone();
    app.add_systems(PostUpdate, move |mut effects: MessageReader<Effect>| {
        for effect in effects.read() {
            if let Effect::Save(json) = effect {
                _ = sender.send(Some(json.clone()));
            }
        }
    });
    SaverThread { saves, thread: Some(thread) }
}

impl Drop for SaverThread {
    fn drop(&mut self) {
        _ = self.saves.send(None);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
