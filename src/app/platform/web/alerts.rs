//! The tab's title, and the browser's notifications.

use wasm_bindgen::prelude::*;

use super::page;
use crate::app::activities::{Alerts, Notification, Title};
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::AskToNotify;
use crate::room::{Address, ClientEvent};

pub fn install(app: &mut App, mailbox: Mailbox) {
    let alerts = app.world().resource::<Alerts>().clone();
    let note_away = move |is_away: bool| {
        alerts.set_player_away(is_away);
        if !is_away {
            // The room on the screen has now been seen.
            mailbox.post(|_| {});
        }
    };
    page::watch_presence(Closure::<dyn Fn(bool)>::new(note_away).into_js_value());
    app.add_observer(|_: On<AskToNotify>| page::ask_to_notify())
        .add_systems(Last, |alerts: Res<Alerts>| show_title(&alerts));
}

/// It needs no frame.
pub fn hear(alerts: &Alerts, server: &Address, event: &ClientEvent) {
    if let Some(Notification { room, title, body }) = alerts.hear(server, event) {
        page::notify(room.code.as_str(), &title, &body);
    }
    show_title(alerts);
}

fn show_title(alerts: &Alerts) {
    page::show_title(match alerts.title() {
        Title::Plain => "title",
        Title::News => "news",
        Title::YourTurn => "your-turn",
    });
}
