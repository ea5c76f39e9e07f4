//! The game in a desktop window.

mod clipboard;
mod disk;
mod failure;
mod files;
mod notifications;
mod preferences;
mod screen_reader;
mod socket;
mod speaker;
mod timer;
mod window;

use std::env;
use std::process::ExitCode;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::winit::WinitPlugin;

use super::mailbox::Mailbox;
use super::start::add_game;
use super::{bevy_parts, devices, installed_languages, pacing};
use crate::app::screen::OpenLink;
use crate::app::storage::Journal;
use crate::journal::{Folder, Store, SystemClock, keys};
use crate::room::Address;

pub fn run(link: Option<String>, server: Option<Address>, seed: fn() -> u64) -> ExitCode {
    let mut app = App::new();
    if env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
    bevy_parts::add_core(&mut app, window::window());
    failure::explain_panics(failure::NO_DISPLAY, || _ = app.add_plugins(WinitPlugin::default()));
    failure::explain_panics(failure::NO_DRIVER, || bevy_parts::add_renderer(&mut app, default()));
    bevy_parts::add_interface(&mut app);

    let mailbox = Mailbox::install(&mut app);
    let mut store = Store::new(Folder::of_this_user(), seed());
    add_game(&mut app, store.read(), default(), SystemClock, seed());
    disk::install(&mut app, store, mailbox.clone());
    let notifier = notifications::install(&mut app, mailbox.clone());
    socket::install(&mut app, mailbox.clone(), notifier);
    timer::install(&mut app, mailbox.clone());
    files::install(&mut app, mailbox.clone());
    // It lives until the window closes.
    let _preferences = preferences::follow(&mut app, mailbox.clone());
    screen_reader::wake_for_requests(&mut app, mailbox.clone());
    app.add_plugins((pacing::plugin, devices::plugin, window::plugin, failure::plugin))
        .add_plugins((speaker::plugin, clipboard::plugin, installed_languages::plugin));

    if let Some(server) = server {
        app.world_mut().resource_mut::<Journal>().set(keys::SERVER, server);
    }
    // The mailbox is read after `Startup`, so the link wins over whatever was left open.
    if let Some(link) = link {
        mailbox.trigger(OpenLink(link));
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
