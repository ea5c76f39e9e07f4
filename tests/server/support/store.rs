//! A place for rooms that outlasts a server, and a way to look inside it.

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};
use tempfile::TempDir;

use super::{Server, serve};

const ROOMS: TableDefinition<&str, (u64, &[u8])> = TableDefinition::new("rooms");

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

    pub fn serve(&self, flags: &[&str]) -> Server {
        let mut command = serve(flags);
        Server::start(match self {
            Self::Embedded(folder) => command.arg("--data").arg(folder.path()),
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => command.args(["--nats", &cluster.urls()]),
        })
    }

    /// The embedded store must have no server running.
    pub fn read(&self, code: &str) -> Option<String> {
        let bytes = match self {
            Self::Embedded(folder) => {
                let database = Database::open(folder.path().join("rooms.redb")).unwrap();
                let rooms = database.begin_read().unwrap().open_table(ROOMS).unwrap();
                rooms.get(code).unwrap().map(|row| row.value().1.to_vec())
            }
            #[cfg(feature = "nats")]
            Self::Nats(cluster) => {
                cluster.with_bucket(async |it| it.get(code).await.unwrap().map(Vec::from))
            }
        };
        bytes.map(|bytes| String::from_utf8(bytes).unwrap())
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
