//! The game in a desktop window.

mod clipboard;
mod failure;
mod preferences;
mod saver;
mod screen_reader;
mod speaker;
mod window;

use std::{
    env,
    hash::{BuildHasher, RandomState},
    process::ExitCode,
};

use bevy::{
    log::LogPlugin,
    prelude::*,
    winit::{WinitPlugin, WinitSettings},
};

use super::{add_game, engine, mailbox::Mailbox};
use crate::{
    app::round::OpenLink,
    rules::{Game, link},
    save::file::SaveFile,
};

pub fn run(shared: Option<Game>) -> ExitCode {
    let mut app = App::new();
    if env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
    engine::add_core(&mut app, window::window());
    failure::blame(failure::NO_DISPLAY);
    app.add_plugins(WinitPlugin::default());
    failure::blame(failure::NO_DRIVER);
    engine::add_interface(&mut app, default());

    let mailbox = Mailbox::install(&mut app);
    let file = add_game(&mut app, SaveFile::in_data_folder(), random_seed());
    // Both live until the window closes; dropping the saver waits for its last write.
    let _saver = file.map(|file| saver::start(&mut app, file, mailbox.clone()));
    let _preferences = preferences::follow(&mut app, mailbox.clone());
    screen_reader::wake_for_requests(&mut app, mailbox);
    app.add_plugins((window::plugin, failure::plugin, speaker::plugin, clipboard::plugin));

    // The benchmark's yardstick: the same program in Bevy's default mode.
    if env::var_os("TIC_TAC_TOE_CONTINUOUS").is_some() {
        app.insert_resource(WinitSettings::default());
    }
    if let Some(game) = shared {
        app.world_mut().write_message(OpenLink(link::write(&game)));
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
