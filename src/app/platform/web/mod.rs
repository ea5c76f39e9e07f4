//! The game in a browser. The page, in `web/`, passes it input and mirrors it for screen readers.

mod alerts;
mod downloads;
mod events;
mod mirror;
mod page;
mod socket;
mod storage;

use std::panic;
use std::process::ExitCode;

use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::WinitPlugin;
use jiff::tz::Offset;

use super::mailbox::Mailbox;
use super::start::add_game;
use super::{bevy_parts, pacing};
use crate::app::board::{PlaySound, SAMPLE_RATE};
use crate::app::prelude::*;
use crate::app::screen::{AskForPartyCode, OpenSheet, Paste, PickFile, Share, ShareLink, Sheet};
use crate::app::storage::{Notify, WriteExport};
use crate::journal::{Clock, Store};

pub fn run() -> ExitCode {
    panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    let mut app = App::new();
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Bevy's usual size, times a phone's pixel ratio, can pass the GPU's limit.
        resolution: (320, 480).into(),
        focused: false,
        ..default()
    };
    bevy_parts::add_core(&mut app, window);
    app.add_plugins(WinitPlugin::default());
    bevy_parts::add_renderer(&mut app, default());
    bevy_parts::add_interface(&mut app);
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));

    let mailbox = Mailbox::install(&mut app);
    let mut store = Store::new(storage::LocalStorage, page::seed());
    let bookmarks = serde_json::from_str(&page::read_bookmarks()).unwrap_or_default();
    add_game(&mut app, store.read(), bookmarks, BrowserClock, page::seed());
    socket::install(&mut app, mailbox.clone());
    alerts::install(&mut app, mailbox.clone());
    downloads::install(&mut app, mailbox.clone());
    storage::install(&mut app, store, mailbox.clone());
    app.add_plugins((pacing::plugin, mirror::plugin))
        .add_observer(|play: On<PlaySound>| page::play(&play.0.samples(), SAMPLE_RATE))
        .add_observer(|_: On<Share>, link: Res<ShareLink>| page::share(&mirror::href(&link)))
        .add_observer(|it: On<RedrawAfter>| page::wake_after(it.0.as_millis() as u32))
        .add_observer(|_: On<PickFile>| page::pick_file())
        .add_observer(|_: On<AskForPartyCode>, mut commands: Commands| {
            commands.trigger(OpenSheet(Sheet::NONE));
            page::ask_for_party_code();
        })
        .add_observer(|_: On<Paste>| page::ask_for_paste())
        .add_observer(|file: On<WriteExport>, mut commands: Commands| {
            page::download(&format!("{}.{}", file.name, file.extension), &file.bytes);
            commands.trigger(Notify(phrase!("exported")));
        });
    events::listen(&mut app, mailbox);
    app.run();
    ExitCode::SUCCESS
}

/// The browser knows the time zones, so the download need not carry them.
struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> u64 {
        page::now() as u64
    }

    fn utc_offset(&self, time: u64) -> Offset {
        Offset::from_seconds(page::utc_offset(time as f64)).unwrap_or(Offset::UTC)
    }
}
