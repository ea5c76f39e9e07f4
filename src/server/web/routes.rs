//! The routes, and the headers of every response.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::time::timeout;

use super::site;
use crate::server::socket::Socket;
use crate::server::{Server, connection, metrics};

/// Most messages fit. The library's default is 128 KiB for each connection.
const READ_BUFFER: usize = 256;
/// More than the longest message, which is the standings of a full party. It is only a limit, and
/// takes no memory.
const MAX_WRITE_BUFFER: usize = 64 * 1024;
const HEALTH_TIMEOUT: Duration = Duration::from_secs(2);

pub fn for_players(files: Router, server: Arc<Server>) -> Router {
    // Tells the page that its own host has rooms. A static host has a file here that says not.
    let has_rooms = ([(header::CONTENT_TYPE, "application/json")], r#"{"server":"."}"#);
    Router::new()
        .route("/rooms", get(open_socket))
        .route("/health", get(health))
        .route("/server.json", get(has_rooms))
        .fallback_service(files.layer(Extension(server.clone())))
        .layer(middleware::from_fn(add_headers))
        .with_state(server)
}

pub fn for_prometheus() -> Router {
    let answer = async || ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], metrics::as_text());
    Router::new().route("/metrics", get(answer))
}

/// Any origin may connect: there is no cookie to misuse, and a static host's page needs to.
async fn open_socket(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = server.limiter.proxies.client(peer.ip(), &headers);
    let max_message = server.limiter.limits.max_message as usize;
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_WRITE_BUFFER)
        .max_message_size(max_message)
        .max_frame_size(max_message)
        .on_upgrade(async move |socket| {
            // A task of its own frees the memory of the one that made the upgrade.
            let mut socket = Socket::new(socket, server.limiter.message_limiter());
            server.clone().limiter.spawn_socket(client, |caller| async move {
                connection::handle(&server, &caller, &mut socket).await;
            });
        })
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    match timeout(HEALTH_TIMEOUT, server.store.is_healthy()).await {
        Ok(true) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "moves cannot be stored\n"),
    }
}

async fn add_headers(request: Request, next: Next) -> Response {
    let never_changes = site::is_of_a_release(request.uri().path());
    let mut response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if never_changes && found { "public, max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
