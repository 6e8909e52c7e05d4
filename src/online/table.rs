//! One person's place in a room: what they know of it, and what they have asked.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use noughts_play::{
    Name,
    room::{Act, Offer, Refusal, Reply, Request, State},
    words,
};
use noughts_rules::{Cell, Mark, Tree};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use tokio::sync::mpsc::UnboundedSender;

use super::{
    Command, Link,
    connection::{self, Signal},
    link::printable,
    seat::Seat,
};

pub(crate) enum Event {
    Changed {
        news: Vec<String>,
        /// The moves or the result are different.
        board: bool,
        /// The opponent has just made an offer.
        asks: bool,
    },
    Refused(String),
}

pub(crate) struct Table {
    link: Link,
    own: Seat,
    name: Option<Name>,
    requests: UnboundedSender<Request>,
    signals: Receiver<Signal>,
    state: State,
    heard_at: Instant,
    seat: Option<Mark>,
    /// `None` while the connection is down, and `false` until the join has been answered.
    joined: Option<bool>,
    /// A move that has been sent and has not shown up. Its token makes it safe to send again.
    pending: Option<Act>,
    /// A ping follows each command, and its pong shows that the command has been judged.
    awaits_pong: bool,
}

impl Table {
    pub(crate) const LOST: &str = "The connection is lost. Your game is safe. Reconnecting...";

    /// Takes this computer's seat back, or a free one, or else watches.
    pub(crate) fn join(link: Link, name: Option<Name>) -> Result<Self> {
        let (requests, signals) = connection::open(&link)?;
        let state = loop {
            match signals
                .recv_timeout(Duration::from_secs(20))
                .context("the server sent no room")?
            {
                Signal::Heard(Reply::State(state)) => break *state,
                Signal::Failed(error) => return Err(error),
                Signal::Lost => bail!("{} is not a room that this release can read", link.url),
                _ => {}
            }
        };
        let own = Seat::claim(&link.id, name.as_ref().map_or("", Name::as_str))?;
        let mut table = Self {
            link,
            own,
            name,
            requests,
            signals,
            state,
            heard_at: Instant::now(),
            seat: None,
            joined: None,
            pending: None,
            awaits_pong: false,
        };
        table.rejoin();
        let mut is_settled = false;
        while !is_settled {
            match table
                .poll(Duration::from_secs(20))?
                .context("the server didn't answer")?
            {
                Event::Refused(message) => bail!(message),
                Event::Changed { .. } => {
                    is_settled = table.joined == Some(true)
                        && table.seat.is_none_or(|seat| table.state.is_connected(seat))
                }
            }
        }
        Ok(table)
    }

    pub(crate) fn rename(&mut self, name: Option<Name>) {
        self.name = name;
        self.rejoin();
    }

    fn rejoin(&mut self) {
        (self.joined, self.awaits_pong) = (Some(false), false);
        let (name, secret) = (
            self.name.as_ref().map(Name::to_string),
            Some(self.own.secret.clone()),
        );
        self.send(Request::Join {
            name,
            secret,
            sit: true,
        });
        self.pending
            .into_iter()
            .for_each(|act| self.send(Request::Act(act)));
    }

