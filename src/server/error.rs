//! Why the server cannot start, or cannot go on.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{0} is in use; stop what is using it, or choose another port with {1}")]
    PortInUse(SocketAddr, &'static str),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("{} holds no web build ({}); scripts/web makes one in dist", .0.display(), .1)]
    Site(PathBuf, io::Error),
    #[error("this system names no data folder; choose one with --data")]
    NoDataFolder,
    #[error("another server is using {}; stop it, or choose another folder with --data", .0.display())]
    DataInUse(PathBuf),
    #[error("cannot keep rooms in {}: {}; choose another folder with --data", .0.display(), .1)]
    Data(PathBuf, String),
    #[error("cannot use NATS: {0}")]
    Nats(String),
    #[error("{0}")]
    Part(String),
    #[error("the server cannot start: {0}")]
    System(#[from] io::Error),
}
