//! A room's page, and what its links and its script ask for.

use axum::{
    Form,
    extract::{Path, Query, State},
    http::{HeaderMap, Uri},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::{
    RoomPage,
    picture::{self, Look},
};
use noughts_play::{
    local::{Local, MoveCommand},
    room::{self, Refusal},
    words,
};
use noughts_rules::{Mark, typed};
use noughts_words::ToText;
use serde::Deserialize;

use super::{App, Shared, download, error_page};
use crate::{
    is_local_link,
    problem::Problem,
    rooms::secret,
    site::Kind,
    time::{date, now},
};

#[derive(Deserialize)]
pub(super) struct Wanted {
    /// The list of finished games.
    games: Option<String>,
    /// A finished game's number.
    review: Option<String>,
    /// The same, or `now` for the game on the board.
    download: Option<String>,
    /// A picture of the board after this many moves, and how it looks.
    picture: Option<String>,
    #[serde(default)]
    numbers: bool,
    #[serde(default)]
    stones: bool,
}

/// Only looks, so a link preview or a crawler takes no seat.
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

/// The page's addresses are relative, so it can't be served from one folder deeper.
pub(super) async fn drop_slash(Path(id): Path<String>, uri: Uri) -> Response {
    match secret::read_id(&id) {
        Some(id) => Redirect::to(&format!("../{id}")).into_response(),
        None => error_page::page(Problem::NoRoom.status(), &uri, &Problem::NoRoom.text()),
    }
}

async fn answer(
    app: &App,
    id: &str,
    wanted: Wanted,
    headers: &HeaderMap,
) -> Result<Response, Problem> {
    if wanted.games.is_some() {
        let games = app.hub.games(id, 1..=u32::MAX).await?;
        return Ok(Html(noughts_page::series(&games)).into_response());
    }
    if let Some(number) = wanted.review {
        // The link of a game that has ended is never empty, so a field can be added to it.
        let link = Local::from_record(&finished(app, id, &number).await?.record()).link();
        return Ok(Redirect::to(&format!("../{link}&review=1")).into_response());
    }
    if let Some(played) = wanted.picture {
        let mut local = Local::from_record(&app.hub.open(id).await?.state().record());
        // During a swap2 it shows the latest position.
        let _ = local.apply(MoveCommand::Travel(
            typed::number(&played).unwrap_or(usize::MAX),
        ));
        let Wanted {
            numbers, stones, ..
        } = wanted;
        let svg = picture::svg(&local, Look { numbers, stones });
        return Ok(download::file("noughts.svg", download::SVG, svg));
    }
    match wanted.download.as_deref() {
        Some("now") => Ok(download(&app.hub.open(id).await?.state())),
        Some(number) => Ok(download(&finished(app, id, number).await?)),
        None => {
            let state = app.hub.open(id).await?.state();
            let link = app.site.link(Kind::Room, id, headers, None)?;
            let page = RoomPage::new(link.as_str(), is_local_link(&link));
            Ok(Html(page.document(&state)).into_response())
        }
    }
}

async fn finished(app: &App, id: &str, number: &str) -> Result<room::State, Problem> {
    let number = typed::number(number).and_then(|number| u32::try_from(number).ok());
    let number = number.ok_or(Problem::NoGame)?;
    let mut games = app.hub.games(id, number..=number).await?;
    games.pop().ok_or(Problem::NoGame)
}

fn download(game: &room::State) -> Response {
    let names = Mark::BOTH.map(|mark| game.name(mark).map_or_else(|| mark.text(), ToText::text));
    let name = format!("{}-{}.sgf", words::file_name(names), date(now()));
    download::file(&name, download::SGF, game.record().to_sgf())
}

#[derive(Deserialize)]
pub(super) struct Handover {
    secret: String,
    /// The room's address, as the browser shows it.
    page: String,
}

/// The link that opens a seat on another device. The secret is in its fragment, so no log sees it.
pub(super) async fn hand_over(
    State(app): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    Form(asked): Form<Handover>,
) -> Result<Html<String>, Problem> {
    app.site.check_origin(&headers)?;
    let room = app.hub.load(&id).await?.room;
    room.mark_of(&secret::key(&asked.secret))
        .ok_or(Refusal::UnknownSecret)?;
    let mut link = app
        .site
        .link(Kind::Room, &id, &headers, Some(&asked.page))?;
    let secret: String = url::form_urlencoded::byte_serialize(asked.secret.as_bytes()).collect();
    link.set_fragment(Some(&format!("seat={secret}")));
    Ok(Html(noughts_page::handover(
        link.as_str(),
        is_local_link(&link),
    )))
}
