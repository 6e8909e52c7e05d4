//! Finding a room or an event by its short code.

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
use crate::{
    problem::Problem,
    rooms::secret::{self, TypedCode},
    site::Kind,
};

/// The fields of a link's fragment that open someone's own place.
const PRIVATE_FIELDS: [&str; 3] = ["seat", "organiser", "pass"];

struct Found {
    kind: Kind,
    id: String,
    /// For the end of its link.
    fragment: String,
}

async fn find(
    app: &App,
    ConnectInfo(peer): Peer,
    headers: &HeaderMap,
    typed: &str,
) -> Result<Found, Problem> {
    let (address, typed) = (
        app.limits.address(peer.ip(), headers),
        TypedCode::read(typed),
    );
    app.limits
        .allow_code(address, typed.as_ref().map_or("", |typed| &typed.code))?;
    let TypedCode { code, pass } = typed.ok_or(Problem::NoCode)?;
    if let Some(id) = app.events.find(&code).await? {
        app.limits.note_right_code(address, &code);
        let fragment = pass.map_or_else(String::new, |pass| fragment("pass", &pass));
        return Ok(Found {
            kind: Kind::Event,
            id,
            fragment,
        });
    }
    let id = app.hub.find(&code).await?.filter(|_| pass.is_none());
    Ok(Found {
        kind: Kind::Room,
        id: id.ok_or(Problem::NoCode)?,
        fragment: String::new(),
    })
}

fn fragment(key: &str, value: &str) -> String {
    format!(
        "#{key}={}",
        String::from_iter(form_urlencoded::byte_serialize(value.as_bytes()))
    )
}

/// Where a whole link leads, with any place that it opens.
fn read_link(link: &str) -> Option<Found> {
    let (address, end) = link.trim().split_once('#').unwrap_or((link, ""));
    let mut fields = form_urlencoded::parse(end.as_bytes());
    let private = fields.find(|(key, _)| PRIVATE_FIELDS.contains(&key.as_ref()));
    let is_event = address.rfind("events/") > address.rfind("rooms/");
    Some(Found {
        kind: if is_event { Kind::Event } else { Kind::Room },
        id: address.split(['/', '?']).find_map(secret::read_id)?,
        fragment: private.map_or_else(String::new, |(key, value)| fragment(&key, &value)),
    })
}

pub(super) async fn for_program(
    State(app): Shared,
    peer: Peer,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, Problem> {
    let Found { kind, id, fragment } = find(&app, peer, &headers, &code).await?;
    let url = app.site.link(kind, &id, &headers, None)?;
    Ok(Json(
        json!({"id": id, "url": format!("{url}{fragment}"), "kind": kind}),
    ))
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
    headers: HeaderMap,
    Form(Typed { code }): Form<Typed>,
) -> Response {
    if code.trim().is_empty() {
        return Html(noughts_page::code_page("", &Text::default())).into_response();
    }
    let found = match read_link(&code) {
        Some(found) => Ok(found),
        None => find(&app, peer, &headers, &code).await,
    };
    match found {
        // Whoever types the code wants to play, even on the organiser's own device.
        Ok(Found {
            kind: Kind::Event,
            id,
            fragment,
        }) if fragment.is_empty() => Redirect::to(&format!("events/{id}#play")).into_response(),
        Ok(Found { kind, id, fragment }) => {
            Redirect::to(&(kind.path(&id) + &fragment)).into_response()
        }
        Err(problem) => {
            let page = noughts_page::code_page(&code, &problem.text());
            (problem.status(), Html(page)).into_response()
        }
    }
}
