//! The local game. Its whole state is in the request, so any request can safely be sent again.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{Host, LinkError, Online, Page, Submission};
use noughts_play::local::Job;
use noughts_words::{ToText, t};

use super::{App, Peer, download, error_page, new_event, new_room};
use crate::{
    searches::Busy,
    time::{date, now},
};

/// A larger form holds a tree that takes as long to read and draw as a search does.
const LARGE_FORM: usize = 16 << 10;

/// Does `work` for a form of `length` bytes, in its turn if that is large.
async fn in_proportion<T: Send + 'static>(
    app: &App,
    length: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Response> {
    if length <= LARGE_FORM {
        return Ok(work());
    }
    app.searches.read(work).await.map_err(Busy::into_response)
}

pub(super) async fn search(app: &App, page: &mut Page) -> Result<(), Busy> {
    if let Some(job) = page.job() {
        page.answer(app.searches.answer(job).await?);
    }
    Ok(())
}

/// The page after a form's action, and any work that it asks for.
async fn apply(app: &App, uri: &Uri, form: Bytes) -> Result<(Page, Option<Job>), Response> {
    let query = uri.query().unwrap_or_default().to_owned();
    let applied = in_proportion(app, form.len(), move || {
        let submission = Submission::from_form(&form).at(Duration::from_millis(now()));
        let mut page = Page::posting(&submission, &query)?;
        let job = page.apply_online(submission);
        Ok((page, job))
    });
    applied.await?.map_err(|error| bad_link(uri, &error))
}

pub(super) fn bad_link(uri: &Uri, error: &LinkError) -> Response {
    error_page::page(StatusCode::BAD_REQUEST, uri, &error.text())
}

/// Starts no search, so that crawlers and link previews cost nothing.
pub(super) async fn show(uri: Uri) -> Response {
    match Page::open(uri.query().unwrap_or_default()) {
        Ok(page) => Html(page.document()).into_response(),
        Err(error) => bad_link(&uri, &error),
    }
}

/// The course, unless the query names a lesson or a set.
pub(super) async fn learn(uri: Uri) -> Response {
    match Page::open(&format!("learn&{}", uri.query().unwrap_or_default())) {
        Ok(page) => Html(page.document()).into_response(),
        Err(error) => bad_link(&uri, &error),
    }
}

/// A plain form.
pub(super) async fn submit(
    State(app): State<Arc<App>>,
    peer: Peer,
    uri: Uri,
    headers: HeaderMap,
    form: Bytes,
) -> Result<Response, Response> {
    let length = form.len();
    let (mut page, _) = apply(&app, &uri, form).await?;
    match page.wanted_online().cloned() {
        Some(Online::Room(plan)) => {
            return Ok(new_room::from_form(&app, peer, &uri, &headers, plan).await);
        }
        Some(Online::Event(plan)) => {
            let settings = new_event::for_games(plan);
            return Ok(new_event::from_form(&app, peer, &uri, &headers, settings).await);
        }
        Some(Online::Class(set)) => {
            let settings = new_event::for_puzzles(&set);
            return Ok(new_event::from_form(&app, peer, &uri, &headers, settings).await);
        }
        None => {}
    }
    if let Some(svg) = page.wanted_picture() {
        let name = format!("{}-{}.svg", page.file_name(), date(now()));
        return Ok(download::file(&name, download::SVG, svg.to_owned()));
    }
    // With no script to ask for the computer's reply, it comes with the move.
    if search(&app, &mut page).await.is_err() {
        page.tell(t!("computer-busy"));
        return in_proportion(&app, length, move || Busy::with(Html(page.document()))).await;
    }
    in_proportion(&app, length, move || whole_page(&page)).await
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
    uri: Uri,
    form: Bytes,
) -> Result<Html<String>, Response> {
    let length = form.len();
    let (mut page, job) = apply(&app, &uri, form).await?;
    if let Some(svg) = page.wanted_picture() {
        return Ok(Html(svg.to_owned()));
    } else if job.is_some() {
        search(&app, &mut page).await.map_err(Busy::into_response)?;
    }
    in_proportion(&app, length, move || Html(page.fragment(Host::server()))).await
}
