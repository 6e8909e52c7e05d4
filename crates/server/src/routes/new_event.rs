//! Creating an event, for a program or from the page's form.

use axum::{
    Json,
    body::Bytes,
    extract::{ConnectInfo, State},
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
};
use noughts_page::RoomPlan;
use noughts_play::{
    Opening,
    event::{Format, Settings},
    practice::{Lesson, Set},
};
use noughts_rules::{
    Rules,
    record::{Assumed, source::Source},
};
use noughts_words::{Text, ToText};
use serde::Deserialize;
use serde_json::json;

use super::{App, Peer, Shared, error_page, event_api::read_body, new_room::NewRoom};
use crate::{events::Created, problem::Problem, site::Kind};

/// The request may hold a set as SGF.
pub(super) const MAX_BYTES: usize = 256 << 10;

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
    lesson: Option<String>,
    /// As SGF, or its link.
    set: Option<String>,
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

/// What the page starts an event with. The organiser can change it while the players arrive.
pub(super) fn for_games(plan: RoomPlan) -> Settings {
    Settings {
        games: if plan.opening == Opening::Free { 2 } else { 1 },
        is_automatic: true,
        ..like(plan)
    }
}

pub(super) fn for_puzzles(set: &Set) -> Settings {
    Settings {
        format: Format::Puzzles,
        set: set.state(),
        ..Settings::default()
    }
}

impl NewEvent {
    fn set(&self) -> Result<Option<Set>, Text> {
        let Some(text) = &self.set else {
            return self
                .lesson
                .as_deref()
                .map(|id| Ok(Lesson::find(id)?.set()))
                .transpose();
        };
        let source = Source::from_text(text).map_err(|error| error.text())?;
        let boards = [Rules::CLASSIC.size(), Rules::GOMOKU.size()];
        let (set, left_out) = Set::read(&source, Assumed::default(), &boards)?;
        left_out.into_iter().next().map_or(Ok(Some(set)), Err)
    }

    fn settings(self) -> Result<Settings, Problem> {
        let set = self.set().map_err(Problem::BadMessage)?;
        let implied = if set.is_some() {
            Format::Puzzles
        } else {
            Format::default()
        };
        let usual = like(self.room.plan()?);
        let format = self.format.as_deref().map(str::parse).transpose();
        Ok(Settings {
            name: self.name.unwrap_or_default(),
            format: format.map_err(Problem::BadMessage)?.unwrap_or(implied),
            rounds: self.rounds,
            minutes: self.minutes.unwrap_or(usual.minutes),
            games: self.games.unwrap_or(usual.games),
            is_automatic: self.automatic,
            wait: self.wait,
            set: set.as_ref().map(Set::state).unwrap_or_default(),
            ..usual
        })
    }
}

async fn create(
    app: &App,
    ConnectInfo(peer): Peer,
    headers: &HeaderMap,
    settings: Settings,
) -> Result<Created, Problem> {
    app.site.check_origin(headers)?;
    let settings = settings.checked().map_err(Problem::BadMessage)?;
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

/// The organiser's secret is in the fragment, which no log sees.
pub(super) async fn from_form(
    app: &App,
    peer: Peer,
    uri: &Uri,
    headers: &HeaderMap,
    settings: Settings,
) -> Response {
    match create(app, peer, headers, settings).await {
        Ok(Created { id, secret, .. }) => {
            Redirect::to(&format!("events/{id}#organiser={secret}")).into_response()
        }
        Err(problem) => error_page::page(problem.status(), uri, &problem.text()),
    }
}
