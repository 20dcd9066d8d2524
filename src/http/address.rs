//! Where a request comes from, for the limits on callers with no token.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;

use super::input::context;

/// The nearest hop that is not a trusted proxy. Anything further off is that hop's own claim.
pub fn client_address(request: &HttpRequest) -> Option<IpAddr> {
    let trusted = &context(request).trusted_proxies;
    let lines: Vec<_> = request
        .headers()
        .get_all(X_FORWARDED_FOR)
        .map(|it| String::from_utf8_lossy(it.as_bytes()))
        .collect();
    let mut hops = lines.iter().flat_map(|line| line.split(',')).rev().map_while(read_hop);
    let mut client = request.peer_addr()?.ip().to_canonical();
    while trusted.iter().any(|range| range.contains(&client))
        && let Some(hop) = hops.next()
    {
        client = hop.to_canonical();
    }
    Some(match client {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}

fn read_hop(hop: &str) -> Option<IpAddr> {
    hop.trim().parse().or_else(|_| hop.trim().parse::<SocketAddr>().map(|it| it.ip())).ok()
}
