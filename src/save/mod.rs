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

    /// Whether something beside the save has this name.
    fn has(&self, name: &str) -> bool;

    fn rename(&self, name: &str) -> io::Result<()>;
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
        Some(Err(Unreadable::Bad(cause))) => Err(Trouble::SetAside(cause, set_aside(storage)?)),
    }
}

fn set_aside(storage: &impl Storage) -> io::Result<String> {
    let mut names = (1_u32..).map(|number| format!("save.bad-{number}.json"));
    let name = names.find(|name| !storage.has(name)).unwrap_or_default();
    storage.rename(&name)?;
    Ok(name)
}

pub struct Saver<S> {
    storage: S,
    failing: bool,
}

impl<S: Storage> Saver<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, failing: false }
    }

    /// Every save is tried, but only the first of a run of failures is worth a notice.
    pub fn store(&mut self, json: &str) -> Option<Trouble> {
        let trouble = self.write(json).err();
        let told = std::mem::replace(&mut self.failing, trouble.is_some());
        trouble.filter(|_| !told)
    }

    fn write(&self, json: &str) -> Result<(), Trouble> {
        // A newer release may have saved meanwhile, from another window or tab.
        if self.storage.read()?.is_some_and(|bytes| format::is_newer(&bytes)) {
            return Err(Trouble::Newer);
        }
        Ok(self.storage.write(json)?)
    }
}

#[cfg(test)]
mod tests;
