//! Accepts TCP connections and speaks HTTP on them, in a bounded amount of memory each.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use super::stall::DropsWhenStalled;
use crate::server::Server;
use crate::server::limits::Caller;

/// The largest head of a request, and the most that is queued of a response. The library's default
/// is 400 KB, and one address may have thousands of connections.
pub const BUFFER: usize = 16 * 1024;

/// Never returns. Once the server is stopping it accepts nothing more.
pub async fn serve(listener: TcpListener, routes: Router, server: Arc<Server>) {
    while let Some(accepted) = server.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => server.limiter.spawn_http(peer.ip(), |caller| {
                answer(stream, peer, routes.clone(), server.clone(), caller)
            }),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept connections just now");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
    drop(listener);
    std::future::pending().await
}

/// Ends when the connection closes or becomes a WebSocket.
async fn answer(
    stream: TcpStream,
    peer: SocketAddr,
    routes: Router,
    server: Arc<Server>,
    _caller: Caller,
) {
    let _shutdown_waits = server.connections.token();
    // A move must not wait for more to send with it.
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<Incoming>| {
        server.limiter.proxies.warn_if_unnamed(peer.ip(), request.headers());
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let stream = TokioIo::new(DropsWhenStalled::new(stream));
    let connection = http1::Builder::new().max_buf_size(BUFFER).serve_connection(stream, service);
    let mut connection = pin!(connection.with_upgrades());
    // An error is the client's, and ends only its own connection.
    if server.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
