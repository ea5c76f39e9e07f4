//! The `serve` command: the web build over HTTP, and rooms over WebSocket. See `docs/server.md`.
//!
//! An order travels one way: `line` reads it, `conversation` hands it to `rooms`, `store` keeps
//! the result, and only then does every connection in the room see it.

mod address;
mod arguments;
mod conversation;
mod limits;
mod line;
mod process;
mod rooms;
mod store;
mod web;

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::arguments::Arguments;
use self::{limits::Gate, rooms::Rooms, web::Site};

/// How long a server that is stopping waits for its connections to close.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum CannotStart {
    #[error("{0} is in use; stop what is using it, or choose another port with --listen")]
    PortInUse(SocketAddr),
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
    #[error("the server cannot start: {0}")]
    System(#[from] io::Error),
}

/// What every connection shares.
struct Server {
    rooms: Arc<Rooms>,
    gate: Gate,
    stopping: CancellationToken,
    conversations: TaskTracker,
}

/// Serves until the process is asked to stop.
pub fn run(arguments: Arguments) -> Result<(), CannotStart> {
    process::start_logging();
    process::allow_many_sockets();
    // A move takes microseconds, which is less than handing it to another thread would. Files and
    // the disk have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(serve(arguments))
}

async fn serve(arguments: Arguments) -> Result<(), CannotStart> {
    let Arguments { listen, site, data, nats, limits } = arguments;
    let site = Site::find(site)?;
    let listener = address::listen_on(listen)?;
    let store = store::open(data, nats).await?;
    let stop_signal = process::stop_signal()?;
    let server = Arc::new(Server {
        rooms: Rooms::open(store),
        gate: Gate::new(limits),
        stopping: CancellationToken::new(),
        conversations: TaskTracker::new(),
    });

    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(io::stdout(), "{}", address::directions(listener.local_addr()?));
    let web = tokio::spawn(web::serve(listener, site, server.clone()));
    stop_signal.await;

    tracing::info!("stopping");
    server.stopping.cancel();
    server.conversations.close();
    let _ = timeout(GRACE, async { tokio::join!(web, server.conversations.wait()) }).await;
    Ok(())
}

/// What these locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
