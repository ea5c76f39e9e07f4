//! Share copies the round or the invitation as text, and Paste opens one.

use std::io::{self, Write};

use arboard::Clipboard;
use bevy::prelude::*;

use crate::{
    app::{
        keeping::{Hosting, Notify, OpenLink, Rounds},
        screens::{Paste, ShareGame},
        steps::Step,
        ui::{
            Field,
            input::{Keystroke, Typed},
        },
    },
    words::{Desktop, Notice},
};

pub fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(paste)
        .add_systems(PreUpdate, paste_by_key.in_set(Step::Input));
}

/// The clipboard is kept, because on Linux the text goes when its owner does.
fn copy(
    _: On<ShareGame>,
    mut commands: Commands,
    (rounds, hosting): (Res<Rounds>, Res<Hosting>),
    mut clipboard: Local<Option<Clipboard>>,
) {
    let (text, notice) = match rounds.invitation_link(&hosting) {
        Some(link) => (link, Notice::LinkCopied),
        None => (rounds.fragment(), Notice::Desktop(Desktop::Copied)),
    };
    *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
    let copied = clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(&text).is_ok());
    if !copied {
        _ = writeln!(io::stdout(), "{text}");
    }
    commands.trigger(Notify(if copied { notice } else { Notice::Desktop(Desktop::NoClipboard) }));
}

fn paste_by_key(mut commands: Commands, mut keys: MessageReader<Typed>) {
    keys.read().filter(|it| it.key == Keystroke::Paste).for_each(|_| commands.trigger(Paste));
}

fn paste(_: On<Paste>, mut commands: Commands, field: Option<Single<&mut Field>>) {
    let text = Clipboard::new().and_then(|mut it| it.get_text()).unwrap_or_default();
    match field {
        Some(mut field) => field.set(text.trim()),
        None => commands.trigger(OpenLink(text)),
    }
}
