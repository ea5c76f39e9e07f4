//! Finds the client's address behind the proxies that were named.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;
use ipnet::IpNet;

use super::ClientIp;

const FORWARDING_HEADERS: [&str; 3] = ["x-forwarded-for", "forwarded", "x-real-ip"];

pub struct Proxies {
    trusted: Vec<IpNet>,
    /// Any client can send these headers, so more warnings would let it fill the log.
    warned_of_unnamed: Once,
    warned_of_no_header: Once,
}

impl Proxies {
    pub fn new(trusted: Vec<IpNet>) -> Self {
        Self { trusted, warned_of_unnamed: Once::new(), warned_of_no_header: Once::new() }
    }

    pub fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted.iter().any(|range| range.contains(&ip.to_canonical()))
    }

    /// Each proxy appends the address that called it. Whatever comes before the last one that a
    /// trusted proxy wrote is the client's own claim.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> ClientIp {
        if self.trusts(peer) && !headers.contains_key("x-forwarded-for") {
            self.warned_of_no_header.call_once(|| {
                tracing::warn!(
                    "a player came from the trusted proxy {peer} with no X-Forwarded-For header; \
                     all who do so share one address's limits"
                );
            });
        }
        let values = headers.get_all("x-forwarded-for").iter();
        let mut hops = values.flat_map(|value| value.as_bytes().split(|&byte| byte == b',')).rev();
        let mut client = peer;
        while self.trusts(client)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            client = hop;
        }
        client.into()
    }

    pub fn warn_if_unnamed(&self, peer: IpAddr, headers: &HeaderMap) {
        if FORWARDING_HEADERS.iter().any(|&name| headers.contains_key(name)) && !self.trusts(peer) {
            let peer = peer.to_canonical();
            self.warned_of_unnamed.call_once(|| {
                tracing::warn!(
                    "{peer} forwards requests for others, who all share its limits. \
                     If it is your proxy, start the server with --trusted-proxy {peer}"
                );
            });
        }
    }
}

/// Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
