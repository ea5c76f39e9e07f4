//! Passes messages between the game and its [`Socket`]s.

use super::notifications::Notifier;
use crate::app::activities::{Alerts, Connect, ConnectionId, Disconnect, Follow, Send};
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::room::ClientEvent;
use crate::socket::Socket;

#[derive(Resource, Default)]
struct OpenSockets(Vec<(ConnectionId, Socket)>);

impl OpenSockets {
    fn with(&self, id: ConnectionId, act: impl FnOnce(&Socket)) {
        if let Some((_, socket)) = self.0.iter().find(|(open, _)| *open == id) {
            act(socket);
        }
    }
}

pub fn install(app: &mut App, mailbox: Mailbox, notifier: Notifier) {
    let alerts = app.world().resource::<Alerts>().clone();
    app.init_resource::<OpenSockets>()
        .add_observer(move |connect: On<Connect>, mut sockets: ResMut<OpenSockets>| {
            let socket = open(&connect, &mailbox, alerts.clone(), notifier.clone());
            sockets.0.extend(socket.map(|socket| (connect.id, socket)));
        })
        .add_observer(|send: On<Send>, sockets: Res<OpenSockets>| {
            sockets.with(send.0, |socket| socket.send(send.1.clone()));
        })
        .add_observer(|follow: On<Follow>, sockets: Res<OpenSockets>| {
            sockets.with(follow.0, |socket| socket.follow(follow.1.clone()));
        })
        .add_observer(|disconnect: On<Disconnect>, mut sockets: ResMut<OpenSockets>| {
            sockets.0.retain(|(id, _)| *id != disconnect.0);
        });
}

fn open(
    connect: &Connect,
    mailbox: &Mailbox,
    alerts: Alerts,
    notifier: Notifier,
) -> Option<Socket> {
    let (id, server, to_game) = (connect.id, connect.server.clone(), mailbox.clone());
    let report = move |event: ClientEvent| {
        if let Some(notification) = alerts.hear(&server, &event) {
            notifier.show(notification);
        }
        to_game.deliver(id, event);
    };
    let socket = Socket::open(connect.server.clone(), connect.client.clone(), report);
    if socket.is_err() {
        mailbox.deliver(id, ClientEvent::Lost);
    }
    socket.ok()
}
