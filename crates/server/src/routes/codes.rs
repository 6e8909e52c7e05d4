//! Finding a room by its short code.

use axum::{
    Form, Json,
    extract::{ConnectInfo, Path, State},
    http::HeaderMap,
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_words::{Text, ToText};
use serde::Deserialize;
use serde_json::{Value, json};
use url::form_urlencoded;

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

/// The end of a link that opens a seat, or nothing.
fn seat_in(link: &str) -> String {
    let (_, fragment) = link.trim().split_once('#').unwrap_or_default();
    let mut fields = form_urlencoded::parse(fragment.as_bytes());
    let secret = fields.find(|(key, _)| key == "seat");
    secret.map_or_else(String::new, |(_, secret)| {
        format!(
            "#seat={}",
            String::from_iter(form_urlencoded::byte_serialize(secret.as_bytes()))
        )
    })
}

/// A whole link that is pasted in place of the code works too, and keeps any seat that it opens.
pub(super) async fn from_form(
    State(app): Shared,
    peer: Peer,
    headers: HeaderMap,
    Form(Typed { code }): Form<Typed>,
) -> Response {
    if code.trim().is_empty() {
        return Html(noughts_page::code_page("", &Text::default())).into_response();
    }
    let found = match code.split(['/', '?', '#']).find_map(secret::read_id) {
        Some(id) => Ok(id),
        None => find(&app, peer, &headers, &code).await,
    };
    match found {
        Ok(id) => Redirect::to(&format!("rooms/{id}{}", seat_in(&code))).into_response(),
        Err(problem) => {
            let page = noughts_page::code_page(&code, &problem.text());
            (problem.status(), Html(page)).into_response()
        }
    }
}
