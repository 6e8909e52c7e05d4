//! One WebSocket: a watcher, or a player once it has joined.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use noughts_page::RoomPage;
use noughts_play::room::{Refusal, Reply, Request};
use noughts_rules::Mark;
use serde::Serialize;
use tokio::time::{Instant, interval_at, timeout};

use super::{Live, Snapshot, live::Presence, secret};
use crate::{limits::Admission, problem::Problem};

/// Well within the minute after which proxies drop a quiet connection. A client that is silent for
/// three of these is gone.
const PING: Duration = Duration::from_secs(15);
/// A client that takes nothing for this long is dropped.
const STALL: Duration = Duration::from_secs(10);

/// The connection can't be used any more.
struct Gone;

struct Seat {
    presence: Presence,
    secret: String,
    /// The mark that the client was last told that it has.
    told: Option<Mark>,
}

pub(crate) struct Connection {
    socket: WebSocket,
    live: Arc<Live>,
    admission: Admission,
    seat: Option<Seat>,
    /// For a browser, which gets each state as HTML too.
    page: Option<Box<RoomPage>>,
}

#[derive(Serialize)]
struct Illustrated {
    #[serde(flatten)]
    reply: Reply,
    html: String,
}

impl Connection {
    pub(crate) fn new(
        socket: WebSocket,
        live: Arc<Live>,
        admission: Admission,
        page: Option<Box<RoomPage>>,
    ) -> Self {
        Self {
            socket,
            live,
            admission,
            seat: None,
            page,
        }
    }

    pub(crate) async fn run(mut self) {
        let Err(Gone) = self.serve().await;
    }

    async fn serve(&mut self) -> Result<std::convert::Infallible, Gone> {
        let mut changes = self.live.watch();
        changes.mark_changed();
        let (mut pings, mut unanswered) = (interval_at(Instant::now() + PING, PING), 0);
        loop {
            tokio::select! {
                // A client hears of a change before its next message is judged.
                biased;
                Ok(()) = changes.changed() => {
                    let snapshot = Arc::clone(&changes.borrow_and_update());
                    self.send_state(&snapshot).await?;
                }
                message = self.socket.recv() => {
                    unanswered = 0;
                    if self.receive(message.ok_or(Gone)?).await? {
                        changes.mark_changed();
                    }
                }
                _ = pings.tick() => {
                    unanswered += 1;
                    if unanswered > 2 {
                        return Err(Gone);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Says whether the client has taken a seat, and so needs the state again.
    async fn receive(&mut self, message: Result<Message, axum::Error>) -> Result<bool, Gone> {
        let request = match message {
            Ok(Message::Text(text)) => self.admission.allow_message().and_then(|()| parse(&text)),
            Ok(Message::Binary(_)) => Err(Problem::bad("Send JSON in text messages.")),
            Ok(_) => return Ok(false),
            // Any other kind of failure leaves nobody to tell.
            Err(_) => return self.reply(&Problem::TooLarge.reply()).await.and(Err(Gone)),
        };
        let is_join = matches!(request, Ok(Request::Join { .. }));
        let done = match request {
            Ok(Request::Join { name, secret, sit }) => {
                Box::pin(self.join(name, secret, sit)).await.map(|()| true)
            }
            Ok(Request::Act(act)) => match &self.seat {
                Some(seat) => self
                    .live
                    .change(|room, now| room.act(&seat.presence.key, act, now))
                    .await
                    .map(|()| false),
                None => Err(Refusal::NotSeated.into()),
            },
            Ok(_) => return self.reply(&Reply::Pong).await.map(|()| false),
            Err(problem) => Err(problem),
        };
        match done {
            Ok(seated) => Ok(seated),
            // Clients join whenever they connect, so hanging up has them try again.
            Err(problem @ Problem::Unavailable) if is_join => {
                self.reply(&problem.reply()).await.and(Err(Gone))
            }
            Err(problem) => self.reply(&problem.reply()).await.map(|()| false),
        }
    }

    async fn join(
        &mut self,
        name: Option<String>,
        given: Option<String>,
        sit: bool,
    ) -> Result<(), Problem> {
        let may_sit = sit || given.is_none();
        // Joining twice on one connection keeps the seat, and doesn't take the other.
        let own = self
            .seat
            .as_ref()
            .filter(|_| may_sit)
            .map(|seat| seat.secret.clone());
        let secret = own.or(given).map_or_else(secret::token, Ok)?;
        if may_sit {
            secret::check_strength(&secret)?;
        }
        let (presence, name) = (
            self.live.enter(secret::key(&secret)),
            name.unwrap_or_default(),
        );
        self.live
            .change(|room, now| room.join(&presence.key, &name, may_sit, now))
            .await?;
        self.seat = Some(Seat {
            presence,
            secret,
            told: None,
        });
        Ok(())
    }

    async fn send_state(&mut self, snapshot: &Snapshot) -> Result<(), Gone> {
        let mark = self
            .seat
            .as_ref()
            .and_then(|seat| snapshot.room.mark_of(&seat.presence.key));
        if let (Some(seat), Some(mark)) = (&mut self.seat, mark)
            && seat.told.replace(mark) != Some(mark)
        {
            let secret = seat.secret.clone();
            self.reply(&Reply::Seated { mark, secret }).await?;
        }
        let state = Box::new(snapshot.state());
        let html = self.page.as_mut().map(|page| page.update(&state, mark));
        let reply = Reply::State(state);
        match html {
            Some(html) => self.reply(&Illustrated { reply, html }).await,
            None => self.reply(&reply).await,
        }
    }

    async fn reply(&mut self, reply: &impl Serialize) -> Result<(), Gone> {
        self.send(Message::text(
            serde_json::to_string(reply).map_err(|_| Gone)?,
        ))
        .await
    }

    async fn send(&mut self, message: Message) -> Result<(), Gone> {
        timeout(STALL, self.socket.send(message))
            .await
            .map_err(|_| Gone)?
            .map_err(|_| Gone)
    }
}

/// The error doesn't quote the message, which may hold a secret.
fn parse(text: &str) -> Result<Request, Problem> {
    serde_json::from_str(text).map_err(|_| {
        Problem::bad(r#"That is no message of the protocol. A move looks like {"type":"move","cell":5,"turn":0}."#)
    })
}
