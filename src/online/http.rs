//! Asking a server over HTTP, and following it when it has moved.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::typed;
use serde_json::Value;
use ureq::{
    http::{HeaderMap, StatusCode, header::LOCATION},
    tls::{Certificate, RootCerts, TlsConfig},
};
use url::Url;

pub(super) const MOST_REDIRECTS: usize = 5;

pub(super) struct Answer {
    /// Where it came from, after any redirects.
    pub(super) url: Url,
    pub(super) status: StatusCode,
    pub(super) body: Vec<u8>,
}

impl Answer {
    /// Null unless the body is JSON.
    pub(super) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// Why the request was refused, in the server's words if it has any.
    pub(super) fn cause(&self) -> String {
        let words = self.json()["message"].as_str().map(printable);
        words.unwrap_or_else(|| format!("The server answers {}.", self.status))
    }
}

/// A GET, or a POST of `body`. Unlike ureq's own redirects, these keep a POST and its body.
pub(super) fn ask(mut url: Url, body: Option<&Value>) -> Result<Answer> {
    let agent = agent();
    for _ in 0..=MOST_REDIRECTS {
        let sent = match body {
            Some(body) => {
                let post = agent.post(url.as_str()).content_type("application/json");
                post.send(body.to_string())
            }
            None => agent.get(url.as_str()).call(),
        };
        let server = url.origin().ascii_serialization();
        let mut response = sent.with_context(|| format!("can't reach {server}"))?;
        let status = response.status();
        match redirect(&url, status, response.headers())? {
            Some(next) => url = next,
            None => {
                let body = response.body_mut().read_to_vec()?;
                return Ok(Answer { url, status, body });
            }
        }
    }
    bail!("{url} redirects too many times")
}

/// Where an answer sends its asker, if anywhere. A seat's secret must not lose its encryption.
pub(super) fn redirect(from: &Url, status: StatusCode, headers: &HeaderMap) -> Result<Option<Url>> {
    let Some(location) = headers.get(LOCATION).filter(|_| status.is_redirection()) else {
        return Ok(None);
    };
    let to = super::web_address(from.join(location.to_str()?)?.as_str())?;
    ensure!(
        from.scheme() == "http" || to.scheme() == "https",
        "{from} redirects to {to}, which is not encrypted"
    );
    Ok(Some(to))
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
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(15)))
        .build()
        .into()
}
