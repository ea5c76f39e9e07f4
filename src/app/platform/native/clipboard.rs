//! Share copies the game as text.

use std::io::{self, Write};

use arboard::Clipboard;
use bevy::prelude::*;

use crate::{
    app::{
        keeping::{CurrentRound, Notify},
        screens::ShareGame,
    },
    rules::link,
    words::{Desktop, Notice},
};

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

/// The clipboard is kept, because on Linux the text goes when its owner does.
fn copy(
    _: On<ShareGame>,
    mut commands: Commands,
    round: Res<CurrentRound>,
    mut clipboard: Local<Option<Clipboard>>,
) {
    let text = link::write(&round.game);
    *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
    let copied = clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(&text).is_ok());
    if !copied {
        _ = writeln!(io::stdout(), "{text}");
    }
    let notice = if copied { Desktop::Copied } else { Desktop::NoClipboard };
    commands.trigger(Notify(Notice::Desktop(notice)));
}
