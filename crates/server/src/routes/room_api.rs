//! Looking at rooms, for programs.

use std::time::Duration;

use axum::{
    Json,
    extract::{Path, State},
};
use noughts_play::room::{self, Reply};
use noughts_rules::Mark;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::Shared;
use crate::problem::Problem;

/// Whoever checks the server's health won't wait as long as a move would.
const HEALTH_PATIENCE: Duration = Duration::from_secs(2);
/// The keys of a state that still mean something once its game is over.
const GAME_KEYS: [&str; 11] = [
    "width", "height", "k", "exact", "renju", "moves", "result", "line", "ending", "opening",
    "given",
];

pub(super) async fn state(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Json<Reply>, Problem> {
    let state = app.hub.open(&id).await?.state();
    Ok(Json(Reply::State(Box::new(state))))
}

pub(super) async fn games(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Json<Value>, Problem> {
    let games = app.hub.games(&id, 1..=u32::MAX).await?;
    Ok(Json(
        json!({"games": Vec::from_iter(games.iter().map(game))}),
    ))
}

fn game(state: &room::State) -> Value {
    let mut game = json!(state);
    if let Some(fields) = game.as_object_mut() {
        fields.retain(|key, _| GAME_KEYS.contains(&key.as_str()));
    }
    let [x, o] = Mark::BOTH.map(|mark| json!({"name": state.name(mark)}));
    game["players"] = json!({"X": x, "O": o});
    game["number"] = state.number().into();
    game
}

/// Healthy means that a write has worked within the last second or so.
pub(super) async fn health(State(app): Shared) -> Result<&'static str, Problem> {
    let beat = timeout(HEALTH_PATIENCE, app.hub.heartbeat.now()).await;
    beat.map_err(|_| Problem::Unavailable)??;
    Ok("ok\n")
}
