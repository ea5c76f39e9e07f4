//! The connections to live rooms. `web/socket.js` holds the sockets, and calls back at once, since
//! a hidden tab draws no frames.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{alerts, page};
use crate::app::activities::{Alerts, Connect, ConnectionId, Disconnect, Follow, Send};
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::Hosting;
use crate::room::{Address, Client, ClientEvent, PATIENCE, Reaction, ToServer};

thread_local! {
    static OPEN: RefCell<Vec<Rc<Socket>>> = const { RefCell::new(Vec::new()) };
}

struct Socket {
    id: ConnectionId,
    server: Address,
    client: RefCell<Client>,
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

fn send(id: ConnectionId, message: &ToServer) {
    page::send_on_socket(id.0, &message.to_string());
}

fn follow(follow: On<Follow>) {
    OPEN.with_borrow(|open| {
        for socket in open.iter().filter(|socket| socket.id == follow.0) {
            let messages = socket.client.borrow_mut().follow(follow.1.clone());
            messages.iter().for_each(|message| send(socket.id, message));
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

impl Socket {
    fn greet(&self) {
        self.client.borrow().hello().iter().for_each(|message| send(self.id, message));
    }

    fn receive(&self, text: &str) {
        let reaction = self.client.borrow_mut().receive(text);
        match reaction {
            Reaction::Send(answer) => send(self.id, &answer),
            Reaction::Report(event) => self.report(event),
            Reaction::Nothing => {}
        }
    }

    /// Returns the milliseconds until the next try, if there is to be one.
    fn note_loss(&self) -> Option<u32> {
        let (event, wait) = self.client.borrow_mut().on_disconnect();
        event.into_iter().for_each(|event| self.report(event));
        wait.map(|wait| wait.as_millis() as u32)
    }

    fn report(&self, event: ClientEvent) {
        alerts::hear(&self.alerts, &self.server, &event);
        self.mailbox.deliver(self.id, event);
        page::work_while_hidden();
    }
}
