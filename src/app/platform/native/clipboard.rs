//! Share copies the round or the invitation as text, and Paste opens one.

use std::io::{self, Write};

use arboard::Clipboard;
use bevy::text::EditableText;

use crate::app::prelude::*;
use crate::app::screen::{OpenPasted, Paste, Share, ShareCaption, ShareLink};
use crate::app::storage::Notify;
use crate::app::ui::field::replace_text;
use crate::app::ui::input::{Keystroke, Typed};

pub fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(paste)
        .add_systems(PreUpdate, paste_by_key.in_set(Step::Input));
}

/// The clipboard is kept, because on Linux the text goes when its owner does.
fn copy(
    _: On<Share>,
    mut commands: Commands,
    link: Res<ShareLink>,
    caption: Res<ShareCaption>,
    language: Res<CurrentLanguage>,
    mut clipboard: Local<Option<Clipboard>>,
) {
    let caption = caption.0.as_ref().map(|caption| language.say(caption));
    let (text, notice) = match (&*link, caption) {
        (ShareLink::Url(url) | ShareLink::Private(url), _) => (url.clone(), phrase!("link-copied")),
        (ShareLink::Fragment(fragment), None) => (fragment.clone(), phrase!("game-copied")),
        // Paste reads what follows the `#`.
        (ShareLink::Fragment(fragment), Some(caption)) => {
            (format!("{caption} #{fragment}"), phrase!("game-copied"))
        }
    };
    *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
    let copied = clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(&text).is_ok());
    if !copied && matches!(*link, ShareLink::Private(_)) {
        return commands.trigger(Notify(phrase!("seat-link-not-copied")));
    }
    if !copied {
        _ = writeln!(io::stdout(), "{text}");
    }
    commands.trigger(Notify(if copied { notice } else { phrase!("no-clipboard") }));
}

fn paste_by_key(mut commands: Commands, mut keys: MessageReader<Typed>) {
    keys.read().filter(|it| it.key == Keystroke::Paste).for_each(|_| commands.trigger(Paste));
}

fn paste(_: On<Paste>, mut commands: Commands, field: Option<Single<&mut EditableText>>) {
    let text = Clipboard::new().and_then(|mut it| it.get_text()).unwrap_or_default();
    match field {
        Some(mut field) => replace_text(&mut field, text.trim()),
        None => commands.trigger(OpenPasted(text)),
    }
}
