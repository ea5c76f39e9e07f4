//! Where the server listens, and how people get there.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};

use super::StartError;
use crate::text::escape;

const DEFAULT_PORT: u16 = 8080;
/// Everybody reconnects at once after a restart.
const BACKLOG: u32 = 4096;

/// Reads `8080`, `:8080` (every interface), `localhost:8080`, `[::1]:8080`, or a host alone.
pub fn parse(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().trim_start_matches("http://").trim_end_matches('/');
    if let Ok(ip) = text.trim_matches(['[', ']']).parse() {
        return Ok(SocketAddr::new(ip, DEFAULT_PORT));
    }
    let (host, port) = match text.rsplit_once(':') {
        Some(("", port)) => ("0.0.0.0", Some(port)),
        Some((host, port)) => (host.trim_matches(['[', ']']), Some(port)),
        None if text.bytes().all(|it| it.is_ascii_digit()) => ("127.0.0.1", Some(text)),
        None => (text, None),
    };
    let port = port.map_or(Ok(DEFAULT_PORT), str::parse);
    let port = port.map_err(|_| "a port is a number from 0 to 65535")?;
    let found = (host, port).to_socket_addrs().into_iter().flatten();
    (found.min_by_key(SocketAddr::is_ipv6))
        .ok_or_else(|| format!("\"{}\" is not an address; try 127.0.0.1:{port}", escape(host)))
}

/// Reads a list, with commas or spaces, of addresses and of ranges such as `10.0.0.0/8`.
pub fn parse_ranges(text: &str) -> Result<Vec<IpNet>, String> {
    let items = text.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty());
    let ranges: Option<Vec<_>> = items.map(parse_range).collect();
    (ranges.filter(|ranges| !ranges.is_empty()))
        .ok_or("a proxy is an IP address, or a range such as 10.0.0.0/8 or fd00::/8".into())
}

/// An IPv4 range in IPv6's notation becomes an IPv4 range, as the peers' addresses do.
fn parse_range(text: &str) -> Option<IpNet> {
    let text = text.replace(['[', ']'], "");
    let range: IpNet = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).ok()?;
    match (range.addr(), range.addr().to_canonical()) {
        (IpAddr::V6(_), ip @ IpAddr::V4(_)) => {
            IpNet::new(ip, range.prefix_len().checked_sub(96)?).ok()
        }
        _ => Some(range),
    }
}

/// `flag` is the one that chose the address.
pub fn listen_on(address: SocketAddr, flag: &'static str) -> Result<TcpListener, StartError> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restarted server have its port back. On Windows it would let anybody have it.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => StartError::PortInUse(address, flag),
        _ => StartError::Listen(address, error),
    })
}

/// The first line is a URL and nothing else, for programs to read.
pub fn startup_message(address: SocketAddr) -> String {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, address.port()));
    let here = url(match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => return url(ip),
    });
    match lan_address() {
        Ok(ip) => format!("{here}\nTo invite others on your network, play at {}", url(ip)),
        Err(_) => format!("{here}\nTo invite others, play at this computer's network address."),
    }
}

/// Connecting a UDP socket sends nothing, but makes the system choose the interface it would use.
fn lan_address() -> io::Result<IpAddr> {
    const RESERVED_FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((RESERVED_FOR_EXAMPLES, 9))?;
    Ok(socket.local_addr()?.ip())
}
