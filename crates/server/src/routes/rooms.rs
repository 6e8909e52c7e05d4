//! Creating rooms and looking at them, for programs and for browsers.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Form, Json,
    body::Bytes,
    extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Redirect, Response},
};
use noughts_page::RoomPage;
use noughts_play::room::{Reply, Room};
use noughts_rules::{Mark, Rules};
use serde::Deserialize;
use serde_json::json;

use super::{App, error_page};
use crate::{
    is_local_link, limits::MAX_MESSAGE_BYTES, problem::Problem, rooms::socket::Connection,
};

type Shared = State<Arc<App>>;
type Peer = ConnectInfo<SocketAddr>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NewRoom {
    /// Text such as `15x15`, or one number.
    size: Option<serde_json::Value>,
    k: Option<usize>,
    exact: bool,
    renju: bool,
    mark: Option<String>,
    clock: Option<String>,
    /// From the page's form only: it is passed on to the page that joins.
    name: String,
}

impl NewRoom {
    fn room(&self) -> Result<Room, Problem> {
        let size = self.size.as_ref().map(|size| {
            size.as_str()
                .map_or(size.to_string(), str::to_owned)
                .parse()
        });
        let size = size.transpose().map_err(Problem::bad)?;
        let first = match self.mark.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("x") => Mark::X,
            Some("o") => Mark::O,
            Some("random") => Mark::after(fastrand::usize(..)),
            Some(_) => return Err(Problem::bad("The mark must be x, o or random.")),
        };
        let clock = self
            .clock
            .as_deref()
            .filter(|clock| !clock.is_empty())
            .map(str::parse);
        let rules = Rules::asked(size, self.k, self.exact, self.renju).map_err(Problem::bad)?;
        Ok(Room::new(
            rules,
            first,
            clock.transpose().map_err(Problem::bad)?,
        ))
    }

    async fn create(
        &self,
        app: &App,
        peer: SocketAddr,
        headers: &HeaderMap,
    ) -> Result<String, Problem> {
        app.site.check_origin(headers)?;
        let room = self.room()?;
        app.limits
            .allow_room(app.limits.address(peer.ip(), headers))?;
        app.hub.create(&room).await
    }
}

pub(super) async fn create(
    State(app): Shared,
    ConnectInfo(peer): Peer,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, Problem> {
    let wish: NewRoom = match body.trim_ascii() {
        [] => NewRoom::default(),
        body => serde_json::from_slice(body).map_err(|error| {
            Problem::bad(format!("The body is not the JSON of a room: {error}."))
        })?,
    };
    let id = wish.create(&app, peer, &headers).await?;
    let url = app.site.room_link(&id, &headers, None)?;
    Ok((
        StatusCode::CREATED,
        Json(json!({"id": id, "url": url.as_str()})),
    )
        .into_response())
}

/// The fragment tells the page's script to take the first seat. It never reaches a server.
pub(super) async fn create_from_form(
    State(app): Shared,
    ConnectInfo(peer): Peer,
    uri: Uri,
    headers: HeaderMap,
    Form(wish): Form<NewRoom>,
) -> Response {
    let name: String = url::form_urlencoded::byte_serialize(wish.name.as_bytes()).collect();
    match wish.create(&app, peer, &headers).await {
        Ok(id) => Redirect::to(&format!("rooms/{id}#host={name}")).into_response(),
        Err(problem) => error_page::page(problem.status(), &uri, &problem.to_string()),
    }
}

pub(super) async fn state(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Json<Reply>, Problem> {
    let state = app.hub.open(&id).await?.snapshot().state();
    Ok(Json(Reply::State(Box::new(state))))
}

fn room_page(
    app: &App,
    id: &str,
    headers: &HeaderMap,
    seen: Option<&str>,
) -> Result<RoomPage, Problem> {
    let link = app.site.room_link(id, headers, seen)?;
    Ok(RoomPage::new(link.as_str(), is_local_link(&link)))
}

/// Only looks, so a link preview or a crawler takes no seat.
pub(super) async fn page(
    State(app): Shared,
    Path(id): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let document = async {
        let state = app.hub.open(&id).await?.snapshot().state();
        Ok::<_, Problem>(room_page(&app, &id, &headers, None)?.document(&state))
    };
    match document.await {
        Ok(document) => (
            [(header::HeaderName::from_static("x-robots-tag"), "noindex")],
            Html(document),
        )
            .into_response(),
        Err(problem) => error_page::page(problem.status(), &uri, &problem.to_string()),
    }
}

#[derive(Deserialize)]
pub(super) struct Viewer {
    /// The address of the page that is asking, if it wants HTML.
    page: Option<String>,
}

pub(super) async fn socket(
    State(app): Shared,
    ConnectInfo(peer): Peer,
    Path(id): Path<String>,
    Query(viewer): Query<Viewer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Problem> {
    app.site.check_origin(&headers)?;
    let admission = app.limits.admit(app.limits.address(peer.ip(), &headers))?;
    let live = app.hub.open(&id).await?;
    let page = viewer
        .page
        .map(|seen| room_page(&app, &id, &headers, Some(&seen)).map(Box::new))
        .transpose()?;
    // The defaults would cost 128 KiB a connection, and accept messages of 64 MiB.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    // Its own task lets go of the request and its buffers.
    Ok(upgrade.on_upgrade(async |socket| {
        _ = tokio::spawn(Connection::new(socket, live, admission, page).run())
    }))
}

/// Healthy means that a write works.
pub(super) async fn health(State(app): Shared) -> Result<&'static str, Problem> {
    app.hub.store.beat(app.hub.node).await?;
    Ok("ok\n")
}
