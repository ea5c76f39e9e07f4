//! A native program's connection to a live room or a party. It runs on a thread of its own, so
//! that no network holds up a frame, and it knows nothing of Bevy.
//!
//! Every time limit is a timer, and none is an option of the socket: on Windows, a socket whose
//! receive time-out has run out cannot be used again.

mod connect;
mod failure;
mod task;
#[cfg(feature = "tls")]
mod tls;

use std::{io, thread};

use tokio::runtime;
use tokio::sync::mpsc::{self, UnboundedSender};

use self::task::{Outgoing, Task};
use crate::room::{Address, Claim, Client, Connects, ToServer};

/// Dropping it closes the connection, once that has sent what it was given.
pub struct Socket<C = Client>(UnboundedSender<Outgoing<C>>);

impl<C: Connects + Send + 'static> Socket<C> {
    /// Connects, and connects again for as long as `client` says to. `report` is called on the
    /// connection's thread.
    ///
    /// # Errors
    ///
    /// Only if the system has no thread or file handle to spare.
    pub fn open(
        server: Address,
        client: C,
        report: impl Fn(C::Event) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, outgoing) = mpsc::unbounded_channel();
        let task = Task { server, client, outgoing, report: Box::new(report) };
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        thread::Builder::new().name("socket".into()).spawn(move || runtime.block_on(task.run()))?;
        Ok(Self(sender))
    }

    /// The message is lost if there is no connection. The game gives its order again on the next.
    pub fn send(&self, message: impl ToString) {
        let text = message.to_string();
        _ = self.0.send(Box::new(|_| vec![text]));
    }
}

impl Socket {
    /// Changes which rooms a following client follows, whether or not it is connected.
    pub fn follow(&self, rooms: Vec<Claim>) {
        let as_text = |messages: Vec<_>| messages.iter().map(ToServer::to_string).collect();
        _ = self.0.send(Box::new(move |client| as_text(client.follow(rooms))));
    }
}
