//! A room's link: reading one, and asking a server for a new one.

use std::{str::FromStr, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::typed;
use serde_json::Value;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use url::Url;

#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// The link to share.
    pub(crate) url: Url,
    /// Where to connect, which for a server in this process is not the public address.
    pub(super) socket: Url,
    pub(super) id: String,
}

/// Reads an address as people paste it: with spaces around it, or without `http://`.
pub(crate) fn web_address(text: &str) -> Result<Url> {
    let text = text.trim();
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => bail!("use an address that starts with http:// or https://"),
    };
    Ok(Url::parse(&format!("{scheme}://{rest}"))?)
}

impl FromStr for Link {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = web_address(text)?;
        let (server, rest) = url[..url::Position::AfterPath]
            .rsplit_once("/rooms/")
            .context("a room's link ends in /rooms/ and an id")?;
        Self::new(
            server.trim_end_matches("/api"),
            rest.split('/').next().unwrap_or_default(),
        )
    }
}

impl Link {
    fn new(server: &str, id: &str) -> Result<Self> {
        ensure!(
            (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            "{} is not a room's id",
            typed::quote(id)
        );
        Ok(Self {
            url: format!("{server}/rooms/{id}").parse()?,
            socket: format!("{}/api/rooms/{id}/socket", server.replacen("http", "ws", 1))
                .parse()?,
            id: id.to_owned(),
        })
    }

    /// The link, and what its sender should know.
    pub(super) fn invitation(&self) -> String {
        let mut text = format!("Send this link to your friend:\n{}", self.url);
        if noughts_server::is_local_link(&self.url) {
            text += "\nIt works on this computer only. For others, use --listen 0.0.0.0:3000.";
        }
        text
    }

    /// Opens a room on `server`. If `is_ours`, the server knows best what link to share.
    pub(crate) fn create(server: &Url, wish: &Value, is_ours: bool) -> Result<Self> {
        let server = server[..url::Position::AfterPath].trim_end_matches('/');
        let sent = agent()
            .post(format!("{server}/api/rooms"))
            .content_type("application/json")
            .send(wish.to_string());
        let mut response = sent.with_context(|| format!("can't reach {server}"))?;
        let reply: Value =
            serde_json::from_slice(&response.body_mut().read_to_vec()?).unwrap_or_default();
        let Some(id) = reply["id"].as_str() else {
            let cause = reply["message"]
                .as_str()
                .map_or(response.status().to_string(), printable);
            bail!("{server} opened no room: {cause}");
        };
        let mut link = Self::new(server, id)?;
        if let (true, Some(url)) = (is_ours, reply["url"].as_str()) {
            link.url = url.parse()?;
        }
        Ok(link)
    }
}

/// A server's text, made safe for a terminal.
pub(super) fn printable(text: &str) -> String {
    text.chars()
        .filter(|&c| !typed::is_unsafe(c))
        .take(300)
        .collect()
}

/// Trusts the same certificates as the WebSocket does: the system's.
#[allow(
    deprecated,
    reason = "ring builds in a fraction of the time of the other provider"
)]
fn agent() -> ureq::Agent {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots
        .iter()
        .map(|root| Certificate::from_der(root).to_owned());
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .root_certs(RootCerts::from(roots));
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .proxy(None);
    config
        .http_status_as_error(false)
        .timeout_global(Some(Duration::from_secs(15)))
        .build()
        .into()
}
