//! What the server answers over HTTP.

mod folder;
mod listener;
mod preview;
pub mod routes;
pub mod site;
mod stall;

pub use listener::serve;
