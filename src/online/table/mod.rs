//! One person's place in a room: what they know of it, and their way back to it.

mod joining;

use std::{sync::mpsc::RecvTimeoutError, time::Duration};

use anyhow::Result;
use noughts_play::{
    Name, event,
    room::{Act, Refusal, Reply, Request, State},
    view::Visit,
    words::{self, Voice},
};
use noughts_rules::{Cell, Mark, PlayError};
use noughts_words::{Text, ToText, t};
use tokio::sync::mpsc::UnboundedSender;

use super::{
    Link, Share,
    clock::Reading,
    connection::{Connection, Signal},
    http::printable,
    outbox::Outbox,
    seat::SeatSecret,
};

pub(crate) enum Heard {
    News {
        news: Vec<Text>,
        /// The state that a new one has replaced.
        before: Option<Box<State>>,
    },
    Refusal(Text),
}

pub(crate) struct Table {
    link: Link,
    /// A seat from another device is kept only once the room has accepted it.
    own: Option<SeatSecret>,
    /// The secret of a place in the room's event, which keeps it and the way back itself.
    entry: Option<String>,
    /// A name that the room has yet to hear. Sent again, it would undo a change on another device.
    name: Option<Name>,
    connection: Connection,
    /// A connection whose join has not been answered.
    joining: Option<UnboundedSender<Request>>,
    outbox: Outbox,
    /// Why there is no connection.
    trouble: Option<Text>,
    state: State,
    reading: Reading,
    seat: Option<Mark>,
}

impl Table {
    /// The next thing that happens within `patience`.
    pub(crate) fn poll(&mut self, patience: Duration) -> Result<Option<Heard>> {
        let signal = match self.connection.signals.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            signal => signal?,
        };
        let mut news = Vec::new();
        match signal {
            Signal::Failed(error) => return Err(error),
            Signal::Lost(cause) => news.extend(self.lose(cause)),
            Signal::Opened(wire) => {
                self.joining = Some(wire);
                self.ask_to_join();
            }
            Signal::Heard(Reply::State(state)) => return Ok(Some(self.follow(*state))),
            Signal::Heard(Reply::Seated { mark, .. }) => {
                news = self.finish_joining();
                let has_changed = self.seat.replace(mark).is_some_and(|old| old != mark);
                news.extend(has_changed.then(|| t!("you-are-now", mark)));
            }
            Signal::Heard(Reply::Refused { reason, .. })
                if reason == Refusal::RoomFull.reason() =>
            {
                self.own.iter().for_each(SeatSecret::forget);
                news = self.finish_joining();
            }
            Signal::Heard(Reply::Refused { reason, message }) => {
                // Otherwise it is about a move that was sent again, and had already counted.
                if self.outbox.take_refusal() || reason != Refusal::StaleTurn.reason() {
                    return Ok(Some(Heard::Refusal(printable(&message).text())));
                }
            }
            Signal::Heard(Reply::Pong) => self.outbox.take_pong(),
            Signal::Heard(_) => {}
        }
        Ok(Some(Heard::News { news, before: None }))
    }

    /// Returns the cause, if it is news. A host's own server stops only when the host leaves.
    fn lose(&mut self, cause: Option<Text>) -> Option<Text> {
        self.joining = None;
        self.outbox.go_offline();
        self.reading.stop();
        let is_timed = self.seat.is_some() && self.state.timed().is_some();
        let cause = cause.unwrap_or_else(|| words::lost_connection(is_timed));
        let is_news = self.trouble.replace(cause.clone()).as_ref() != Some(&cause);
        (is_news && self.link.own_server.is_none()).then_some(cause)
    }

    fn finish_joining(&mut self) -> Vec<Text> {
        let Some(wire) = self.joining.take() else {
            return Vec::new();
        };
        self.name = None;
        let mut news = Vec::from_iter(self.trouble.take().map(|_| t!("connected-again")));
        news.extend(self.outbox.go_online(wire, &self.state));
        news
    }

    fn follow(&mut self, state: State) -> Heard {
        let before = std::mem::replace(&mut self.state, state);
        self.reading.take(self.state.read_at());
        self.outbox.follow(&self.state);
        if self.state.is_full() != before.is_full() {
            self.remember(None);
        }
        Heard::News {
            news: words::room_news(&self.state, &before, Voice::Terminal),
            before: Some(Box::new(before)),
        }
    }

    /// This and the next two return what the player should be told at once.
    #[must_use]
    pub(crate) fn play(&mut self, cell: Cell) -> Option<Text> {
        let number = self.state.game().size().number(cell).unwrap_or_default();
        let act = Act::Move {
            cell: number as i64,
            turn: self.state.turn(),
        };
        self.act(act)
    }

    /// Without a connection, what the server would surely refuse isn't kept for it.
    #[must_use]
    pub(crate) fn act(&mut self, act: Act) -> Option<Text> {
        let has_offer = Mark::BOTH
            .iter()
            .any(|&mark| self.state.offer_of(mark).is_some());
        match act {
            _ if self.outbox.is_online() => {}
            _ if self.seat.is_none() => return Some(Refusal::NotSeated.text()),
            Act::Decline { .. } if !has_offer => {
                self.outbox = Outbox::default();
                return Some(t!("nothing-will-be-sent"));
            }
            Act::Move { .. } | Act::Resign if self.state.next().is_none() => {
                return Some(PlayError::Over.text());
            }
            _ => {}
        }
        self.outbox.ask(Request::Act(act), &self.state)
    }

    #[must_use]
    pub(crate) fn rename(&mut self, name: Name) -> Option<Text> {
        if self.state.event().is_some() {
            return Some(event::Refusal::NotOrganiser.text());
        }
        let (Some(own), Some(_)) = (&mut self.own, self.seat) else {
            return Some(Refusal::NotSeated.text());
        };
        if let Err(error) = own.add_name(name.as_str()) {
            return Some(t!("name-unkept", error = error.to_string()));
        }
        let request = self.joining_as(Some(&name));
        self.remember(Some(name));
        self.outbox.ask(request, &self.state)
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn link(&self) -> &Link {
        &self.link
    }

    pub(crate) fn visit(&self) -> Visit<'_> {
        Visit {
            elapsed: self.reading.age(),
            ..Visit::new(&self.state, self.seat)
        }
    }

    pub(crate) fn seat(&self) -> Option<Mark> {
        self.seat
    }

    pub(crate) fn own_name(&self) -> Option<&Name> {
        self.state.name(self.seat?)
    }

    /// Why there is no connection, if there is none.
    pub(crate) fn trouble(&self) -> Option<&Text> {
        self.trouble.as_ref()
    }

    /// Whether a request is on its way over a working connection.
    pub(crate) fn is_waiting(&self) -> bool {
        self.joining.is_some() || (self.outbox.is_online() && !self.outbox.is_empty())
    }

    /// What leaving now would drop.
    pub(crate) fn unsent(&self) -> Option<Text> {
        self.outbox.unsent()
    }

    pub(crate) fn invitation(&self) -> Share {
        Share::invitation(&self.link, self.state.code())
    }

    pub(crate) fn handover(&self) -> Option<Share> {
        self.seat.map(|_| Share::seat(&self.link, self.secret()))
    }
}
