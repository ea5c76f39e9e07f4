//! Stands in for the platform's sockets, with real clients. `server.rs` is their other end.

use std::time::Duration;

pub use super::server::{Server, code_of};
use super::*;
use crate::app::activities::{
    Alerts, AnyClient, Connect, ConnectionId, Disconnect, Follow, Notification, Received,
    ReceivedOfParty, Send,
};
use crate::party;
use crate::room::{Address, Connects, Reaction, TlsFailure, ToClient, ToServer};

/// To the first room that a [`Server`] opens.
pub const LINK: &str = "https://example.org/#join/1111111111111111";

#[derive(Resource, Default)]
pub struct Sockets {
    pub open: Vec<Socket>,
    /// Each with the connection that it was sent on. `None` closes that.
    pub outgoing: Vec<(ConnectionId, Option<ToServer>)>,
    pub to_party: Vec<party::ToServer>,
    /// What the server knows of the connections.
    pub members: Vec<super::server::Member>,
    pub is_cut: bool,
    /// How many have ever been opened.
    pub connections: usize,
    pub notifications: Vec<Notification>,
}

pub struct Socket {
    id: ConnectionId,
    server: Address,
    client: AnyClient,
}

impl Socket {
    pub fn is_following(&self) -> bool {
        matches!(&self.client, AnyClient::Room(it) if matches!(it.hello()[0], ToServer::Follow { .. }))
    }
}

impl Sockets {
    fn find(&mut self, id: ConnectionId) -> Option<&mut Socket> {
        self.open.iter_mut().find(|socket| socket.id == id)
    }

    fn send(&mut self, id: ConnectionId, message: Option<ToServer>) {
        if !self.is_cut && self.find(id).is_some() {
            self.outgoing.push((id, message));
        }
    }

    fn send_hello(&mut self, id: ConnectionId) {
        let hello = match &self.find(id).unwrap().client {
            AnyClient::Room(client) => client.first_messages(),
            AnyClient::Party(client) => client.first_messages(),
        };
        hello.iter().for_each(|text| self.send_text(id, text));
    }

    fn send_text(&mut self, id: ConnectionId, text: &str) {
        if !matches!(self.find(id), Some(Socket { client: AnyClient::Party(_), .. })) {
            self.send(id, serde_json::from_str(text).ok());
        } else if !self.is_cut {
            self.to_party.push(serde_json::from_str(text).unwrap());
        }
    }

    fn ids(&self) -> Vec<ConnectionId> {
        self.open.iter().map(|socket| socket.id).collect()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sockets>()
        .add_observer(|it: On<Connect>, mut sockets: ResMut<Sockets>| {
            sockets.open.push(Socket {
                id: it.id,
                server: it.server.clone(),
                client: it.client.clone(),
            });
            sockets.connections += 1;
            sockets.send_hello(it.id);
        })
        .add_observer(|it: On<Send>, mut sockets: ResMut<Sockets>| sockets.send_text(it.0, &it.1))
        .add_observer(|it: On<Follow>, mut sockets: ResMut<Sockets>| {
            let AnyClient::Room(client) = &mut sockets.find(it.0).unwrap().client else { panic!() };
            let messages = client.follow(it.1.clone());
            messages.into_iter().for_each(|message| sockets.send(it.0, Some(message)));
        })
        .add_observer(|it: On<Disconnect>, mut sockets: ResMut<Sockets>| {
            sockets.send(it.0, None);
            sockets.open.retain(|socket| socket.id != it.0);
        });
}

impl Tester {
    pub fn sockets(&mut self) -> &mut Sockets {
        self.app.world_mut().resource_mut::<Sockets>().into_inner()
    }

    /// On the connection of the room that is open.
    pub fn receive_text(&mut self, text: &str) {
        let id = self.sockets().open.iter().rfind(|it| !it.is_following()).unwrap().id;
        self.receive_text_on(id, text);
        self.settle();
    }

    pub fn receive(&mut self, id: ConnectionId, message: ToClient) {
        self.receive_text_on(id, &serde_json::to_string(&message).unwrap());
    }

