//! Friendly error pages.

use axum::{
    http::{StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};
use noughts_words::{Text, t};

/// A page that tells `cause`, for a request to `uri`.
pub(super) fn page(status: StatusCode, uri: &Uri, cause: &Text) -> Response {
    let depth = uri.path().matches('/').count().saturating_sub(1);
    (status, Html(noughts_page::problem(cause, depth))).into_response()
}

pub(super) async fn not_found(uri: Uri) -> Response {
    page(StatusCode::NOT_FOUND, &uri, &t!("no-page"))
}
