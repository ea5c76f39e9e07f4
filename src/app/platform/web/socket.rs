//! The connections to live rooms and parties. `web/socket.js` holds the sockets, and calls back at once, since
//! a hidden tab draws no frames.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{alerts, page};
use crate::app::activities::{Alerts, AnyClient, Connect, ConnectionId, Disconnect, Follow, Send};
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::Hosting;
use crate::party;
use crate::room::{Address, ClientEvent, Connects, PATIENCE, Reaction};

thread_local! {
    static OPEN: RefCell<Vec<Rc<Socket>>> = const { RefCell::new(Vec::new()) };
}

struct Socket {
    id: ConnectionId,
    server: Address,
    client: RefCell<AnyClient>,
    mailbox: Mailbox,
    alerts: Alerts,
}

pub fn install(app: &mut App, mailbox: Mailbox) {
    let (page, server) = (page::address().parse().ok(), page::server().parse().ok());
    app.insert_resource(Hosting::Page { page, server })
        .add_observer(move |it: On<Connect>, alerts: Res<Alerts>| {
            let (id, server, client) = (it.id, it.server.clone(), it.client.clone().into());
            connect(Socket {
                id,
                server,
                client,
                mailbox: mailbox.clone(),
                alerts: alerts.clone(),
            });
        })
        .add_observer(|it: On<Send>| send(it.0, &it.1))
        .add_observer(follow)
        .add_observer(|it: On<Disconnect>| {
            OPEN.with_borrow_mut(|open| open.retain(|socket| socket.id != it.0));
            page::close_socket(it.0.0);
        });
}

fn send(id: ConnectionId, message: &impl ToString) {
    page::send_on_socket(id.0, &message.to_string());
}

fn follow(follow: On<Follow>) {
    OPEN.with_borrow(|open| {
        for socket in open.iter().filter(|socket| socket.id == follow.0) {
            if let AnyClient::Room(client) = &mut *socket.client.borrow_mut() {
                client.follow(follow.1.clone()).iter().for_each(|message| send(socket.id, message));
            }
        }
    });
}

fn connect(socket: Socket) {
    let socket = Rc::new(socket);
    let [opened, received, lost] = [socket.clone(), socket.clone(), socket.clone()];
    page::open_socket(
        socket.id.0,
        &socket.server.socket(),
        PATIENCE.as_millis() as u32,
        Closure::<dyn Fn()>::new(move || opened.greet()).into_js_value(),
        Closure::<dyn Fn(String)>::new(move |text: String| received.receive(&text)).into_js_value(),
        Closure::<dyn Fn() -> Option<u32>>::new(move || lost.note_loss()).into_js_value(),
    );
    OPEN.with_borrow_mut(|open| open.push(socket));
}

/// What either kind of client reports.
enum Report {
    Room(ClientEvent),
    Party(party::Event),
}

impl Socket {
    fn greet(&self) {
        let messages = match &*self.client.borrow() {
            AnyClient::Room(client) => client.first_messages(),
            AnyClient::Party(client) => client.first_messages(),
        };
        messages.iter().for_each(|message| send(self.id, message));
    }

    fn receive(&self, text: &str) {
        let report = match &mut *self.client.borrow_mut() {
            AnyClient::Room(client) => self.react(client.on_message(text)).map(Report::Room),
            AnyClient::Party(client) => self.react(client.on_message(text)).map(Report::Party),
        };
        self.report(report);
    }

    /// Returns the event to report, if there is one.
    fn react<Event>(&self, reaction: Reaction<Event>) -> Option<Event> {
        match reaction {
            Reaction::Send(answer) => send(self.id, &answer),
            Reaction::Report(event) => return Some(event),
            Reaction::Nothing => {}
        }
        None
    }

    /// Returns the milliseconds until the next try, if there is to be one.
    fn note_loss(&self) -> Option<u32> {
        let (report, wait) = match &mut *self.client.borrow_mut() {
            AnyClient::Room(client) => {
                let (event, wait) = client.on_close(None);
                (event.map(Report::Room), wait)
            }
            AnyClient::Party(client) => {
                let (event, wait) = client.on_close(None);
                (event.map(Report::Party), wait)
            }
        };
        self.report(report);
        wait.map(|wait| wait.as_millis() as u32)
    }

    /// The client must no longer be borrowed, since a hidden tab's frame may run within this.
    fn report(&self, report: Option<Report>) {
        match report {
            Some(Report::Room(event)) => {
                alerts::hear(&self.alerts, &self.server, &event);
                self.mailbox.deliver(self.id, event);
            }
            Some(Report::Party(event)) => self.mailbox.deliver_of_party(self.id, event),
            None => return,
        }
        page::work_while_hidden();
    }
}
