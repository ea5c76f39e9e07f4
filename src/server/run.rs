//! Starts the server, and stops it on a signal.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use super::{Arguments, Limiter, Rooms, Server, StartError, address, parts, store, web};

/// How long a server that is stopping waits for its connections to close.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// Serves until the process is asked to stop.
pub fn run(arguments: Arguments) -> Result<(), StartError> {
    start_logging();
    // A move takes microseconds, which is less than handing it to another thread would. Files and
    // the disk have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(serve(arguments))
}

async fn serve(arguments: Arguments) -> Result<(), StartError> {
    let Arguments { listen, site, data, nats, metrics, limits } = arguments;
    let site = web::site::router(site)?;
    let listener = address::listen_on(listen, "--listen")?;
    let metrics = metrics.map(|address| address::listen_on(address, "--metrics")).transpose()?;
    let store: Box<dyn store::Store> = match nats {
        None => Box::new(store::Disk::open(data)?),
        #[cfg(feature = "nats")]
        Some(urls) => Box::new(store::Nats::connect(&urls).await.map_err(StartError::Nats)?),
        #[cfg(not(feature = "nats"))]
        Some(_) => Err(StartError::Nats("this build lacks it; build with --features nats".into()))?,
    };
    let store = Arc::new(store::Measured::new(store));
    let stop_signal = stop_signal()?;
    let server = Arc::new(Server {
        rooms: Rooms::new(store.clone()),
        store,
        limiter: Limiter::new(limits, raise_open_files()),
        stopping: Default::default(),
        connections: Default::default(),
    });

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

/// Each connection is an open file, and the usual soft limit is 1,024. Returns the new limit.
fn raise_open_files() -> u64 {
    rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot raise the limit on open files");
        1024
    })
}

/// `RUST_LOG` is a level for our own messages. The libraries stay silent at every level, because
/// theirs quote the messages on the wire, secrets included.
fn start_logging() {
    let chosen = env::var("RUST_LOG").ok().filter(|level| !level.is_empty());
    let level = chosen.and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::INFO);
    let layer = fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // A program that calls this library may have a log already.
    let _ = tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(layer).with(ours),
    );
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
