//! Joining, running and looking at an event, for programs.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{ConnectInfo, Path, State},
    http::{HeaderMap, StatusCode, header},
};
use noughts_play::{
    event::{self, Order, Place, PlayerId, Refusal},
    room::Outcome,
};
use noughts_words::t;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{App, Peer, Shared};
use crate::{
    events::{LiveEvent, Snapshot},
    problem::Problem,
    rooms::secret,
    time::now,
};

type StateReply = Result<Json<event::State>, Problem>;

/// An empty body is an empty object.
pub(super) fn read_body<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    let body = if body.trim_ascii().is_empty() {
        b"{}"
    } else {
        body
    };
    serde_json::from_slice(body)
        .map_err(|error| Problem::bad(t!("event-bad-json", error = error.to_string())))
}

/// The key of the secret in `Authorization: Bearer`. Without one, it is nobody's.
pub(super) fn bearer(headers: &HeaderMap) -> String {
    let value = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok());
    let (scheme, secret) = value
        .and_then(|value| value.split_once(' '))
        .unwrap_or_default();
    secret::key(if scheme.eq_ignore_ascii_case("bearer") {
        secret.trim()
    } else {
        ""
    })
}

/// The event and its organiser's key, if the request has their secret.
pub(super) async fn as_organiser(
    app: &App,
    id: &str,
    headers: &HeaderMap,
) -> Result<(Arc<LiveEvent>, String), Problem> {
    let (live, key) = (app.events.open(id).await?, bearer(headers));
    if !live.snapshot().event().is_organiser(&key) {
        return Err(Refusal::NotOrganiser.into());
    }
    Ok((live, key))
}

fn state_of(snapshot: &Snapshot) -> StateReply {
    Ok(Json(snapshot.event().state(&snapshot.standings)))
}

fn place_in(snapshot: &Snapshot, player: PlayerId) -> Result<Json<Place>, Problem> {
    let place = snapshot.event().place(&snapshot.standings, player, now());
    Ok(Json(place.ok_or(Refusal::NoPlayer)?))
}

fn player_id(text: &str) -> Result<PlayerId, Refusal> {
    text.parse().map(PlayerId).map_err(|_| Refusal::NoPlayer)
}

pub(super) async fn state(State(app): Shared, Path(id): Path<String>) -> StateReply {
    state_of(&*app.events.latest(&id).await?)
}

pub(super) async fn place(
    State(app): Shared,
    Path((id, player)): Path<(String, String)>,
) -> Result<Json<Place>, Problem> {
    place_in(&*app.events.latest(&id).await?, player_id(&player)?)
}

#[derive(Deserialize)]
struct Entry {
    name: Option<String>,
    /// One of the player's own making, so that the request can be repeated.
    secret: Option<String>,
    /// The code that gives a place back.
    pass: Option<String>,
}

pub(super) async fn join(
    State(app): Shared,
    ConnectInfo(peer): Peer,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Value>), Problem> {
    app.site.check_origin(&headers)?;
    let (live, entry) = (app.events.open(&id).await?, read_body::<Entry>(&body)?);
    let secret = entry.secret.map_or_else(secret::token, Ok)?;
    secret::check_strength(&secret)?;
    let (key, address) = (
        secret::key(&secret),
        app.limits.address(peer.ip(), &headers),
    );
    let mut snapshot = live.snapshot();
    if snapshot.event().player_with(&key).is_none() {
        let order = if let Some(pass) = entry.pass {
            app.limits.allow_code(address, "")?;
            Order::Return(secret::key(&secret::signs_of_code(&pass)))
        } else {
            app.limits.allow_join(address)?;
            Order::Join(
                entry
                    .name
                    .unwrap_or_default()
                    .parse()
                    .map_err(Problem::BadName)?,
            )
        };
        snapshot = live.order(key.clone(), order).await?;
    }
    let player = snapshot
        .event()
        .player_with(&key)
        .ok_or(Refusal::NoPlayer)?;
    let name = snapshot.event().player(player).map(|player| &player.name);
    Ok((
        StatusCode::CREATED,
        Json(json!({"id": player, "secret": secret, "name": name})),
    ))
}

pub(super) async fn pause(
    State(app): Shared,
    Path((id, player, verb)): Path<(String, String, String)>,
    headers: HeaderMap,
) -> Result<Json<Place>, Problem> {
    let (live, player) = (app.events.open(&id).await?, player_id(&player)?);
    let is_paused = match verb.as_str() {
        "pause" => true,
        "resume" => false,
        _ => return Err(Problem::NoPage),
    };
    place_in(
        &*live
            .order(bearer(&headers), Order::Pause(player, is_paused))
            .await?,
        player,
    )
}

pub(super) async fn run(
    State(app): Shared,
    Path((id, verb)): Path<(String, String)>,
    headers: HeaderMap,
) -> StateReply {
    let order = match verb.as_str() {
        "start" => Order::Start,
        "next" => Order::Next,
        "finish" => Order::Finish,
        _ => return Err(Problem::NoPage),
    };
    let (live, key) = as_organiser(&app, &id, &headers).await?;
    state_of(&*live.order(key, order).await?)
}

#[derive(Deserialize)]
struct Decision {
    room: String,
    result: Outcome,
}

pub(super) async fn decide(
    State(app): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> StateReply {
    let (live, key) = as_organiser(&app, &id, &headers).await?;
    let Decision { room, result } = read_body(&body)?;
    // Another node may have paired that game a moment ago.
    live.catch_up().await?;
    let game = live
        .snapshot()
        .event()
        .game_in(&room)
        .ok_or(Refusal::NoGame)?;
    state_of(&*live.order(key, Order::Decide(game, result)).await?)
}
