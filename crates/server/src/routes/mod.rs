//! The routes, and the headers that every reply gets.
//!
//! Every address in a reply is relative, so the server works under any sub-path of a proxy.

mod assets;
mod game;
mod problem;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware::map_response,
    response::Response,
    routing::{get, post},
};
use tower_http::{compression::CompressionLayer, trace::TraceLayer};

use crate::searches::Searches;

const MAX_FORM_BYTES: usize = 16 << 10;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(crate) fn router(searches: Searches) -> Router {
    Router::new()
        .route("/", get(game::show).post(game::submit))
        .route("/view", post(game::update))
        .route("/assets/{version}/{name}", get(assets::get))
        .fallback(problem::not_found)
        .layer(DefaultBodyLimit::max(MAX_FORM_BYTES))
        .layer(map_response(add_headers))
        .layer(CompressionLayer::new())
        .layer(TraceLayer::new_for_http())
        .with_state(searches)
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        let entry = response.headers_mut().entry(name);
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}
