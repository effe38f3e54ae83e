//! The addresses at which phones could reach this server, best first.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};

use crate::catalogue::{Catalogue, t};

/// An `http` or `https` URL with no slash at its end.
#[derive(Debug, Clone)]
pub struct PublicUrl {
    url: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "it should look like https://example.org or https://example.org/stratego";
        let uri: Uri = text.parse().map_err(|_| FORM)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
            return Err(FORM);
        };
        let path = uri.path().trim_end_matches('/');
        let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.~%".contains(&byte));
        if uri.query().is_some() || text.contains('#') || !is_plain {
            return Err(FORM);
        }
        Ok(PublicUrl { url: format!("{scheme}://{authority}{path}"), path: path.into() })
    }
}

pub struct Address {
    pub url: String,
    source: Source,
}

/// How the server knows of an address.
enum Source {
    PublicUrl,
    Request,
    ChosenEarlier,
    Interface(Reach, String),
}

impl Address {
    pub fn label(&self, text: &Catalogue) -> String {
        match &self.source {
            Source::PublicUrl => text.get("address-public"),
            Source::Request => text.get("address-of-this-page"),
            Source::ChosenEarlier => text.get("address-chosen-earlier"),
            Source::Interface(Reach::Hotspot, name) => t!(text, "address-hotspot", interface = name),
            Source::Interface(Reach::WiFi, name) => t!(text, "address-wifi", interface = name),
            Source::Interface(Reach::Local, name) => t!(text, "address-local", interface = name),
            Source::Interface(Reach::Other, name) => t!(text, "address-other", interface = name),
            Source::Interface(Reach::SelfAssigned, name) => t!(text, "address-self-assigned", interface = name),
            Source::Interface(Reach::Virtual, name) => t!(text, "address-virtual", interface = name),
        }
    }
}

pub struct Network {
    pub listening: SocketAddr,
    pub public_url: Option<PublicUrl>,
    /// Leaders are strangers to this computer, and its other networks are none of their business.
    pub shared: bool,
}

/// What a network interface is likely to be, best for phones first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    /// A network that this computer makes itself, which nobody turns on unless it is for the phones.
    Hotspot,
    WiFi,
    Local,
    Other,
    SelfAssigned,
    Virtual,
}

impl Reach {
    fn of(interface: &str, ip: Ipv4Addr, point_to_point: bool) -> Reach {
        const VIRTUAL: [&str; 14] = [
            "docker",
            "br-",
            "veth",
            "virbr",
            "vmnet",
            "vmware",
            "vbox",
            "virtualbox",
            "tun",
            "utun",
            "tap",
            "wg",
            "zt",
            "tailscale",
        ];
        /// What Windows and Linux's NetworkManager call themselves on their own hotspot. Its name varies by language.
        const HOTSPOTS: [[u8; 4]; 2] = [[192, 168, 137, 1], [10, 42, 0, 1]];
        let name = interface.to_lowercase();
        let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        match ip {
            _ if point_to_point || begins(&VIRTUAL) || name.contains("vpn") => Reach::Virtual,
            _ if ip.is_link_local() => Reach::SelfAssigned,
            _ if HOTSPOTS.contains(&ip.octets()) => Reach::Hotspot,
            // macOS makes `bridge100` and up for Internet Sharing and for virtual machines. Only the address differs.
            _ if begins(&["bridge1"]) => match ip.octets() {
                [192, 168, 2..=3, 1] => Reach::Hotspot,
                _ => Reach::Virtual,
            },
            // `en0` is a Mac laptop's Wi-Fi.
            _ if begins(&["wl", "wi-fi", "wifi"]) || name == "en0" => Reach::WiFi,
            _ if ip.is_private() => Reach::Local,
            _ => Reach::Other,
        }
    }
}

impl Network {
    pub fn sub_path(&self) -> Option<&str> {
        self.public_url.as_ref().map(|public| public.path.as_str()).filter(|path| !path.is_empty())
    }

    /// Where the host's own browser finds the server.
    pub fn own_address(&self) -> String {
        match &self.public_url {
            Some(public) => public.url.clone(),
            None if self.listening.ip().is_unspecified() => format!("http://localhost:{}", self.listening.port()),
            None => format!("http://{}", self.listening),
        }
    }

    /// Falls back on an address that only this computer can use, so it is for links and never for QR codes.
    pub fn best_address(&self, headers: &HeaderMap) -> String {
        self.addresses(Some(headers)).into_iter().next().map_or_else(|| self.own_address(), |address| address.url)
    }

    /// Looked up afresh each time, since a laptop changes networks.
    pub fn addresses(&self, request: Option<&HeaderMap>) -> Vec<Address> {
        if let Some(public) = &self.public_url {
            return vec![Address { url: public.url.clone(), source: Source::PublicUrl }];
        }
        let mut addresses = self.interfaces();
        if let Some(url) = request.and_then(reached_at) {
            addresses.retain(|address| !self.shared || address.url == url);
            let place = addresses.iter().position(|address| address.url == url);
            let known = place.map(|place| addresses.remove(place));
            addresses.insert(0, known.unwrap_or(Address { url, source: Source::Request }));
        }
        addresses
    }

