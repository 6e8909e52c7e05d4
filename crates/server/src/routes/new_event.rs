//! Creating an event, for a program or from the page's form.

use axum::{
    Json,
    body::Bytes,
    extract::{ConnectInfo, State},
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
};
use noughts_page::RoomPlan;
use noughts_play::{Opening, event::Settings};
use noughts_words::ToText;
use serde::Deserialize;
use serde_json::json;

use super::{App, Peer, Shared, error_page, event_api::read_body, new_room::NewRoom};
use crate::{events::Created, problem::Problem, site::Kind};

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewEvent {
    #[serde(flatten)]
    room: NewRoom,
    name: Option<String>,
    format: Option<String>,
    rounds: Option<u32>,
    minutes: Option<f64>,
    games: Option<u32>,
    automatic: bool,
    wait: Option<u32>,
}

/// The usual settings, with games like the room in this `plan`.
fn like(plan: RoomPlan) -> Settings {
    Settings {
        start: plan.start,
        opening: plan.opening,
        clock: plan.clock,
        ..Settings::default()
    }
}

impl NewEvent {
    fn settings(self) -> Result<Settings, Problem> {
        let usual = like(self.room.plan()?);
        let format = self.format.as_deref().map(str::parse).transpose();
        let settings = Settings {
            name: self.name.unwrap_or_default(),
            format: format.map_err(Problem::BadMessage)?.unwrap_or_default(),
            rounds: self.rounds,
            minutes: self.minutes.unwrap_or(usual.minutes),
            games: self.games.unwrap_or(usual.games),
            is_automatic: self.automatic,
            wait: self.wait,
            ..usual
        };
        settings.checked().map_err(Problem::BadMessage)
    }
}

async fn create(
    app: &App,
    ConnectInfo(peer): Peer,
    headers: &HeaderMap,
    settings: Settings,
) -> Result<Created, Problem> {
    app.site.check_origin(headers)?;
    app.limits
        .allow_event(app.limits.address(peer.ip(), headers))?;
    app.events.create(settings).await
}

pub(super) async fn from_json(
    State(app): Shared,
    peer: Peer,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, Problem> {
    let settings = read_body::<NewEvent>(&body)?.settings()?;
    let Created { id, code, secret } = create(&app, peer, &headers, settings).await?;
    let url = app.site.link(Kind::Event, &id, &headers, None)?;
    let body = json!({"id": id, "url": url.as_str(), "code": code, "secret": secret});
    Ok((StatusCode::CREATED, Json(body)).into_response())
}

/// The organiser can change the settings while the players arrive. Their secret is in the fragment,
/// which no log sees.
pub(super) async fn from_form(
    app: &App,
    peer: Peer,
    uri: &Uri,
    headers: &HeaderMap,
    plan: RoomPlan,
) -> Response {
    let games = if plan.opening == Opening::Free { 2 } else { 1 };
    let settings = Settings {
        games,
        is_automatic: true,
        ..like(plan)
    };
    match create(app, peer, headers, settings).await {
        Ok(Created { id, secret, .. }) => {
            Redirect::to(&format!("events/{id}#organiser={secret}")).into_response()
        }
        Err(problem) => error_page::page(problem.status(), uri, &problem.text()),
    }
}
