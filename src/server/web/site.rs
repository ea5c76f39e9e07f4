//! Finds the web build, and serves its files.

use std::env;
use std::path::PathBuf;

use axum::http::StatusCode;
use axum::routing::get_service;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use super::folder::Folder;
use super::{listener, preview};
use crate::server::StartError;
use crate::text::escape;

const NO_SITE: &str = "This server has rooms, but no web build to show. \
    Build one with scripts/web, then start the server with --site dist.\n";

/// Serves the chosen folder, or else the first default one that holds a web build.
pub fn router(chosen: Option<PathBuf>) -> Result<Router, StartError> {
    let folder = match chosen {
        Some(path) => Some(Folder::at(&path).map_err(|why| StartError::Site(path, why))?),
        None => default_folders().find_map(|path| Folder::at(&path).ok()),
    };
    let Some(folder) = folder else {
        tracing::warn!("there is no web build in dist, so serving only rooms");
        return Ok(Router::new().fallback((StatusCode::NOT_FOUND, NO_SITE)));
    };
    tracing::info!("serving the web build in {}", escape(folder.path().display()));
    let files = ServeDir::with_backend(folder.path(), folder.clone())
        .with_buf_chunk_size(listener::BUFFER)
        .precompressed_br()
        .precompressed_gzip()
        .redirect_to_trailing_slash(false);
    // A page that is changed for each request cannot come from its compressed twins.
    let page = get_service(files.clone())
        .route_layer(middleware::from_fn_with_state(folder, preview::complete_address))
        .route_layer(CompressionLayer::new());
    Ok(Router::new().route("/", page.clone()).route("/index.html", page).fallback_service(files))
}

/// Where a package puts it, as seen from the program, and then where `scripts/web` does.
fn default_folders() -> impl Iterator<Item = PathBuf> {
    let program = env::current_exe().unwrap_or_default();
    let packaged = ["../share/tic-tac-toe/site", "site"].map(|it| Some(program.parent()?.join(it)));
    packaged.into_iter().flatten().chain(["dist".into()])
}

/// Whether a path is inside `release-HASH/`, which is named for its contents.
pub fn is_of_a_release(path: &str) -> bool {
    let hash = path.strip_prefix("/release-").and_then(|rest| rest.split_once('/'));
    hash.is_some_and(|(hash, _)| !hash.is_empty() && hash.bytes().all(|it| it.is_ascii_hexdigit()))
}
