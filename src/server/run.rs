//! Starts the server, and stops it on a signal.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tracing::level_filters::LevelFilter;

use super::store::Store;
use super::{
    Arguments, Limiter, Parties, Rooms, Server, StartError, address, expiry, logging, parts, store,
    web,
};

/// How long a server that is stopping waits for its connections to close.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// Serves until the process is asked to stop.
pub fn run(arguments: Arguments) -> Result<(), StartError> {
    logging::start(LevelFilter::INFO);
    // A move takes microseconds, which is less than handing it to another thread would. Files and
    // the disk have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(serve(arguments))
}

async fn serve(arguments: Arguments) -> Result<(), StartError> {
    let Arguments { listen, site, place, metrics, limits } = arguments;
    let site = web::site::router(site)?;
    let listener = address::listen_on(listen, "--listen")?;
    let metrics = metrics.map(|address| address::listen_on(address, "--metrics")).transpose()?;
    let store = Arc::new(store::Measured::new(place.open().await?));
    #[cfg(unix)]
    if let Some(folder) = place.folder()? {
        super::backup::handover::offer(&folder, store.clone());
    }
    let stop_signal = stop_signal()?;
    parts::spawn("the removal of old rooms", expiry::remove_periodically(store.clone()));
    let rooms = Rooms::new(store.clone());
    let server = Arc::new(Server {
        parties: Parties::new(store.clone(), rooms.clone()),
        rooms,
        store,
        limiter: Limiter::new(limits, raise_open_files()),
        stopping: Default::default(),
        connections: Default::default(),
    });
    parts::spawn("following the other servers", follow_other_servers(server.clone()));

    if let Some(listener) = metrics {
        tracing::info!("serving metrics at http://{}/metrics", listener.local_addr()?);
        let routes = web::routes::for_prometheus();
        parts::spawn("serving metrics", web::serve(listener, routes, server.clone()));
    }
    // A closed standard output is no reason to stop.
    let _ = writeln!(io::stdout(), "{}", address::startup_message(listener.local_addr()?));
    let routes = web::routes::for_players(site, server.clone());
    parts::spawn("accepting connections", web::serve(listener, routes, server.clone()));
    let result = tokio::select! {
        () = stop_signal => Ok(()),
        why = parts::failure() => Err(StartError::Part(why)),
    };

    tracing::info!("stopping");
    server.stopping.cancel();
    server.connections.close();
    let _ = timeout(SHUTDOWN_TIMEOUT, server.connections.wait()).await;
    result
}

async fn follow_other_servers(server: Arc<Server>) {
    while let Some(change) = server.store.next_change().await {
        server.rooms.on_remote_change(&change);
        server.parties.on_remote_change(&change);
    }
}

/// Each connection is an open file, and the usual soft limit is 1,024. Returns the new limit.
fn raise_open_files() -> u64 {
    rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot raise the limit on open files");
        1024
    })
}

/// Listens from the moment it is called, so that no signal is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
