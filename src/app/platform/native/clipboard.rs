//! Share copies the game as text.

use std::io::{self, Write};

use arboard::Clipboard;
use bevy::prelude::*;

use crate::app::{Step, action::Effect, screen::Notice};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy.before(Step::Present));
}

/// The clipboard is kept, because on Linux the text goes when its owner does.
fn copy(
    mut effects: MessageReader<Effect>,
    mut clipboard: Local<Option<Clipboard>>,
    mut notice: ResMut<Notice>,
) {
    for effect in effects.read() {
        let Effect::Copy(text) = effect else { continue };
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        let copied = clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        notice.0 = Some(String::from(if copied {
            "Copied. A friend can open it with: tic-tac-toe --open TEXT"
        } else {
            _ = writeln!(io::stdout(), "{text}");
            "The clipboard cannot be used, so the game is printed in the terminal."
        }));
    }
}
