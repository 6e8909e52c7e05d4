//! The address that people reach this server at: for links to share, and for telling our own pages
//! from other sites'.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use if_addrs::Interface;
use noughts_words::t;
use serde::Serialize;
use url::{Host, Url};

use crate::problem::Problem;

pub(crate) struct Site {
    listening: SocketAddr,
    public: Option<Url>,
}

/// What a link or a code leads to.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Room,
    Event,
}

impl Kind {
    pub(crate) fn path(self, id: &str) -> String {
        match self {
            Self::Room => format!("rooms/{id}"),
            Self::Event => format!("events/{id}"),
        }
    }
}

/// Whether `link` works only on the computer that it is opened on.
pub fn is_local_link(link: &Url) -> bool {
    let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
    match link.host() {
        Some(Host::Ipv4(ip)) => is_local(ip.into()),
        Some(Host::Ipv6(ip)) => is_local(ip.into()),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn unlinkable(error: url::ParseError) -> Problem {
    Problem::bad(t!("bad-address", error = error.to_string()))
}

impl Site {
    pub(crate) fn new(listening: SocketAddr, mut public: Option<Url>) -> Self {
        if let Some(mut path) = public.as_mut().and_then(|url| url.path_segments_mut().ok()) {
            path.pop_if_empty().push("");
        }
        Self { listening, public }
    }

    /// The link to share for a room or an event. `seen` is its address as the asker's browser shows
    /// it, which is right behind any proxy.
    pub(crate) fn link(
        &self,
        kind: Kind,
        id: &str,
        headers: &HeaderMap,
        seen: Option<&str>,
    ) -> Result<Url, Problem> {
        let path = kind.path(id);
        if let Some(public) = &self.public {
            return public.join(&path).map_err(unlinkable);
        }
        let scheme = text(headers, "x-forwarded-proto")
            .filter(|&scheme| scheme == "https")
            .unwrap_or("http");
        let host = text(headers, header::HOST).map_or(self.listening.to_string(), str::to_owned);
        let asked = format!("{scheme}://{host}/{path}");
        let mut link = Url::parse(
            seen.filter(|seen| seen.starts_with("http"))
                .unwrap_or(&asked),
        )
        .map_err(unlinkable)?;
        if is_local_link(&link)
            && self.listening.ip().is_unspecified()
            && let Some(ip) = network_address(&if_addrs::get_if_addrs().unwrap_or_default())
        {
            let _ = link.set_ip_host(ip);
        }
        Ok(link)
    }

    /// Programs send no `Origin`. A browser always does, and it must be ours.
    pub(crate) fn check_origin(&self, headers: &HeaderMap) -> Result<(), Problem> {
        if !headers.contains_key(header::ORIGIN) {
            return Ok(());
        }
        let origin = text(headers, header::ORIGIN).and_then(|origin| Url::parse(origin).ok());
        let origin = origin.ok_or(Problem::ForeignOrigin)?;
        let is_public = self
            .public
            .as_ref()
            .is_some_and(|public| public.origin() == origin.origin());
        // Proxies often pass the host on without its port.
        let is_host = |host| Some(host) == origin.host_str() || host == origin.authority();
        let hosts = [
            text(headers, header::HOST),
            text(headers, "x-forwarded-host"),
        ];
        if is_public || hosts.into_iter().flatten().any(is_host) {
            Ok(())
        } else {
            Err(Problem::ForeignOrigin)
        }
    }
}

/// This computer's address on its local network. An adapter keeps its address while it is down.
fn network_address(interfaces: &[Interface]) -> Option<IpAddr> {
    let is_usable = |one: &&Interface| {
        one.is_oper_up() && one.ip().is_ipv4() && !one.is_loopback() && !one.is_link_local()
    };
    interfaces.iter().find(is_usable).map(Interface::ip)
}

#[cfg(all(test, unix))]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr};

    use super::*;

    #[test]
    fn an_adapter_that_is_down_is_passed_over() {
        let adapter = |ip: [u8; 4], oper_status| Interface {
            name: String::new(),
            addr: IfAddr::V4(Ifv4Addr {
                ip: ip.into(),
                netmask: [255, 255, 255, 0].into(),
                prefixlen: 24,
                broadcast: None,
            }),
            index: None,
            oper_status,
        };
        let adapters = [
            adapter([127, 0, 0, 1], IfOperStatus::Up),
            adapter([172, 17, 0, 1], IfOperStatus::Unknown),
            adapter([192, 168, 1, 7], IfOperStatus::Up),
        ];
        assert_eq!(network_address(&adapters), Some([192, 168, 1, 7].into()));
        assert_eq!(network_address(&adapters[..2]), None);
    }
}
