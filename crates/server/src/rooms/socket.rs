//! One WebSocket: a watcher, or a player once it has joined.

use std::{convert::Infallible, pin::pin, sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use noughts_play::room::{Act, Refusal, Reply, Request};
use noughts_rules::Mark;
use noughts_words::t;
use tokio::time::{Instant, sleep};

use super::{Live, Snapshot, live::Presence, secret, viewer::Viewer};
use crate::{
    limits::{log, sockets::Admission},
    problem::Problem,
    wire::{Gone, PENALTY, SILENCE, WATCHER_PING, Wire, is_too_large},
};

/// A silent player is pinged this often, and shows as disconnected after two of these.
const PLAYER_PING: Duration = Duration::from_secs(4);

const EXAMPLE: &str = r#"{"type":"move","cell":5,"turn":0}"#;

struct Occupant {
    secret: String,
    key: String,
    /// `None` while the client is silent.
    presence: Option<Presence>,
    /// The mark that the client was last told that it has.
    told: Option<Mark>,
}

pub(crate) struct Connection {
    wire: Wire,
    live: Arc<Live>,
    admission: Admission,
    viewer: Viewer,
    seat: Option<Occupant>,
    /// It has said that it has a seat, so it isn't shown the room as a watcher meanwhile.
    is_about_to_join: bool,
}

impl Connection {
    pub(crate) fn new(
        socket: WebSocket,
        live: Arc<Live>,
        admission: Admission,
        viewer: Viewer,
        is_about_to_join: bool,
    ) -> Self {
        Self {
            wire: Wire(socket),
            live,
            admission,
            viewer,
            seat: None,
            is_about_to_join,
        }
    }

    pub(crate) async fn run(mut self) {
        self.live.check_attendance();
        let Err(Gone) = self.serve().await;
    }

    async fn serve(&mut self) -> Result<Infallible, Gone> {
        let mut changes = self.live.watch();
        changes.mark_changed();
        let (mut quiet, mut heard) = (pin!(sleep(WATCHER_PING)), Instant::now());
        loop {
            tokio::select! {
                // A client hears of a change before its next message is judged.
                biased;
                Ok(()) = changes.changed(), if !self.is_about_to_join => {
                    let snapshot = Arc::clone(&changes.borrow_and_update());
                    self.show(snapshot).await?;
                }
                problem = self.admission.revoked() => return self.wire.hang_up(problem.reply()).await,
                message = self.wire.0.recv() => {
                    self.set_present(true);
                    self.receive(message.ok_or(Gone)?).await?;
                    if self.seat.as_ref().is_some_and(|seat| seat.told.is_none()) {
                        changes.mark_changed();
                    }
                    heard = Instant::now();
                    quiet.as_mut().reset(heard + self.ping_period());
                }
                () = &mut quiet => {
                    if heard.elapsed() >= SILENCE {
                        return Err(Gone);
                    }
                    self.is_about_to_join = false;
                    self.set_present(heard.elapsed() < 2 * PLAYER_PING);
                    quiet.as_mut().reset(Instant::now() + self.ping_period());
                    self.wire.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    fn ping_period(&self) -> Duration {
        if self.seat.is_some() {
            PLAYER_PING
        } else {
            WATCHER_PING
        }
    }

    fn set_present(&mut self, is_present: bool) {
        let Some(seat) = &mut self.seat else {
            return;
        };
        if !is_present {
            seat.presence = None;
        } else if seat.presence.is_none() {
            seat.presence = Some(self.live.enter(seat.key.clone()));
            self.live.check_attendance();
        }
    }

    async fn receive(&mut self, message: Result<Message, axum::Error>) -> Result<(), Gone> {
        let allowed = self.admission.allow_message();
        if allowed.is_err() {
            Box::pin(sleep(PENALTY)).await;
        }
        let request = match message {
            Ok(Message::Text(text)) => allowed.and_then(|()| parse(&text)),
            Ok(Message::Binary(_)) => allowed.and(Err(Problem::bad(t!("binary-message")))),
            Ok(_) => return Ok(()),
            Err(error) if is_too_large(&error) => {
                log::reached("a message's size");
                return self.wire.hang_up(Problem::TooLarge.reply()).await;
            }
            Err(_) => return Err(Gone),
        };
        let is_join = matches!(request, Ok(Request::Join { .. }));
        self.is_about_to_join &= !is_join;
        let done = match request {
            Ok(Request::Join { name, secret, sit }) => Box::pin(self.join(name, secret, sit)).await,
            Ok(Request::Act(act)) => Self::act(&self.live, self.seat.as_ref(), act).await,
            Ok(_) => return self.wire.reply(Reply::Pong).await,
            Err(problem) => Err(problem),
        };
        match done {
            Ok(()) => Ok(()),
            // Clients join whenever they connect, so hanging up has them try again.
            Err(problem @ Problem::Unavailable) if is_join => {
                self.wire.hang_up(problem.reply()).await
            }
            Err(problem @ (Problem::Unconfirmed | Problem::NoRoom)) => {
                self.wire.hang_up(problem.reply()).await
            }
            Err(problem) => self.wire.reply(problem.reply()).await,
        }
    }

    async fn act(live: &Live, seat: Option<&Occupant>, act: Act) -> Result<(), Problem> {
        live.act(&seat.ok_or(Refusal::NotSeated)?.key, act).await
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
        let (key, name) = (secret::key(&secret), name.unwrap_or_default());
        let presence = self.live.enter(key.clone());
        self.live
            .change(|room, now| room.join(&key, &name, may_sit, now))
            .await?;
        self.admission.sit();
        self.seat = Some(Occupant {
            secret,
            key,
            presence: Some(presence),
            told: None,
        });
        Ok(())
    }

    async fn show(&mut self, snapshot: Arc<Snapshot>) -> Result<(), Gone> {
        if let Some(farewell) = self.live.hub.farewell() {
            let message = farewell.to_string();
            return self.wire.hang_up(Reply::Closing { message }).await;
        }
        let mark = self
            .seat
            .as_ref()
            .and_then(|seat| snapshot.room.mark_of(&seat.key));
        if let (Some(seat), Some(mark)) = (&mut self.seat, mark)
            && seat.told.replace(mark) != Some(mark)
        {
            let secret = seat.secret.clone();
            self.wire.reply(Reply::Seated { mark, secret }).await?;
        }
        let message = self.viewer.message(&snapshot, mark);
        self.wire.send(Message::Text(message)).await
    }
}

/// The error doesn't quote the message, which may hold a secret.
fn parse(text: &str) -> Result<Request, Problem> {
    serde_json::from_str(text).map_err(|_| Problem::bad(t!("unknown-message", example = EXAMPLE)))
}