    /// If the connection has failed for good, the next `poll` says so.
    fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// The next thing that happens within `patience`.
    pub(crate) fn poll(&mut self, patience: Duration) -> Result<Option<Event>> {
        let signal = match self.signals.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            signal => signal?,
        };
        let mut news = Vec::new();
        match signal {
            Signal::Failed(error) => return Err(error),
            Signal::Lost => news.extend(self.joined.take().map(|_| Self::LOST.to_owned())),
            Signal::Opened => {
                self.rejoin();
                news.push("Connected again.".to_owned());
            }
            Signal::Heard(Reply::State(state)) => return Ok(Some(self.follow(*state))),
            Signal::Heard(Reply::Seated { mark, .. }) => {
                news.extend(
                    self.seat
                        .replace(mark)
                        .filter(|&old| old != mark)
                        .map(|_| format!("You are {mark} now.")),
                );
                self.joined = Some(true);
            }
            Signal::Heard(Reply::Refused { reason, message }) => match reason {
                _ if reason == Refusal::RoomFull.reason() => self.joined = Some(true),
                // A move that was sent again had already counted.
                _ if reason == Refusal::StaleTurn.reason() && self.pending.is_none() => {}
                _ => {
                    self.pending = None;
                    return Ok(Some(Event::Refused(printable(&message))));
                }
            },
            Signal::Heard(Reply::Pong) => self.awaits_pong = false,
            Signal::Heard(_) => {}
        }
        Ok(Some(Event::Changed {
            news,
            board: false,
            asks: false,
        }))
    }

    fn follow(&mut self, state: State) -> Event {
        let offer_before = self.offer_to_answer();
        let before = std::mem::replace(&mut self.state, state);
        let (state, size) = (&self.state, before.game().size());
        self.heard_at = Instant::now();
        self.pending.take_if(|_| state.turn() != before.turn());
        let board = state.turn() != before.turn() || state.result() != before.result();
        Event::Changed {
            news: state.news(&before, |cell| size.label(cell)),
            board,
            asks: self
                .offer_to_answer()
                .is_some_and(|offer| Some(offer) != offer_before),
        }
    }

    pub(crate) fn play(&mut self, cell: Cell) {
        let number = self.state.game().size().number(cell).unwrap_or_default();
        let act = Act::Move {
            cell: number as i64,
            turn: self.state.turn(),
        };
        if self.pending.is_none() {
            self.pending = Some(act);
            self.send(Request::Act(act));
        }
    }

    /// Sends a command that is for the server, and ignores the rest.
    pub(crate) fn obey(&mut self, command: Command) {
        let made = || {
            Offer::ALL
                .into_iter()
                .find(|&offer| self.state.offered_by(offer).is_some())
        };
        self.send(Request::Act(match (command, self.offer_to_answer()) {
            (Command::Yes, Some(offer)) => Act::Accept { offer },
            (Command::Yes | Command::Rematch, _) => Act::Offer {
                offer: Offer::Rematch,
            },
            (Command::No, offer) => Act::Decline {
                offer: offer.or_else(made).unwrap_or(Offer::Draw),
            },
            (Command::Takeback, _) => Act::Offer {
                offer: Offer::Takeback,
            },
            (Command::Draw, _) => Act::Offer { offer: Offer::Draw },
            (Command::Resign, _) => Act::Resign,
            (Command::Review | Command::Share | Command::Help | Command::Quit, _) => return,
        }));
        self.send(Request::Ping);
        self.awaits_pong = true;
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The game, once it has ended. A running game gets no help from the engine.
    pub(crate) fn game_to_review(&self) -> Result<Tree, &'static str> {
        self.state
            .result()
            .map(|_| self.state.record().tree())
            .ok_or("A game can be reviewed once it has ended.")
    }

    pub(crate) fn seat(&self) -> Option<Mark> {
        self.seat
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.joined.is_some()
    }

    /// Whether a request is on its way over a working connection.
    pub(crate) fn is_waiting(&self) -> bool {
        self.joined
            .is_some_and(|joined| !joined || self.pending.is_some() || self.awaits_pong)
    }

    pub(crate) fn offer_to_answer(&self) -> Option<Offer> {
        let opponent = Some(self.seat?.other());
        Offer::ALL
            .into_iter()
            .find(|&offer| self.state.offered_by(offer) == opponent)
    }

    pub(crate) fn has_offered(&self) -> bool {
        self.seat.is_some()
            && Offer::ALL
                .iter()
                .any(|&offer| self.state.offered_by(offer) == self.seat)
    }

    pub(crate) fn time_left(&self, mark: Mark) -> Option<u64> {
        self.state
            .time_left(mark, self.heard_at.elapsed().as_millis() as u64)
    }

    /// The status, and the name of whom it concerns.
    pub(crate) fn status(&self) -> String {
        let state = &self.state;
        let name = state.active().and_then(|mark| state.name(mark));
        words::full_status(&state.status(), name.map(Name::as_str), state.game())
    }

    pub(crate) fn invitation(&self) -> String {
        self.link.invitation()
    }

    /// The link as a QR code, with blocks for its light squares.
    pub(crate) fn qr_code(&self) -> String {
        let code = QrCode::with_error_correction_level(self.link.url.as_str(), EcLevel::L);
        let draw = |code: QrCode| {
            code.render()
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark)
                .build()
        };
        code.map(draw).unwrap_or_default()
    }
}
