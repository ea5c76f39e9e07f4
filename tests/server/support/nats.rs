//! The real `nats-server`, alone or as a cluster.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::Command,
    sync::Mutex,
};

use async_nats::jetstream::{self, kv};
use tempfile::TempDir;

use super::{Process, eventually, free_port};

const CONFIGURATION: &str = include_str!("../../../assets/package/nats.conf");

pub struct Cluster {
    /// By name, which is their index. `None` once killed.
    nodes: Mutex<Vec<Option<Process>>>,
    pub addresses: Vec<String>,
    routes: Vec<String>,
    flags: Vec<String>,
    folder: TempDir,
}

impl Cluster {
    pub fn start(count: usize, flags: &[&str]) -> Self {
        // The nodes must know each other's ports before they start, and keep them when restarted.
        let address = |_| format!("127.0.0.1:{}", free_port());
        let cluster = Self {
            nodes: Mutex::default(),
            addresses: (0..count).map(address).collect(),
            routes: (0..count).map(|index| format!("nats://{}", address(index))).collect(),
            flags: flags.iter().map(|&flag| flag.into()).collect(),
            folder: TempDir::new().unwrap(),
        };
        cluster.start_again();
        cluster
    }

    /// Holds what every node has stored.
    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn stop(&self) {
        self.nodes.lock().unwrap().clear();
    }

    /// Starts every node on the port that it had.
    pub fn start_again(&self) {
        let count = self.addresses.len();
        self.stop();
        *self.nodes.lock().unwrap() =
            (0..count).map(|index| Some(self.start_node(index))).collect();
        let log = |index| fs::read_to_string(self.log(index)).unwrap();
        eventually(|| {
            assert!(
                !log(0).contains("sync_interval"),
                "these tests need nats-server 2.10 or later"
            );
            (0..count).all(|index| log(index).contains("Server is ready"))
        });
        if count > 1 {
            eventually(|| (0..count).any(|index| log(index).contains("metadata leader")));
        }
    }

    /// With the configuration that is shipped, changed only in its folder.
    fn start_node(&self, index: usize) -> Process {
        let data = self.data().join(index.to_string());
        let configuration = self.folder.path().join(format!("{index}.conf"));
        assert!(CONFIGURATION.contains(r#""/var/lib/nats""#));
        let text = CONFIGURATION.replace(r#""/var/lib/nats""#, &format!("'{}'", data.display()));
        fs::write(&configuration, text).unwrap();

        let port = self.addresses[index].rsplit_once(':').unwrap().1;
        let mut command = Command::new("nats-server");
        command.arg("--config").arg(configuration).args(["--port", port]).args(&self.flags);
        command.args(["--name", &index.to_string()]);
        if self.routes.len() > 1 {
            command.args(["--cluster_name", "tests", "--cluster", &self.routes[index]]);
            command.args(["--routes", &self.routes.join(",")]);
        }
        let child = command.stderr(File::create(self.log(index)).unwrap()).spawn();
        Process(child.expect("these tests need nats-server on the PATH"))
    }

    fn log(&self, index: usize) -> PathBuf {
        self.folder.path().join(format!("{index}.log"))
    }

    pub fn urls(&self) -> String {
        self.addresses.join(",")
    }

    /// The node that takes the writes.
    pub fn leader(&self) -> usize {
        let info = self.with_bucket(async |bucket| bucket.stream.get_info().await.unwrap());
        info.cluster.unwrap().leader.unwrap().parse().unwrap()
    }

    pub fn kill(&self, node: usize) {
        self.nodes.lock().unwrap()[node] = None;
    }

    pub fn with_bucket<T>(&self, work: impl AsyncFnOnce(kv::Store) -> T) -> T {
        self.with_jetstream(async |it| work(it.get_key_value("tic-tac-toe").await.unwrap()).await)
    }

    pub fn with_jetstream<T>(&self, work: impl AsyncFnOnce(jetstream::Context) -> T) -> T {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            work(jetstream::new(async_nats::connect(&self.addresses).await.unwrap())).await
        })
    }
}
