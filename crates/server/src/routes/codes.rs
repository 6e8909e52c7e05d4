//! Finding a room by its short code.

use axum::{
    Json,
    extract::{ConnectInfo, Path, Query, State},
    http::HeaderMap,
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_words::{Text, ToText};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{App, Peer, Shared};
use crate::{problem::Problem, rooms::secret};

async fn find(
    app: &App,
    ConnectInfo(peer): Peer,
    headers: &HeaderMap,
    code: &str,
) -> Result<String, Problem> {
    app.limits
        .allow_code(app.limits.address(peer.ip(), headers))?;
    app.hub.find(code).await
}

pub(super) async fn for_program(
    State(app): Shared,
    peer: Peer,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, Problem> {
    let id = find(&app, peer, &headers, &code).await?;
    let url = app.site.room_link(&id, &headers, None)?;
    Ok(Json(json!({"id": id, "url": url.as_str()})))
}

#[derive(Deserialize)]
pub(super) struct Typed {
    #[serde(default)]
    code: String,
}

/// A whole link that is pasted in place of the code works too.
pub(super) async fn from_form(
    State(app): Shared,
    peer: Peer,
    Query(Typed { code }): Query<Typed>,
    headers: HeaderMap,
) -> Response {
    if code.trim().is_empty() {
        return Html(noughts_page::code_page("", &Text::default())).into_response();
    }
    let found = match code.split(['/', '?', '#']).find_map(secret::read_id) {
        Some(id) => Ok(id),
        None => find(&app, peer, &headers, &code).await,
    };
    match found {
        Ok(id) => Redirect::to(&format!("rooms/{id}")).into_response(),
        Err(problem) => {
            let page = noughts_page::code_page(&code, &problem.text());
            (problem.status(), Html(page)).into_response()
        }
    }
}
