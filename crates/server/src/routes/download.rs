//! A reply that a browser saves as a file.

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

pub(super) const SGF: &str = "application/x-go-sgf; charset=utf-8";
pub(super) const SVG: &str = "image/svg+xml; charset=utf-8";
pub(super) const CSV: &str = "text/csv; charset=utf-8";

pub(super) fn file(name: &str, media_type: &str, body: impl Into<Body>) -> Response {
    let name = String::from_iter(url::form_urlencoded::byte_serialize(name.as_bytes()));
    let name = format!("attachment; filename*=UTF-8''{name}");
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_DISPOSITION, &name),
    ];
    (headers, body.into()).into_response()
}
