//! Gives the page's preview picture a whole address, because chat apps do not resolve a relative
//! one. The build cannot know where it will be served, so the address comes from each request.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

use super::folder::Folder;
use crate::server::Server;

/// The tag as `web/index.html` has it. A build that was told its address has a whole one there.
const RELATIVE_TAG: &str = r#"<meta property="og:image" content="preview.png" />"#;
/// The longest name that DNS allows, a colon and a port.
const MAX_HOST_LENGTH: usize = 253 + 6;

/// Answers a request for the page. If its host is odd, or the page has no relative address, the
/// file is served unchanged.
pub async fn complete_address(
    State(folder): State<Folder>,
    Extension(server): Extension<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let is_from_proxy = server.limiter.proxies.trusts(peer.ip());
    // The page is read each time, since a new release may have been put in the folder.
    if let Some(origin) = origin(request.headers(), is_from_proxy)
        && let Ok(page) = folder.read_page().await
        && page.contains(RELATIVE_TAG)
    {
        let whole_tag = RELATIVE_TAG.replace("preview.png", &format!("{origin}/preview.png"));
        return respond(page.replace(RELATIVE_TAG, &whole_tag), request.headers());
    }
    next.run(request).await
}

/// Where the client asked for the page, such as `https://rooms.example`.
fn origin(headers: &HeaderMap, is_from_proxy: bool) -> Option<String> {
    // The trusted proxy wrote the last item. Any before it may be the client's own claim.
    let forwarded = |name| if is_from_proxy { items(headers, name).last() } else { None };
    let host = match forwarded("x-forwarded-host") {
        Some(host) => host,
        None => headers.get(header::HOST)?.to_str().ok()?,
    };
    let scheme = match forwarded("x-forwarded-proto") {
        Some(scheme) if scheme.eq_ignore_ascii_case("https") => "https",
        _ => "http",
    };
    is_plain(host).then(|| format!("{scheme}://{host}"))
}

/// A client can claim any host, so it must be made of characters that mean nothing in HTML, and
/// that cannot add a user, a path or a query to the address.
fn is_plain(host: &str) -> bool {
    (1..=MAX_HOST_LENGTH).contains(&host.len())
        && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:[]".contains(it))
}

/// A cache must revalidate the page, and the entity tag is a hash of the page with its address.
/// So a copy that was made for one client's claims is never confirmed for another client.
fn respond(page: String, headers: &HeaderMap) -> Response {
    let hash: String = Sha256::digest(&page).iter().map(|byte| format!("{byte:02x}")).collect();
    let quoted_hash = format!("\"{hash}\"");
    // The tag is weak because the compressed page and the plain one share it.
    let etag = [(header::ETAG, format!("W/{quoted_hash}"))];
    if items(headers, "if-none-match").any(|tag| tag.trim_start_matches("W/") == quoted_hash) {
        return (StatusCode::NOT_MODIFIED, etag).into_response();
    }
    (etag, [(header::CONTENT_TYPE, "text/html")], page).into_response()
}

/// The items of a header that is a list with commas, and that may be repeated.
fn items<'a>(headers: &'a HeaderMap, name: &'static str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(name).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
