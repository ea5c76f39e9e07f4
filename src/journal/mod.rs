//! Stores rounds, scores, settings, puzzle progress and seats, and merges what other tabs and
//! devices have stored. It does not know what is on the screen, and it plays no moves.
//!
//! Each tab or window has a [`Journal`] of its own. What one changes reaches the others as
//! [`Entry`]s through a [`Store`], and entries merge to the same result in any order.
//! `docs/formats.md` describes the stored form.

mod clock;
mod entry;
mod entry_set;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod import;
pub mod keys;
mod page;
mod players;
mod practice;
mod record;
mod rooms;
mod rounds;
mod score;
mod scoring;
mod settings;
mod state;
mod storage;
mod store;
#[cfg(test)]
pub mod tests;
mod trail;
mod values;
mod version_1;

pub use self::clock::{Clock, date_of_day};
pub use self::entry::Entry;
pub use self::export::{EXPORT_NAME, ImportError, MAX_IMPORT};
pub use self::import::Imported;
pub use self::keys::Key;
pub use self::players::{Player, Players};
pub use self::practice::Practice;
pub use self::record::{Origin, Record};
pub use self::score::{Finish, Score};
pub use self::settings::{Setting, Settings};
pub use self::state::Journal;
pub use self::storage::Trouble;
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::storage::{OldSave, Storage};
pub use self::store::{Found, Store};
pub use self::trail::Trail;
pub use self::values::{
    FirstMove, Motion, SavedReview, SavedRoom, SavedSeat, Slot, SlotRound, Source, Task, Theme,
};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    clock::{SystemClock, timestamp},
    folder::Folder,
};
