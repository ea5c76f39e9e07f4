//! The embedded store: one redb file in the data folder. See `docs/stores.md`.

mod backend;
mod batches;
mod fault;
mod folder;
mod opening;
mod pages;
mod store;
mod unsealed;
mod values;
mod writer;

pub use self::folder::Folder;
pub use self::store::Disk;
