//! An event's page: its document, its downloads, and what its buttons ask for.

use axum::{
    body::Bytes,
    extract::{Path, Query, State},
    http::{HeaderMap, Uri},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{
    Page,
    event::{EventPage, Request, game_sheet, player_sheet},
};
use noughts_play::{
    event::{Order, Refusal},
    fields::Fields,
    local::Local,
    words,
};
use noughts_words::{ToText, t};
use serde::Deserialize;

use super::{
    App, Shared, download, error_page,
    event_api::{as_organiser, bearer},
};
use crate::{
    events::Snapshot,
    is_local_link,
    problem::Problem,
    rooms::secret,
    site::Kind,
    time::{date, now},
};

#[derive(Deserialize)]
pub(super) struct Wanted {
    download: Option<String>,
    solve: Option<String>,
}

/// `seen` is its address as the browser shows it.
pub(super) fn page_for(
    app: &App,
    id: &str,
    headers: &HeaderMap,
    seen: Option<&str>,
) -> Result<EventPage, Problem> {
    let link = app.site.link(Kind::Event, id, headers, seen)?;
    Ok(EventPage::new(link.as_str(), is_local_link(&link)))
}

pub(super) async fn show(
    State(app): Shared,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if let Some(clean) = secret::read_id(&id).filter(|clean| *clean != id) {
        return Redirect::to(&clean).into_response();
    }
    match answer(&app, &id, wanted, &headers).await {
        Ok(response) => ([("x-robots-tag", "noindex")], response).into_response(),
        Err(problem) => error_page::page(problem.status(), &uri, &problem.text()),
    }
}

async fn answer(
    app: &App,
    id: &str,
    wanted: Wanted,
    headers: &HeaderMap,
) -> Result<Response, Problem> {
    let Some(kind) = wanted.download else {
        let snapshot = app.events.open(id).await?.snapshot();
        if wanted.solve.is_some() {
            // Only its script knows who the pupil is, so it starts with an empty board.
            let settings = snapshot.event().settings();
            let blank = Local::new(settings.chosen_set().tasks[0].game.rules());
            return Ok(Html(Page::of(blank).class_document(settings.title())).into_response());
        }
        return Ok(
            Html(page_for(app, id, headers, None)?.document(&snapshot.scene())).into_response(),
        );
    };
    let snapshot = app.events.latest(id).await?;
    let (name, day) = (
        snapshot.event().settings().title(),
        date(snapshot.event().started().unwrap_or_else(now)),
    );
    let file = |title, end| format!("{}-{day}.{end}", words::safe_file_name(&title));
    match kind.to_ascii_lowercase().as_str() {
        "csv" => {
            let table = snapshot
                .event()
                .csv(&snapshot.standings)
                .map_err(|_| Problem::Unavailable)?;
            Ok(download::file(
                &file(t!("standings-file", name), "csv"),
                download::CSV,
                table,
            ))
        }
        "sgf" => Ok(download::file(
            &file(t!("games-file", name), "sgf"),
            download::SGF,
            collection(app, &snapshot, &day).await?,
        )),
        _ => Err(Problem::NoPage),
    }
}

/// Every game, in the order that they were paired.
async fn collection(app: &App, snapshot: &Snapshot, day: &str) -> Result<String, Problem> {
    let (event, mut text) = (snapshot.event(), String::new());
    let ids = Vec::from_iter((0..event.pairings().len()).map(|game| event.room_id(game)));
    // In parts, so that moves get their turn at the database in between.
    for part in ids.chunks(100) {
        let wanted = Vec::from_iter(part.iter().map(|id| (id.as_str(), -1)));
        let mut rooms = app.hub.store.newer(&wanted).await?;
        rooms.sort_by_key(|stored| event.game_in(&stored.id));
        for stored in rooms {
            let game = event.game_in(&stored.id);
            text.extend(game.and_then(|game| event.sgf(game, &stored.room.state(0, now()), day)));
        }
    }
    Ok(text)
}

/// A form from the page's script. The reply is what to show in a sheet, which is mostly nothing.
pub(super) async fn submit(
    State(app): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    form: Bytes,
) -> Result<Html<String>, Problem> {
    app.site.check_origin(&headers)?;
    let (live, key, fields) = (
        app.events.open(&id).await?,
        bearer(&headers),
        Fields::parse(&form),
    );
    let page = page_for(&app, &id, &headers, fields.get("page"))?;
    let request =
        Request::read(&fields, live.snapshot().event().settings()).map_err(Problem::bad)?;
    // The event itself judges who may give an order.
    if !matches!(request, Request::Order(_) | Request::Pass(_)) {
        as_organiser(&app, &id, &headers).await?;
        live.catch_up().await?;
    }
    let snapshot = live.snapshot();
    let room_of = async |game| app.hub.open(&snapshot.event().room_id(game)).await;
    let sheet = match request {
        Request::Order(order) => live.order(key, order).await.map(|_| String::new())?,
        Request::Arrange(settings) => live
            .order(key, app.events.arrangement(*settings).await?)
            .await
            .map(|_| String::new())?,
        Request::Pass(player) => {
            let pass = secret::code()?;
            let snapshot = live
                .order(key, Order::GivePass(player, secret::key(&pass)))
                .await?;
            page.pass(snapshot.code().ok_or(Refusal::EventOver)?, &pass)
        }
        Request::StopWaiting(game) => {
            room_of(game)
                .await?
                .change(|room, now| room.stop_waiting(now))
                .await?;
            live.catch_up().await.map(|()| String::new())?
        }
        Request::OwnLink(secret) => page.organiser_link(&secret),
        Request::Player(player) => {
            player_sheet(snapshot.event(), player).ok_or(Refusal::NoPlayer)?
        }
        Request::Game(game) => game_sheet(snapshot.event(), game, &room_of(game).await?.state())
            .ok_or(Refusal::NoGame)?,
    };
    Ok(Html(sheet))
}
