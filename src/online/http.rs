//! Asking a server over HTTP, and following it when it has moved.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use http_body_util::{BodyExt, Limited};
use hyper::{
    HeaderMap, Request, Response, StatusCode,
    header::{CONTENT_TYPE, LOCATION, USER_AGENT},
};
use hyper_rustls::HttpsConnectorBuilder;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use noughts_rules::typed;
use rustls::{ClientConfig, RootCertStore};
use serde_json::Value;
use tokio::time::timeout;
use url::Url;

const PATIENCE: Duration = Duration::from_secs(15);
const LARGEST_ANSWER: usize = 10 << 20;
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

/// A GET, or a POST of `body`. A redirect keeps a POST and its body.
pub(super) fn ask(url: Url, body: Option<&Value>) -> Result<Answer> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let answer = runtime.block_on(follow(url, body));
    // Dropping it would wait for a name lookup that has hung.
    runtime.shutdown_background();
    answer
}

async fn follow(mut url: Url, body: Option<&Value>) -> Result<Answer> {
    for _ in 0..=MOST_REDIRECTS {
        let server = url.origin().ascii_serialization();
        let sent = timeout(PATIENCE, send(&url, body)).await;
        let sent = sent.unwrap_or_else(|_| bail!("no answer in {} seconds", PATIENCE.as_secs()));
        let response = sent.with_context(|| format!("can't reach {server}"))?;
        let status = response.status();
        match redirect(&url, status, response.headers())? {
            Some(next) => url = next,
            None => {
                let body = response.into_body();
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
    let to = web_address(from.join(location.to_str()?)?.as_str())?;
    ensure!(
        from.scheme() == "http" || to.scheme() == "https",
        "{from} redirects to {to}, which is not encrypted"
    );
    Ok(Some(to))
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

/// A server's text, made safe for a terminal.
pub(super) fn printable(text: &str) -> String {
    text.chars()
        .filter(|&c| !typed::is_unsafe(c))
        .take(300)
        .collect()
}

async fn send(url: &Url, body: Option<&Value>) -> Result<Response<Vec<u8>>> {
    let request = Request::builder()
        .uri(url.as_str())
        .header(USER_AGENT, concat!("noughts/", env!("CARGO_PKG_VERSION")));
    let request = match body {
        Some(body) => request
            .method("POST")
            .header(CONTENT_TYPE, "application/json")
            .body(body.to_string()),
        None => request.body(String::new()),
    };
    let connector = HttpsConnectorBuilder::new()
        .with_tls_config(tls()?)
        .https_or_http()
        .enable_http1()
        .build();
    let client = Client::builder(TokioExecutor::new()).build(connector);
    let response = client.request(request?).await;
    // The client's own words for a failure say only which step it was.
    let response = response.map_err(|error| anyhow!("{}", anyhow!(error).root_cause()))?;
    let (head, body) = response.into_parts();
    let body = Limited::new(body, LARGEST_ANSWER).collect().await;
    let body = body.map_err(|error| anyhow!(error))?.to_bytes();
    Ok(Response::from_parts(head, body.into()))
}

/// Trusts the same certificates as the WebSocket does: the system's, which plain HTTP can do without.
#[allow(
    deprecated,
    reason = "ring builds in a fraction of the time of the other provider"
)]
fn tls() -> Result<ClientConfig> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()?;
    Ok(config.with_root_certificates(roots).with_no_client_auth())
}
