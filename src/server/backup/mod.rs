//! The commands `backup` and `restore`. See `docs/stores.md`.

mod commands;
mod format;
#[cfg(unix)]
pub mod handover;

pub use self::commands::{BackupArguments, back_up, restore};
