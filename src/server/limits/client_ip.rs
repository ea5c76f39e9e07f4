//! What the limits count as one address.

use std::net::{IpAddr, Ipv6Addr};

/// An IPv4 address, or an IPv6 /56, since one household is commonly given that many addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientIp(IpAddr);

impl From<IpAddr> for ClientIp {
    fn from(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() & !(u128::MAX >> 56)).into()),
            ip => Self(ip),
        }
    }
}
