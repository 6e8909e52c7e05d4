//! The local game. Its whole state is in the query, so any request can safely be sent again.

use axum::{
    body::Bytes,
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{Action, Page};

use super::problem;

/// The page that a request's query describes.
pub(super) struct Linked(Page);

impl<S: Sync> FromRequestParts<S> for Linked {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Response> {
        Page::open(parts.uri.query().unwrap_or_default())
            .map(Self)
            .map_err(|error| problem::page(StatusCode::BAD_REQUEST, &parts.uri, &error.to_string()))
    }
}

pub(super) async fn show(Linked(page): Linked) -> Html<String> {
    Html(page.document())
}

/// A plain form. The reply leads to the new link, unless it has more to show than a link holds.
pub(super) async fn submit(Linked(mut page): Linked, form: Bytes) -> Response {
    page.apply(Action::from_form(&form));
    if page.fits_link() {
        Redirect::to(&format!("./{}", page.link())).into_response()
    } else {
        Html(page.document()).into_response()
    }
}

/// The same form, sent by the script.
pub(super) async fn update(Linked(mut page): Linked, form: Bytes) -> Html<String> {
    page.apply(Action::from_form(&form));
    Html(page.fragment())
}
