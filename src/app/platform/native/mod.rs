//! The game in a desktop window.

mod clipboard;
mod disk;
mod failure;
mod files;
mod preferences;
mod screen_reader;
mod socket;
mod speaker;
mod window;

use std::{env, process::ExitCode};

use bevy::{log::LogPlugin, prelude::*, winit::WinitPlugin};

use super::{bevy_parts, devices, installed_languages, mailbox::Mailbox, pacing, start::add_game};
use crate::{
    app::keeping::{NameServer, OpenLink},
    journal::{Folder, Store},
    room::Address,
};

pub fn run(link: Option<String>, server: Option<Address>, seed: fn() -> u64) -> ExitCode {
    let mut app = App::new();
    if env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
    bevy_parts::add_core(&mut app, window::window());
    failure::blaming(failure::NO_DISPLAY, || _ = app.add_plugins(WinitPlugin::default()));
    failure::blaming(failure::NO_DRIVER, || bevy_parts::add_renderer(&mut app, default()));
    bevy_parts::add_interface(&mut app);

    let mailbox = Mailbox::install(&mut app);
    let mut store = Store::new(Folder::of_this_user(), seed());
    add_game(&mut app, store.read(), seed());
    disk::start(&mut app, store, mailbox.clone());
    socket::offer(&mut app, mailbox.clone());
    files::offer(&mut app, mailbox.clone());
    // It lives until the window closes.
    let _preferences = preferences::follow(&mut app, mailbox.clone());
    screen_reader::wake_for_requests(&mut app, mailbox);
    app.add_plugins((pacing::plugin, devices::plugin, window::plugin, failure::plugin))
        .add_plugins((speaker::plugin, clipboard::plugin, installed_languages::plugin));

    server.into_iter().for_each(|server| app.world_mut().trigger(NameServer(server)));
    link.into_iter().for_each(|link| app.world_mut().trigger(OpenLink(link)));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
