//! The flags of `serve`.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::value_parser;
use ipnet::IpNet;

use super::address;
use super::store::Place;

#[derive(clap::Args)]
pub struct Arguments {
    /// A port, or an address and a port. 0.0.0.0:8080 lets other devices in; port 0 picks one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080",
          value_parser = address::parse)]
    pub(super) listen: SocketAddr,
    /// The web build to serve [default: the one installed with the program, or else dist]
    #[arg(long, value_name = "DIR")]
    pub(super) site: Option<PathBuf>,
    #[command(flatten)]
    pub(super) place: Place,
    /// Serve /metrics for Prometheus at this port, or address and port
    #[arg(long, value_name = "ADDRESS", value_parser = address::parse)]
    pub(super) metrics: Option<SocketAddr>,
    #[command(flatten)]
    pub(super) limits: Limits,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The largest message from a client
    #[arg(long, value_name = "BYTES", default_value_t = 1024,
          value_parser = value_parser!(u32).range(256..=1 << 20))]
    pub max_message: u32,
    /// Messages a second on one connection; three seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "20")]
    pub max_rate: NonZeroU32,
    /// New rooms an hour from one address
    #[arg(long, value_name = "N", default_value = "3000")]
    pub max_rooms: NonZeroU32,
    /// Players and watchers connected from one address [default: 2500]
    #[arg(long, value_name = "N")]
    pub max_connections: Option<NonZeroU32>,
    /// Watchers in one room
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub max_watchers: usize,
    /// Wrong short codes for parties, an hour from one address
    #[arg(long, value_name = "N", default_value = "1000")]
    pub max_guesses: NonZeroU32,
    /// A proxy whose X-Forwarded-For names the client: an address, or a range such as 10.0.0.0/8.
    /// May be repeated, or a list with commas
    #[arg(long, value_name = "RANGE", value_parser = address::parse_ranges)]
    pub trusted_proxy: Vec<Vec<IpNet>>,
}
