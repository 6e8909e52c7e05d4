//! One page's WebSocket to an event. It only looks: orders come as requests.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::extract::ws::Message;
use noughts_page::event::{EventPage, Hello, Role, Update};
use noughts_play::room::Reply;
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at, sleep};

use super::{LiveEvent, boards::Boards};
use crate::{
    limits::sockets::Admission,
    rooms::secret,
    wire::{Gone, PENALTY, SILENCE, WATCHER_PING, Wire, json},
};

/// A projector gets the moves that have been made in this time together.
const BOARD_PERIOD: Duration = Duration::from_millis(200);
/// And the standings no more often than this for each player, since one result can move them all.
const ROW_PERIOD: Duration = Duration::from_millis(4);

pub(crate) struct Connection {
    wire: Wire,
    live: Arc<LiveEvent>,
    admission: Admission,
    page: EventPage,
    /// What the page has said of itself, and the key of any secret in that.
    hello: Option<(Hello, String)>,
    /// None unless the page shows boards.
    boards: Option<Boards>,
    /// When it may next be shown a change to the event.
    rested: Instant,
}

impl Connection {
    pub(crate) fn new(
        wire: Wire,
        live: Arc<LiveEvent>,
        admission: Admission,
        page: EventPage,
    ) -> Self {
        Self {
            wire,
            live,
            admission,
            page,
            hello: None,
            boards: None,
            rested: Instant::now(),
        }
    }

    pub(crate) async fn run(mut self) {
        let Err(Gone) = self.serve().await;
    }

    async fn serve(&mut self) -> Result<Infallible, Gone> {
        let (mut changes, mut heard) = (self.live.watch(), Instant::now());
        let (mut pings, mut moves) = (
            interval_at(heard + WATCHER_PING, WATCHER_PING),
            interval(BOARD_PERIOD),
        );
        moves.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Ok(()) = changes.changed(), if self.rested <= Instant::now() => self.show().await?,
                _ = moves.tick(), if self.boards.is_some() => self.send(Update::default()).await?,
                problem = self.admission.revoked() => return self.wire.hang_up(problem.reply()).await,
                message = self.wire.0.recv() => {
                    heard = Instant::now();
                    self.receive(message.and_then(Result::ok).ok_or(Gone)?).await?;
                }
                _ = pings.tick() => {
                    if heard.elapsed() >= SILENCE {
                        return Err(Gone);
                    }
                    self.wire.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Any message but the first is a ping.
    async fn receive(&mut self, message: Message) -> Result<(), Gone> {
        if self.admission.allow_message().is_err() {
            sleep(PENALTY).await;
        }
        let Message::Text(text) = message else {
            return Ok(());
        };
        if self.hello.is_some() {
            return self.wire.reply(Reply::Pong).await;
        }
        let hello: Hello = serde_json::from_str(&text).map_err(|_| Gone)?;
        let key = secret::key(&hello.secret);
        self.hello = Some((hello, key));
        self.show().await
    }

    async fn show(&mut self) -> Result<(), Gone> {
        if let Some(farewell) = self.live.hub.farewell() {
            let message = farewell.to_string();
            return self.wire.hang_up(Reply::Closing { message }).await;
        }
        let Some((hello, key)) = &self.hello else {
            return Ok(());
        };
        let snapshot = self.live.snapshot();
        let (scene, role) = (snapshot.scene(), hello.role(snapshot.event(), key));
        if matches!(role, Role::Organiser | Role::Player(_)) {
            self.admission.sit();
        }
        let update = self.page.update(&scene, role, hello);
        if role.has_boards() {
            self.rested = Instant::now() + ROW_PERIOD * scene.standings.in_order().len() as u32;
            let boards = self.boards.get_or_insert_default();
            // Hanging up has the page connect and try again.
            boards
                .show(&self.live.hub, scene.event, &scene.games_on_show())
                .await
                .map_err(|_| Gone)?;
        }
        self.send(update).await
    }

    /// With what has changed on the boards, if there is anything to send.
    async fn send(&mut self, mut update: Update) -> Result<(), Gone> {
        if let Some(boards) = &mut self.boards {
            let (changes, snapshot) = (boards.changes(), self.live.snapshot());
            let rooms = changes
                .iter()
                .map(|(game, room)| (*game, room.first_state()));
            self.page
                .update_boards(&mut update, &snapshot.scene(), &boards.games(), rooms);
        }
        if update.is_empty() {
            return Ok(());
        }
        self.wire.send(Message::Text(json(&update))).await
    }
}
