//! How another thread, or the page, reaches the game and wakes it.

use std::sync::{Mutex, mpsc};

use bevy::platform::time::Instant;
use bevy::time::TimeSystems;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use crate::app::activities::{ConnectionId, Received, ReceivedOfParty};
use crate::app::prelude::*;
use crate::party;
use crate::room::ClientEvent;

type Task = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Mailbox {
    tasks: mpsc::Sender<Task>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Mailbox {
    pub fn install(app: &mut App) -> Self {
        let (tasks, received) = mpsc::channel::<Task>();
        let received = Mutex::new(received);
        let run_tasks = move |world: &mut World| {
            let Ok(received) = received.lock() else { return };
            for task in received.try_iter() {
                task(world);
                // The next task must see what this one's observers did.
                world.flush();
            }
        };
        app.add_systems(First, run_tasks.after(TimeSystems));
        Self { tasks, event_loop: (**app.world().resource::<EventLoopProxyWrapper>()).clone() }
    }

    /// Runs `task` at the start of the next frame, unless the game has closed.
    pub fn post(&self, task: impl FnOnce(&mut World) + Send + 'static) {
        _ = self.tasks.send(Box::new(task));
        _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
    }

    /// A room's clock counts from when its message arrived, which may be long before the frame.
    pub fn deliver(&self, id: ConnectionId, event: ClientEvent) {
        let arrived = Instant::now();
        self.post(move |world| world.trigger(Received { id, event, age: arrived.elapsed() }));
    }

    pub fn deliver_of_party(&self, id: ConnectionId, event: party::Event) {
        let arrived = Instant::now();
        self.post(move |world| {
            world.trigger(ReceivedOfParty { id, event, age: arrived.elapsed() })
        });
    }

    /// Triggers `event` at the start of the next frame.
    pub fn trigger(&self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.post(|world| world.trigger(event));
    }
}