    /// It runs no frame, as in a hidden tab.
    fn receive_text_on(&mut self, id: ConnectionId, text: &str) {
        let alerts = self.resource::<Alerts>().clone();
        let Some(socket) = self.sockets().find(id) else { return };
        let AnyClient::Room(client) = &mut socket.client else { return };
        let Reaction::Report(event) = client.receive(text) else { return };
        let notification = alerts.hear(&socket.server, &event);
        self.sockets().notifications.extend(notification);
        self.app.world_mut().trigger(Received { id, event, age: Duration::ZERO });
        self.app.world_mut().flush();
    }

    /// On the party's connection. It runs no frame.
    pub fn hear(&mut self, message: party::ToClient) {
        let text = serde_json::to_string(&message).unwrap();
        let heard = self.sockets().open.iter_mut().find_map(|socket| match &mut socket.client {
            AnyClient::Party(client) => Some((socket.id, client.on_message(&text))),
            AnyClient::Room(_) => None,
        });
        let Some((id, Reaction::Report(event))) = heard else { panic!("unheard: {text}") };
        self.app.world_mut().trigger(ReceivedOfParty { id, event, age: Duration::ZERO });
        self.app.world_mut().flush();
    }

    /// What has been sent and not yet served is lost.
    pub fn cut(&mut self) {
        self.fail(None);
    }

    /// The same as [`Self::cut`], with TLS as the cause if one is given.
    fn fail(&mut self, tls: Option<TlsFailure>) {
        let sockets = self.sockets();
        (sockets.is_cut, sockets.members, sockets.outgoing) = (true, Vec::new(), Vec::new());
        for id in sockets.ids() {
            let Some(Socket { client, .. }) = self.sockets().find(id) else { continue };
            let age = Duration::ZERO;
            match client {
                AnyClient::Room(client) => {
                    if let Some(event) = client.on_close(tls).0 {
                        self.trigger(Received { id, event, age });
                    }
                }
                AnyClient::Party(client) => {
                    if let Some(event) = client.on_close(tls).0 {
                        self.trigger(ReceivedOfParty { id, event, age });
                    }
                }
            }
        }
    }

    pub fn mend(&mut self) {
        let sockets = self.sockets();
        if std::mem::take(&mut sockets.is_cut) {
            sockets.ids().into_iter().for_each(|id| sockets.send_hello(id));
        }
    }
}

#[test]
fn a_room_names_each_cause_of_a_tls_failure_until_it_connects() {
    let mut server = Server::default();
    let mut x = live::inviting(&mut server);
    let mut o = live::visitor(Tester::regular());
    for (cause, phrase) in [
        (Some(TlsFailure::Untrusted), phrase!("tls-untrusted")),
        (Some(TlsFailure::Expired), phrase!("tls-expired")),
        (None, phrase!("server-unreachable")),
        (Some(TlsFailure::WrongName), phrase!("tls-wrong-name")),
        (Some(TlsFailure::Handshake), phrase!("tls-failed")),
        (Some(TlsFailure::NotBuilt), phrase!("tls-not-built")),
    ] {
        o.fail(cause);
        assert_eq!(o.status(), format!("Connecting. {phrase}"));
    }
    o.mend();
    server.serve([&mut x, &mut o]);
    assert_eq!(o.status(), "Your friend's turn. You are O.");
}

#[test]
fn the_invite_sheet_names_a_tls_failure_before_and_after_the_room_opens() {
    let mut tester = Tester::page_on(Tester::regular().device);
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    tester.fail(Some(TlsFailure::Untrusted));
    assert!(tester.has(&phrase!("tls-untrusted").to_string()));

    tester.mend();
    Server::default().serve([&mut tester]);
    assert!(tester.has(LINK) && tester.has(&phrase!("send-this-link").to_string()));

    tester.fail(Some(TlsFailure::Expired));
    assert!(tester.has(LINK) && tester.has(&phrase!("tls-expired").to_string()));
}

#[test]
fn a_server_with_too_many_connections_is_named_as_the_cause() {
    let mut it = live::Evening::after("5 1");
    it.x.receive_text(r#"{"type":"refused","why":"too-many-connections","message":""}"#);
    it.x.cut();
    assert_eq!(it.x.status(), format!("Your turn. {}", phrase!("too-many-connections")));
    it.x.mend();
    it.pass();
    assert_eq!(it.x.status(), "Your turn");
}
