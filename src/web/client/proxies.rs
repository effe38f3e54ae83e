//! The address of the client behind a request, which only a proxy that the host has named may vouch for.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// One address, or a range of them.
#[derive(Debug, Clone, Copy)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
        range.map(TrustedProxy).map_err(|_| "it should look like 127.0.0.1 or 172.16.0.0/12")
    }
}

pub fn is_trusted(proxies: &[TrustedProxy], address: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.0.contains(&address))
}

/// Each proxy adds to the right of `X-Forwarded-For`, so the client is the rightmost hop that is not a trusted one.
/// Anything further left is the client's own word.
pub fn client_address(proxies: &[TrustedProxy], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b',')).map(read_hop);
    let mut client = peer.to_canonical();
    while is_trusted(proxies, client)
        && let Some(Some(hop)) = hops.next()
    {
        client = hop.to_canonical();
    }
    client
}

/// Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip())).ok()
}

/// What a limit by address counts by: an IPv4 address, or an IPv6 /64, since one phone can use any address in that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientPrefix(IpAddr);

impl From<IpAddr> for ClientPrefix {
    fn from(address: IpAddr) -> ClientPrefix {
        ClientPrefix(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_rightmost_hop_that_is_not_trusted() {
        let proxies = ["127.0.0.1", "10.0.0.0/8"].map(|text| text.parse().unwrap());
        let cases: [(&str, &[&str], &str); 9] = [
            ("192.0.2.1", &["192.0.2.2"], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9", "192.0.2.2,10.1.1.1"], "192.0.2.2"),
            ("127.0.0.1", &["forged, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9, unknown"], "127.0.0.1"),
            ("127.0.0.1", &["[2001:db8::1]:443"], "2001:db8::1"),
            ("::ffff:127.0.0.1", &["::ffff:192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["10.0.0.2, 10.0.0.1"], "10.0.0.2"),
        ];
        for (peer, lines, client) in cases {
            let header = |line: &&str| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap());
            let headers = lines.iter().map(header).collect();
            assert_eq!(client_address(&proxies, peer.parse().unwrap(), &headers).to_string(), client, "{lines:?}");
        }
    }
}