    /// Whether an address chosen earlier still leads here. A name cannot be checked, so it is trusted and listed.
    pub fn still_offers(&self, url: &str, addresses: &mut Vec<Address>) -> bool {
        if addresses.iter().any(|address| address.url == url) {
            return true;
        }
        let authority = url.parse::<Uri>().ok().and_then(|uri| uri.into_parts().authority);
        let is_our_name = |at: Authority| ip_of(&at).is_none() && at.port_u16() == Some(self.listening.port());
        let trusted = self.public_url.is_none() && authority.is_some_and(is_our_name);
        if trusted {
            addresses.push(Address { url: url.into(), source: Source::ChosenEarlier });
        }
        trusted
    }

    fn interfaces(&self) -> Vec<Address> {
        let bound = self.listening.ip();
        let mut found = Vec::new();
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if let IpAddr::V4(ip) = interface.ip()
                && !ip.is_loopback()
                && (bound.is_unspecified() || bound == ip)
            {
                let reach = Reach::of(&interface.name, ip, interface.is_p2p());
                found.push((!interface.is_oper_up(), reach, ip, interface.name));
            }
        }
        found.sort();
        let address = |(_, reach, ip, name): (bool, Reach, Ipv4Addr, String)| Address {
            url: format!("http://{ip}:{}", self.listening.port()),
            source: Source::Interface(reach, name),
        };
        found.into_iter().map(address).collect()
    }
}

/// The address in a request, unless it is one that only this computer can use.
fn reached_at(headers: &HeaderMap) -> Option<String> {
    let authority: Authority = headers.get(HOST)?.to_str().ok()?.parse().ok()?;
    let name = authority.host().trim_end_matches('.').to_lowercase();
    let is_own = ip_of(&authority).is_some_and(|ip| ip.to_canonical().is_loopback() || ip.is_unspecified());
    let secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let scheme = if secure { "https" } else { "http" };
    (!is_own && name != "localhost" && !name.ends_with(".localhost")).then(|| format!("{scheme}://{authority}"))
}

fn ip_of(authority: &Authority) -> Option<IpAddr> {
    authority.host().trim_matches(['[', ']']).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_ranks_first_and_tunnels_last() {
        let mut interfaces = [
            ("docker0", [172, 17, 0, 1]),
            ("eth1", [169, 254, 3, 3]),
            ("eth0", [10, 0, 0, 7]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        interfaces.sort_by_key(|(name, ip)| Reach::of(name, (*ip).into(), false));
        assert_eq!(interfaces.map(|(name, _)| name), ["wlan0", "eth0", "eth1", "docker0", "vEthernet (WSL)"]);
    }

    #[test]
    fn a_laptops_own_hotspot_is_told_from_its_wifi_and_its_virtual_machines() {
        for (name, ip, reach) in [
            ("en0", [192, 168, 1, 20], Reach::WiFi),
            ("en0", [169, 254, 3, 3], Reach::SelfAssigned),
            ("en5", [10, 0, 0, 7], Reach::Local),
            ("bridge100", [192, 168, 2, 1], Reach::Hotspot),
            ("bridge100", [192, 168, 64, 1], Reach::Virtual),
            ("bridge101", [10, 211, 55, 2], Reach::Virtual),
            ("Local Area Connection* 10", [192, 168, 137, 1], Reach::Hotspot),
            ("LAN-Verbindung* 2", [192, 168, 137, 1], Reach::Hotspot),
            ("vEthernet (Internal)", [192, 168, 137, 1], Reach::Virtual),
            ("Wi-Fi", [192, 168, 137, 54], Reach::WiFi),
            ("wlan0", [10, 42, 0, 1], Reach::Hotspot),
        ] {
            assert_eq!(Reach::of(name, ip.into(), false), reach, "{name} at {ip:?}");
        }
        assert!(Reach::Hotspot < Reach::WiFi);
    }

    #[test]
    fn loopback_is_never_offered_to_phones() {
        let network = Network { listening: "127.0.0.1:8420".parse().unwrap(), public_url: None, shared: false };
        let offered = |host: &str| {
            let headers = HeaderMap::from_iter([(HOST, host.parse().unwrap())]);
            network.addresses(Some(&headers)).into_iter().map(|address| address.url).collect::<Vec<_>>()
        };
        for own in ["localhost:8420", "LOCALHOST", "127.0.0.2:8420", "[::1]:8420", "0.0.0.0:8420", "a.localhost"] {
            assert!(offered(own).is_empty(), "{own}");
        }
        assert_eq!(offered("hall.test:8420"), ["http://hall.test:8420"]);
    }

    #[test]
    fn a_public_url_is_tidied_or_refused() {
        assert_eq!("https://example.org/a/".parse::<PublicUrl>().unwrap().url, "https://example.org/a");
        for bad in ["example.org", "ftp://example.org", "https://example.org/?a", "https://example.org/{a}"] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
