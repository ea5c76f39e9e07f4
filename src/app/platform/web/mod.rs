//! The game in a browser. The page, in `web/`, passes it input and mirrors it for screen readers.

mod mirror;
mod page;
mod storage;

use std::{panic, process::ExitCode};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::WinitPlugin,
};
use wasm_bindgen::prelude::*;

use super::{add_game, engine, mailbox::Mailbox};
use crate::{
    app::{action::Effect, sound::SAMPLE_RATE},
    engine::{Level, Thinker},
    rules::{Mark, Position, Variant},
    save::Saver,
};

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
    engine::add_core(&mut app, window);
    app.add_plugins(WinitPlugin::default());
    engine::add_interface(&mut app, default());
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));

    let mailbox = Mailbox::install(&mut app);
    let mut saver =
        add_game(&mut app, Ok(storage::LocalStorage), page::seed().into()).map(Saver::new);
    let notices = mailbox.clone();
    let carry_out = move |mut effects: MessageReader<Effect>| {
        for effect in effects.read() {
            match effect {
                Effect::Play(sound) => page::play(&sound.samples(), SAMPLE_RATE),
                Effect::Save(json) => {
                    if let Some(trouble) = saver.as_mut().and_then(|saver| saver.store(json)) {
                        notices.notify(trouble);
                    }
                }
                // Browsers share only from within a click, so the page has done it already.
                Effect::Copy(_) => {}
            }
        }
    };
    app.add_systems(PostUpdate, carry_out).add_plugins(mirror::plugin);
    page::listen(mailbox);
    app.run();
    ExitCode::SUCCESS
}

/// For the benchmark: searches Ultimate's empty board with the code that players download.
#[wasm_bindgen]
pub fn search(playouts: u32) -> Option<u32> {
    let start = Position::new(Variant::Ultimate, Mark::X);
    Thinker::with_playouts(start, Level::Expert, playouts, 1).finish().playouts
}
