//! Export goes where a browser would put it. Import takes a chosen file, or a dropped one.

use std::path::{Path, PathBuf};
use std::{io, thread};

use bevy::window::FileDragAndDrop;

use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::PickFile;
use crate::app::storage::{Import, Notify, WriteExport};
use crate::journal::{Folder, ImportError};

pub fn install(app: &mut App, mailbox: Mailbox) {
    app.insert_resource(mailbox)
        .add_observer(start_export)
        .add_observer(pick_file)
        .add_systems(First, take_dropped_files);
}

/// Each of these three works on a thread of its own, so that no disk or dialog holds up a frame.
fn start_export(file: On<WriteExport>, mailbox: Res<Mailbox>) {
    let (file, mailbox) = (file.event().clone(), mailbox.clone());
    thread::spawn(move || mailbox.trigger(Notify(export(&file))));
}

fn pick_file(_: On<PickFile>, mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    thread::spawn(move || import(rfd::FileDialog::new().pick_file(), &mailbox));
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mailbox: Res<Mailbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            let mailbox = mailbox.clone();
            thread::spawn(move || import(Some(path_buf), &mailbox));
        }
    }
}

fn export(file: &WriteExport) -> Phrase {
    let places = [
        (dirs::download_dir(), phrase!("exported")),
        (dirs::home_dir(), phrase!("exported-to-home")),
    ];
    let written = |folder: &PathBuf| write_new(folder, file).is_ok();
    let place = places.into_iter().find(|(folder, _)| folder.as_ref().is_some_and(written));
    place.map_or(phrase!("not-exported"), |(_, notice)| notice)
}

/// An earlier export is never replaced.
fn write_new(
    folder: &Path,
    WriteExport { name, extension, bytes }: &WriteExport,
) -> io::Result<()> {
    let numbered = (2..).map(|number: u32| format!("{name}-{number}.{extension}"));
    let mut paths =
        [format!("{name}.{extension}")].into_iter().chain(numbered).map(|it| folder.join(it));
    Folder::write_export(&paths.find(|path| !path.exists()).unwrap_or_default(), bytes)
}

/// A Linux desktop with neither a portal nor zenity answers as if the player had cancelled.
fn import(path: Option<PathBuf>, mailbox: &Mailbox) {
    match path.as_deref().map(Folder::read_import) {
        Some(Ok(bytes)) => mailbox.trigger(Import(bytes)),
        Some(Err(_)) => mailbox.trigger(Notify(ImportError::Unreadable.into())),
        None if cfg!(target_os = "linux") => mailbox.trigger(Notify(phrase!("no-file-chosen"))),
        None => {}
    }
}
