//! Which client a connection is from, and what each client may use.

mod client_ip;
mod counts;
mod guesses;
mod limiter;
mod proxies;
pub mod refusals;
mod waiting;

pub use self::client_ip::ClientIp;
pub use self::limiter::{Limiter, Permit};
pub use self::waiting::Caller;
