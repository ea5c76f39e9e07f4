//! How another thread, or the page, reaches the game and wakes it.

use std::sync::{Mutex, mpsc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::app::screen::Notice;

type Letter = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Clone)]
pub struct Mailbox {
    letters: mpsc::Sender<Letter>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Mailbox {
    pub fn install(app: &mut App) -> Self {
        let (letters, received) = mpsc::channel::<Letter>();
        let received = Mutex::new(received);
        app.add_systems(First, move |world: &mut World| {
            received.lock().iter().flat_map(|it| it.try_iter()).for_each(|letter| letter(world));
        });
        Self { letters, event_loop: (**app.world().resource::<EventLoopProxyWrapper>()).clone() }
    }

    /// Runs `letter` at the start of the next frame, unless the game has closed.
    pub fn post(&self, letter: impl FnOnce(&mut World) + Send + 'static) {
        _ = self.letters.send(Box::new(letter));
        _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
    }

    pub fn notify(&self, notice: impl ToString) {
        let notice = Notice(Some(notice.to_string()));
        self.post(|world| world.insert_resource(notice));
    }
}
