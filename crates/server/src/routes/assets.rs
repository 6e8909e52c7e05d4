//! The stylesheet, scripts and icon.

use axum::{
    extract::Path,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use noughts_page::assets;

/// During an upgrade a page may ask for another version's files. It gets ours, not to be kept.
pub(super) async fn get(Path((version, name)): Path<(String, String)>) -> Response {
    let Some(asset) = assets::all().iter().find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let caching = if version == assets::version() {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    let headers = [
        (header::CONTENT_TYPE, asset.media_type()),
        (header::CACHE_CONTROL, caching),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, asset.text.as_str()).into_response()
}
