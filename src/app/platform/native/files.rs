//! Export goes where a browser would put it. Import takes a chosen file, or a dropped one.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
};

use bevy::{prelude::*, window::FileDragAndDrop};

use crate::{
    app::{
        keeping::{Import, Notify, WriteExport},
        platform::mailbox::Mailbox,
        screens::PickFile,
    },
    journal::{EXPORT_NAME, Folder, ImportError},
    words::{Desktop, Notice},
};

pub fn offer(app: &mut App, mailbox: Mailbox) {
    let in_background = move |job: Box<dyn FnOnce(&Mailbox) + Send>| {
        let mailbox = mailbox.clone();
        thread::spawn(move || job(&mailbox));
    };
    let (exporter, picker, importer) =
        (in_background.clone(), in_background.clone(), in_background);
    app.add_observer(move |mut file: On<WriteExport>| {
        let bytes = std::mem::take(&mut file.event_mut().0);
        exporter(Box::new(move |mailbox| mailbox.trigger(Notify(export(&bytes)))));
    })
    .add_observer(move |_: On<PickFile>| {
        picker(Box::new(|mailbox| import(rfd::FileDialog::new().pick_file(), mailbox)));
    })
    .add_systems(First, move |mut drops: MessageReader<FileDragAndDrop>| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() {
                importer(Box::new(|mailbox| import(Some(path), mailbox)));
            }
        }
    });
}

fn export(bytes: &[u8]) -> Notice {
    let places = [
        (dirs::download_dir(), Notice::Exported),
        (dirs::home_dir(), Notice::Desktop(Desktop::ExportedToHome)),
    ];
    let written = |folder: &PathBuf| write_new(folder, bytes).is_ok();
    let place = places.into_iter().find(|(folder, _)| folder.as_ref().is_some_and(written));
    place.map_or(Notice::Desktop(Desktop::NotExported), |(_, notice)| notice)
}

/// An earlier export is never replaced.
fn write_new(folder: &Path, bytes: &[u8]) -> io::Result<()> {
    let numbered = (2..).map(|number: u32| format!("{EXPORT_NAME}-{number}.jsonl"));
    let mut paths =
        [format!("{EXPORT_NAME}.jsonl")].into_iter().chain(numbered).map(|it| folder.join(it));
    File::create_new(paths.find(|path| !path.exists()).unwrap_or_default())?.write_all(bytes)
}

/// A desktop with no file dialog answers as if the player had cancelled one.
fn import(path: Option<PathBuf>, mailbox: &Mailbox) {
    match path.as_deref().map(Folder::read_import) {
        Some(Ok(bytes)) => mailbox.trigger(Import(bytes)),
        Some(Err(_)) => mailbox.trigger(Notify(Notice::Imported(Err(ImportError::Unreadable)))),
        None => mailbox.trigger(Notify(Notice::Desktop(Desktop::NoFileChosen))),
    }
}
