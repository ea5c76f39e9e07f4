//! Copies the rooms from a store to a file, and back.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use futures_util::{StreamExt, TryStreamExt, stream};
use tracing::level_filters::LevelFilter;

use super::format::{self, AT_ONCE, Contents, FIRST_LINE, NAME};
use crate::server::store::{Place, count_rooms};
use crate::server::{StartError, logging};
use crate::text::warn;

#[derive(clap::Args)]
pub struct BackupArguments {
    /// The backup, or - for standard output or input
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Store(#[from] StartError),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot read the rooms: {0}")]
    Reading(#[from] io::Error),
    #[error("there is no {}; name the server's folder with --data", .0.display())]
    NoStore(PathBuf),
    #[error("a server is using {}; stop it first", .0.display())]
    InUse(PathBuf),
    #[error("the server did not hand over all of its rooms; its log says why")]
    NotHandedOver,
    #[error("a backup is not text; name a file, or send the output to one")]
    Terminal,
    #[error("{} is not a backup, and so is not overwritten", .0.display())]
    WouldOverwrite(PathBuf),
    #[error("{} was not made by `tic-tac-toe backup`", .0.display())]
    NotABackup(PathBuf),
    #[error("{} was made by a newer release", .0.display())]
    Newer(PathBuf),
    #[error("the store failed; run this again to restore the rest")]
    Writing,
    #[error("{} is damaged or cut short, so only its whole rooms were restored", .0.display())]
    Damaged(PathBuf),
}

pub fn back_up(BackupArguments { file, place }: BackupArguments) -> Result<(), BackupError> {
    let is_output = file == Path::new("-");
    if is_output && io::stdout().is_terminal() {
        return Err(BackupError::Terminal);
    } else if !is_output && holds_something_else(&file) {
        return Err(BackupError::WouldOverwrite(file));
    }
    let backup = run(read_store(&place))?;
    let contents = Some(Contents::read(&backup)?).filter(Contents::is_whole);
    let count = contents.ok_or(BackupError::NotHandedOver)?.rooms.len();
    let written = match is_output {
        true => io::stdout().write_all(&backup).and_then(|()| io::stdout().flush()),
        false => write_whole(&file, &backup),
    };
    written.map_err(|error| BackupError::File(file, error))?;
    warn(format_args!("backed up {}", count_rooms(count)));
    Ok(())
}

/// A room that the store has is never replaced, so a restore cannot lose a move.
pub fn restore(BackupArguments { file, place }: BackupArguments) -> Result<(), BackupError> {
    let contents = read_backup(&file)?;
    let (is_whole, count) = (contents.is_whole(), contents.rooms.len());
    let restored = run(async {
        let store = place.open().await?;
        stream::iter(contents.rooms)
            .map(|(key, bytes)| store.put(&key, None, bytes))
            .buffer_unordered(AT_ONCE)
            .try_fold(0, async |count, stamp| Ok(count + usize::from(stamp.is_some())))
            .await
            .map_err(|_| BackupError::Writing)
    })?;
    warn(format_args!("restored {}", count_rooms(restored)));
    if restored < count {
        warn(format_args!("kept the store's own copy of {}", count_rooms(count - restored)));
    }
    if is_whole { Ok(()) } else { Err(BackupError::Damaged(file)) }
}

fn run<T>(work: impl Future<Output = Result<T, BackupError>>) -> Result<T, BackupError> {
    logging::start(LevelFilter::WARN);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(work).map_err(|error| match error {
        // The advice for `serve`, to choose another folder, does not fit here.
        BackupError::Store(StartError::DataInUse(folder)) => BackupError::InUse(folder),
        error => error,
    })
}

async fn read_store(place: &Place) -> Result<Vec<u8>, BackupError> {
    if let Some(folder) = place.folder()? {
        // Opening would make an empty store, and its backup would look like a success.
        match folder.rooms().try_exists() {
            Ok(true) => {}
            Ok(false) => return Err(BackupError::NoStore(folder.rooms())),
            Err(error) => return Err(BackupError::File(folder.rooms(), error)),
        }
        #[cfg(unix)]
        if let Some(backup) = super::handover::ask(&folder).await? {
            return Ok(backup);
        }
    }
    let mut backup = Vec::new();
    format::write(&*place.open().await?, &mut backup).await?;
    Ok(backup)
}

/// So that a slip of the hand does not replace the store itself, or a device.
fn holds_something_else(path: &Path) -> bool {
    let Ok(metadata) = path.metadata() else { return false };
    let mut start = Vec::new();
    let mut read = || File::open(path)?.take(NAME.len() as u64).read_to_end(&mut start);
    !metadata.is_file() || (read().is_ok() && !NAME.starts_with(&start))
}

/// An earlier backup of that name stays until the new one is whole and synced.
fn write_whole(path: &Path, backup: &[u8]) -> io::Result<()> {
    let options = &mut AtomicWriteFile::options();
    // Whoever can read a room's code can watch it.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    let mut file = options.open(path)?;
    file.write_all(backup)?;
    file.commit()
}

fn read_backup(path: &Path) -> Result<Contents, BackupError> {
    let unreadable = |error| BackupError::File(path.into(), error);
    let mut file: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut backup = Vec::new();
    file.by_ref().take(FIRST_LINE.len() as u64).read_to_end(&mut backup).map_err(unreadable)?;
    if !backup.starts_with(NAME) {
        return Err(BackupError::NotABackup(path.into()));
    } else if !FIRST_LINE.starts_with(&backup) {
        return Err(BackupError::Newer(path.into()));
    }
    file.read_to_end(&mut backup).map_err(unreadable)?;
    Ok(Contents::read(&backup)?)
}
