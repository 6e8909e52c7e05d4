//! Creating a room, for a program or from the page's form.

use axum::{
    Json,
    body::Bytes,
    extract::{ConnectInfo, State},
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
};
use noughts_page::RoomPlan;
use noughts_play::{Opening, Refusal, room::Room};
use noughts_rules::{Game, Mark, PlainSetup, Rules};
use noughts_words::{ToText, t};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{App, Peer, Shared, error_page};
use crate::{problem::Problem, site::Kind};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NewRoom {
    /// Text such as `15x15`, or one number.
    size: Option<Value>,
    k: Option<usize>,
    exact: bool,
    renju: bool,
    mark: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
    /// A list of cells, or a move list as text.
    moves: Option<Value>,
    /// The marks that come before those.
    setup: Option<PlainSetup>,
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

impl NewRoom {
    fn rules(&self) -> Result<Rules, Problem> {
        let size = self.size.as_ref().map(|size| text(size).parse());
        let size = size.transpose().map_err(Problem::bad)?;
        Rules::asked(size, self.k, self.exact, self.renju).map_err(Problem::bad)
    }

    pub(super) fn plan(&self) -> Result<RoomPlan, Problem> {
        let rules = self.rules()?;
        let first = match self.mark.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("x") => Some(Mark::X),
            Some("o") => Some(Mark::O),
            Some("random") => None,
            Some(_) => return Err(Problem::bad(t!("room-unknown-mark"))),
        };
        let clock = self.clock.as_deref().filter(|clock| !clock.is_empty());
        let clock = clock.map(str::parse).transpose().map_err(Problem::bad)?;
        let (opening, start) = self.start(rules)?;
        Ok(RoomPlan {
            opening,
            start,
            first,
            clock,
            name: String::new(),
        })
    }

    fn start(&self, rules: Rules) -> Result<(Opening, Game), Problem> {
        let opening = self
            .opening
            .as_deref()
            .map_or(Ok(Opening::Free), str::parse);
        let opening = opening.map_err(Problem::bad)?;
        let moves = self.moves.as_ref().map(text).unwrap_or_default();
        let start = match &self.setup {
            Some(setup) => Game::at(rules, setup.on(rules.size()).map_err(Problem::bad)?)
                .map_err(Problem::bad)?,
            None => Game::new(rules),
        };
        let game = start.with_move_list(&moves).map_err(Problem::bad)?;
        if !opening.suits(rules) {
            Err(Problem::bad(Refusal::NoSuchOpening))
        } else if opening == Opening::Swap2 && !game.is_new() {
            Err(Problem::bad(t!("room-moves-and-swap2")))
        } else if game.status().is_over() {
            Err(Problem::bad(t!("room-game-over")))
        } else {
            Ok((opening, game))
        }
    }
}

async fn create(
    app: &App,
    ConnectInfo(peer): Peer,
    headers: &HeaderMap,
    plan: RoomPlan,
) -> Result<String, Problem> {
    app.site.check_origin(headers)?;
    app.limits
        .allow_room(app.limits.address(peer.ip(), headers))?;
    let (rules, mut start) = (plan.start.rules(), plan.start);
    if plan.opening == Opening::Balanced && start.is_new() {
        start = app.searches.deal(rules).await?;
    }
    let first = plan
        .first
        .unwrap_or_else(|| Mark::after(fastrand::usize(..)));
    let room = Room::new(rules, first, plan.clock);
    app.hub.create(&room.starting(plan.opening, start)).await
}

pub(super) async fn from_json(
    State(app): Shared,
    peer: Peer,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, Problem> {
    let request: NewRoom = match body.trim_ascii() {
        [] => NewRoom::default(),
        body => serde_json::from_slice(body)
            .map_err(|error| Problem::bad(t!("room-bad-json", error = error.to_string())))?,
    };
    let id = create(&app, peer, &headers, request.plan()?).await?;
    let url = app.site.link(Kind::Room, &id, &headers, None)?;
    let body = Json(json!({"id": id, "url": url.as_str()}));
    Ok((StatusCode::CREATED, body).into_response())
}

/// The fragment tells the page's script to take the first seat. It never reaches a server.
pub(super) async fn from_form(
    app: &App,
    peer: Peer,
    uri: &Uri,
    headers: &HeaderMap,
    plan: RoomPlan,
) -> Response {
    let name: String = url::form_urlencoded::byte_serialize(plan.name.as_bytes()).collect();
    match create(app, peer, headers, plan).await {
        Ok(id) => Redirect::to(&format!("rooms/{id}#host={name}")).into_response(),
        Err(problem) => error_page::page(problem.status(), uri, &problem.text()),
    }
}
