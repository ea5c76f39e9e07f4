//! Wakes the game for one frame when it has asked for that.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;

pub fn install(app: &mut App, mailbox: Mailbox) {
    let (waits, received) = mpsc::channel();
    thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match received.recv_timeout(wait) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => {
                    mailbox.post(|_| {});
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    app.add_observer(move |redraw: On<RedrawAfter>| _ = waits.send(redraw.0));
}
