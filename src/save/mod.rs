//! Keeping the session between starts without ever destroying what is already stored.

#[cfg(not(target_arch = "wasm32"))]
pub mod file;
pub mod format;

use std::io;

use format::Unreadable;

use crate::session::Session;

/// The largest save that is read, in bytes.
pub const MAX_SIZE: usize = 1 << 20;

/// Where the save lives: a file, or the browser's storage.
pub trait Storage {
    /// The save, if there is one. Reading may stop once past [`MAX_SIZE`].
    fn read(&self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the save whole, or fails and leaves it as it was.
    fn write(&self, json: &str) -> io::Result<()>;

    /// Moves the save to a name that is not in use, and returns that name.
    fn set_aside(&self) -> io::Result<String>;
}

/// What the player is told when saving does not go as usual.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("The save was {0}, so this is a fresh start. It is kept as {1}.")]
    SetAside(&'static str, String),
    #[error("The save is from a newer version, so this game is not saving.")]
    Newer,
    #[error("Not saving: {0}. You can play on.")]
    Failed(&'static str),
}

impl Trouble {
    /// After trouble in opening, whether writing would replace something that must be kept.
    pub fn forbids_saving(&self) -> bool {
        !matches!(self, Self::SetAside(..))
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        Self::Failed(match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => "the storage is full",
            PermissionDenied | ReadOnlyFilesystem => "the storage is blocked or read-only",
            _ => "the storage cannot be used",
        })
    }
}

/// The saved session, or a fresh one on a first start.
pub fn open(storage: &impl Storage) -> Result<Session, Trouble> {
    match storage.read()?.as_deref().map(format::read) {
        None => Ok(Session::default()),
        Some(Ok(session)) => Ok(session),
        Some(Err(Unreadable::Newer)) => Err(Trouble::Newer),
        Some(Err(Unreadable::Bad(cause))) => Err(Trouble::SetAside(cause, storage.set_aside()?)),
    }
}

/// Saves, unless a newer release has done so meanwhile, from another window or tab.
pub fn store(storage: &impl Storage, json: &str) -> Result<(), Trouble> {
    if storage.read()?.is_some_and(|bytes| format::is_newer(&bytes)) {
        return Err(Trouble::Newer);
    }
    Ok(storage.write(json)?)
}

#[cfg(test)]
mod tests;
