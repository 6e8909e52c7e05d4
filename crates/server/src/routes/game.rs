//! The local game. Its whole state is in the query, so any request can safely be sent again.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequestParts, State},
    http::{StatusCode, Uri, header::RETRY_AFTER, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{Action, Host, LinkError, Page};

use super::{App, error_page};
use crate::searches::Busy;

/// The page that a form was posted from.
pub(super) struct Resumed(pub(super) Page);

impl<S: Sync> FromRequestParts<S> for Resumed {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Response> {
        let page = Page::resume(parts.uri.query().unwrap_or_default());
        page.map(Self).map_err(|error| bad_link(&parts.uri, &error))
    }
}

fn bad_link(uri: &Uri, error: &LinkError) -> Response {
    error_page::page(StatusCode::BAD_REQUEST, uri, &error.to_string())
}

/// Starts no search, so that crawlers and link previews cost nothing.
pub(super) async fn show(uri: Uri) -> Response {
    match Page::open(uri.query().unwrap_or_default()) {
        Ok(page) => Html(page.document()).into_response(),
        Err(error) => bad_link(&uri, &error),
    }
}

/// A plain form.
pub(super) async fn submit(
    State(app): State<Arc<App>>,
    Resumed(mut page): Resumed,
    form: Bytes,
) -> Response {
    // With no script to ask for the computer's reply, it comes with the move.
    let task = page
        .apply(Action::from_form(&form))
        .or_else(|| page.pending());
    if let Some(task) = task
        && app.searches.run(&mut page, task).await.is_err()
    {
        page.tell(Busy::MESSAGE);
        return busy(Html(page.document()));
    }
    whole_page(&page)
}

/// Leads to the new link, unless the page has more to show than a link holds.
pub(super) fn whole_page(page: &Page) -> Response {
    if page.fits_link() {
        Redirect::to(&format!("./{}", page.link())).into_response()
    } else {
        Html(page.document()).into_response()
    }
}

/// The same form, sent by the script.
pub(super) async fn update(
    State(app): State<Arc<App>>,
    Resumed(mut page): Resumed,
    form: Bytes,
) -> Response {
    let task = page.apply(Action::from_form(&form));
    if let Some(task) = task
        && app.searches.run(&mut page, task).await.is_err()
    {
        return busy(Busy::MESSAGE);
    }
    Html(page.fragment(Host::Server)).into_response()
}

pub(super) fn busy(body: impl IntoResponse) -> Response {
    (StatusCode::SERVICE_UNAVAILABLE, [(RETRY_AFTER, "2")], body).into_response()
}
