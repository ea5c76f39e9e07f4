//! Passes messages between the game and its [`Socket`]s.

use super::notifications::Notifier;
use crate::app::activities::{Alerts, AnyClient, Connect, ConnectionId, Disconnect, Follow, Send};
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::party;
use crate::room::ClientEvent;
use crate::socket::Socket;

enum AnySocket {
    Room(Socket),
    Party(Socket<party::Client>),
}

#[derive(Resource, Default)]
struct OpenSockets(Vec<(ConnectionId, AnySocket)>);

impl OpenSockets {
    fn find(&self, id: ConnectionId) -> Option<&AnySocket> {
        self.0.iter().find(|(open, _)| *open == id).map(|(_, socket)| socket)
    }
}

pub fn install(app: &mut App, mailbox: Mailbox, notifier: Notifier) {
    let alerts = app.world().resource::<Alerts>().clone();
    app.init_resource::<OpenSockets>()
        .add_observer(move |connect: On<Connect>, mut sockets: ResMut<OpenSockets>| {
            let socket = open(&connect, &mailbox, alerts.clone(), notifier.clone());
            sockets.0.extend(socket.map(|socket| (connect.id, socket)));
        })
        .add_observer(|send: On<Send>, sockets: Res<OpenSockets>| match sockets.find(send.0) {
            Some(AnySocket::Room(socket)) => socket.send(&send.1),
            Some(AnySocket::Party(socket)) => socket.send(&send.1),
            None => {}
        })
        .add_observer(|follow: On<Follow>, sockets: Res<OpenSockets>| {
            if let Some(AnySocket::Room(socket)) = sockets.find(follow.0) {
                socket.follow(follow.1.clone());
            }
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
) -> Option<AnySocket> {
    let (id, server, to_game) = (connect.id, connect.server.clone(), mailbox.clone());
    match connect.client.clone() {
        AnyClient::Room(client) => {
            let report = move |event: ClientEvent| {
                if let Some(notification) = alerts.hear(&server, &event) {
                    notifier.show(notification);
                }
                to_game.deliver(id, event);
            };
            let socket = Socket::open(connect.server.clone(), client, report);
            socket.inspect_err(|_| mailbox.deliver(id, ClientEvent::Lost)).ok().map(AnySocket::Room)
        }
        AnyClient::Party(client) => {
            let socket = Socket::open(server, client, move |it| to_game.deliver_of_party(id, it));
            let lost = party::Event::Offline(ClientEvent::Lost);
            socket.inspect_err(|_| mailbox.deliver_of_party(id, lost)).ok().map(AnySocket::Party)
        }
    }
}
