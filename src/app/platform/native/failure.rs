//! Plain words for a window that cannot open. Bevy reports that only by panicking.

use std::{
    io::{self, Write},
    panic, process, thread,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use crate::app::platform::pacing::Drawn;

pub const NO_DISPLAY: &str =
    "there is no display to open a window on, or its libraries are missing.
Start the game from a desktop. On Debian and Ubuntu, X11 needs:
    sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";

pub const NO_DRIVER: &str = "there is no usable graphics driver (Vulkan, Metal or DirectX 12).
Update your graphics card's driver. On Debian and Ubuntu:
    sudo apt install libvulkan1 mesa-vulkan-drivers";

pub fn plugin(app: &mut App) {
    app.add_systems(Last, stop_blaming.run_if(resource_added::<Drawn>)).insert_resource(
        RenderErrorHandler(|_, world, _| {
            explain("the graphics driver has stopped working. Start the game again to play on.");
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }),
    );
}

/// Until the next call or the first picture, a panic on the main thread is put down to `cause`.
pub fn blame(cause: &'static str) {
    panic::set_hook(Box::new(move |panic| {
        error!("{panic}");
        if thread::current().name() == Some("main") {
            explain(cause);
            process::exit(1);
        }
    }));
}

fn stop_blaming() {
    drop(panic::take_hook());
}

fn explain(cause: &str) {
    let terminal = "To play without a window, run: tic-tac-toe terminal";
    _ = writeln!(io::stderr(), "tic-tac-toe: {cause}\n{terminal}");
}
