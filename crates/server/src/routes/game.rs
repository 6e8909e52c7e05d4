//! The local game. Its whole state is in the request, so any request can safely be sent again.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequest, Request, State},
    http::{StatusCode, Uri, header::RETRY_AFTER},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{Action, Host, LinkError, Page};
use tokio::task::spawn_blocking;

use super::{App, error_page};
use crate::searches::Busy;

/// A form with a larger tree than this takes too long to read on a thread that serves requests.
const LARGE_FORM: usize = 16 << 10;

/// A form, and the page that it was posted from.
pub(super) struct Posted(Page, Action);

impl<S: Send + Sync> FromRequest<S> for Posted {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let uri = request.uri().clone();
        let form = Bytes::from_request(request, state).await;
        let form = form.map_err(IntoResponse::into_response)?;
        let is_large = form.len() > LARGE_FORM;
        let query = uri.query().unwrap_or_default().to_owned();
        let read = move || {
            let action = Action::from_form(&form);
            Page::posting(&action, &query).map(|page| Self(page, action))
        };
        let posted = if is_large {
            let posted = spawn_blocking(read).await;
            posted.map_err(|_| busy(Busy::MESSAGE))?
        } else {
            read()
        };
        posted.map_err(|error| bad_link(&uri, &error))
    }
}

pub(super) fn bad_link(uri: &Uri, error: &LinkError) -> Response {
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
    Posted(mut page, action): Posted,
) -> Response {
    // With no script to ask for the computer's reply, it comes with the move.
    let task = page.apply(action).or_else(|| page.pending());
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
    match page.landing() {
        Some(query) => Redirect::to(&format!("./{query}")).into_response(),
        None => Html(page.document()).into_response(),
    }
}

/// The same form, sent by the script.
pub(super) async fn update(
    State(app): State<Arc<App>>,
    Posted(mut page, action): Posted,
) -> Response {
    let task = page.apply(action);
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
