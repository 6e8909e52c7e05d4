//! A pupil's moves in an event of puzzles.

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::HeaderMap,
    response::Html,
};
use noughts_page::{Host, Page, Submission};
use noughts_play::event::{Order, Refusal};

use super::{Shared, event_api::bearer, game::search};
use crate::problem::Problem;

/// A task may need its goal found, and then the computer's move.
const MOST_JOBS: usize = 3;

/// The reply shows how a move was judged, so it is sent only once that has been committed.
pub(super) async fn work(
    State(app): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    form: Bytes,
) -> Result<Html<String>, Problem> {
    app.site.check_origin(&headers)?;
    let (live, key) = (app.events.open(&id).await?, bearer(&headers));
    live.catch_up().await?;
    let (work, local) = live.snapshot().event().work_of(&key)?;
    let mut page = Page::of(local);
    page.apply_in_class(&Submission::from_form(&form));
    for _ in 0..MOST_JOBS {
        search(&app, &mut page).await.map_err(|_| Problem::Busy)?;
    }
    if let Some(work) = work.followed_by(page.local()) {
        match live.order(key, Order::Work(work)).await {
            // The page tries again.
            Err(Problem::Event(Refusal::Overtaken)) => return Err(Problem::Busy),
            kept => kept?,
        };
    }
    Ok(Html(page.fragment(Host::Class)))
}
