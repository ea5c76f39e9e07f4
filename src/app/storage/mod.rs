//! The journal as a resource, saving it, the settings that it holds, and the files that a page
//! downloads.

mod downloads;
mod journal;
mod language;
mod notify;
mod saving;
mod settings;
mod transfer;

use bevy::prelude::*;

pub use self::downloads::{AwaitFile, Downloads, File, RetryDownloads};
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::downloads::{DownloadChanged, DownloadState};
pub use self::journal::{Bookmarks, Journal, RoundsChanged};
pub use self::language::{
    ChooseLanguage, FetchLanguage, FetchNames, LanguageArrived, SystemLanguages,
};
pub use self::notify::Notify;
pub use self::saving::{CatchUp, ReadStorage, Save, SaveFinished, SaveTrouble};
pub use self::settings::{ChangeSetting, CurrentSettings, Preferences};
pub use self::transfer::{Export, Import, WriteExport};

/// Needs the [`Journal`] resource.
pub fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, language::plugin, saving::plugin, transfer::plugin))
        .add_plugins(downloads::plugin);
}
