//! A place for rooms that outlasts a server, and a way to look inside it.

use std::fs;
use std::path::{Path, PathBuf};

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};
use tempfile::TempDir;

use super::{Server, serve};

/// Where release 00ef451 kept its rooms. A server takes in whatever it finds there.
pub const ROOMS: TableDefinition<&str, (u64, &[u8])> = TableDefinition::new("rooms");
const VALUES: TableDefinition<&str, &[u8]> = TableDefinition::new("values");

pub struct Backup(TempDir);

pub enum Store {
    Embedded(TempDir),
    #[cfg(feature = "nats")]
    Nats(super::nats::Cluster),
}

impl Store {
    pub fn embedded() -> Self {
        Self::Embedded(TempDir::new().unwrap())
    }

    #[cfg(feature = "nats")]
    pub fn nats(nodes: usize) -> Self {
        Self::Nats(super::nats::Cluster::start(nodes, &[]))
    }

    /// The flags that name it.
    pub fn flags(&self) -> [String; 2] {
        match self {
            Self::Embedded(folder) => ["--data".into(), folder.path().display().to_string()],
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => ["--nats".into(), cluster.urls()],
        }
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::start(serve(flags).args(self.flags()))
    }

    /// The folder that holds all of its files.
    pub fn data(&self) -> PathBuf {
        match self {
            Self::Embedded(folder) => folder.path().into(),
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => cluster.data(),
        }
    }

    /// Copies its files. The embedded store must have no server running.
    pub fn back_up(&self) -> Backup {
        let backup = TempDir::new().unwrap();
        copy_files(&self.data(), backup.path());
        Backup(backup)
    }

    /// NATS restarts under its servers. The embedded store must have no server running.
    pub fn go_back_to(&self, Backup(backup): &Backup) {
        let replace_files = || {
            fs::remove_dir_all(self.data()).unwrap();
            copy_files(backup.path(), &self.data());
        };
        match self {
            Self::Embedded(_) => replace_files(),
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => {
                cluster.stop();
                replace_files();
                cluster.start_again();
            }
        }
    }

    /// The embedded store must have no server running.
    pub fn read(&self, key: &str) -> Option<String> {
        self.entry(key).map(|(_, text)| text)
    }

    /// A value after its stamp. The embedded store must have no server running.
    pub fn entry(&self, key: &str) -> Option<(u64, String)> {
        let (stamp, bytes) = match self {
            Self::Embedded(folder) => {
                let database = Database::open(folder.path().join("rooms.redb")).unwrap();
                let reading = database.begin_read().unwrap();
                let written = reading.open_table(ROOMS).ok().and_then(|it| {
                    it.get(key).unwrap().map(|row| (row.value().0, row.value().1.to_vec()))
                });
                written.or_else(|| {
                    let values = reading.open_table(VALUES).ok()?;
                    values.get(key).unwrap().map(|seal| unseal(key, seal.value()))
                })?
            }
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => {
                let entry = cluster.with_bucket(async |it| it.entry(key).await.unwrap())?;
                (entry.revision, entry.value.into())
            }
        };
        Some((stamp, String::from_utf8(bytes).unwrap()))
    }

    /// The embedded store must have no server running.
    pub fn write(&self, code: &str, text: &str) {
        match self {
            Self::Embedded(folder) => {
                let database = Database::open(folder.path().join("rooms.redb")).unwrap();
                let writing = database.begin_write().unwrap();
                writing.open_table(ROOMS).unwrap().insert(code, (1, text.as_bytes())).unwrap();
                writing.commit().unwrap();
            }
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => {
                cluster.with_bucket(async |it| it.put(code, text.to_owned().into()).await.unwrap());
            }
        }
    }
}

/// As `docs/stores.md` describes a seal.
fn unseal(key: &str, seal: &[u8]) -> (u64, Vec<u8>) {
    let (checked, checksum) = seal.split_last_chunk().unwrap();
    assert_eq!(crc32fast::hash(checked), u32::from_le_bytes(*checksum));
    let stamp = u64::from_le_bytes(checked[4..12].try_into().unwrap());
    (stamp, checked[17..].strip_prefix(key.as_bytes()).unwrap().into())
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        // NATS may remove a file meanwhile.
        if from.is_dir() {
            copy_files(&from, &to);
        } else if from.is_file() && fs::copy(&from, to).is_err() {
            assert!(!from.exists());
        }
    }
}
