//! One person's place in a room: what they know of it, and their way back to it.

mod joining;

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use anyhow::Result;
use noughts_play::{
    Name,
    actions::{self, Actions, room::Effect},
    local::Swap2Step,
    room::{Act, Offer, Refusal, Reply, Request, State},
    words,
};
use noughts_rules::{Cell, Mark, PlayError, Tree};
use tokio::sync::mpsc::UnboundedSender;

use super::{
    Link, Share, clock::Reading, connection::Signal, http::printable, outbox::Outbox,
    seat::SeatSecret,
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
    /// A seat from another device is kept only once the room has accepted it.
    own: Option<SeatSecret>,
    /// A name that the room has yet to hear. Sent again, it would undo a change on another device.
    name: Option<Name>,
    signals: Receiver<Signal>,
    /// A connection whose join has not been answered.
    joining: Option<UnboundedSender<Request>>,
    outbox: Outbox,
    /// Why there is no connection.
    trouble: Option<String>,
    state: State,
    reading: Reading,
    seat: Option<Mark>,
}

impl Table {
    /// The next thing that happens within `patience`.
    pub(crate) fn poll(&mut self, patience: Duration) -> Result<Option<Event>> {
        let signal = match self.signals.recv_timeout(patience) {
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
                news.extend(has_changed.then(|| format!("You are {mark} now.")));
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
                    return Ok(Some(Event::Refused(printable(&message))));
                }
            }
            Signal::Heard(Reply::Pong) => self.outbox.take_pong(),
            Signal::Heard(_) => {}
        }
        Ok(Some(Event::Changed {
            news,
            board: false,
            asks: false,
        }))
    }

    /// Returns the cause, if it is news. A host's own server stops only when the host leaves.
    fn lose(&mut self, cause: Option<String>) -> Option<String> {
        self.joining = None;
        self.outbox.go_offline();
        self.reading.stop();
        let cause = cause.unwrap_or_else(|| words::lost_connection(&self.state, self.seat).into());
        let is_news = self.trouble.replace(cause.clone()).as_ref() != Some(&cause);
        (is_news && self.link.own_server.is_none()).then_some(cause)
    }

    fn finish_joining(&mut self) -> Vec<String> {
        let Some(wire) = self.joining.take() else {
            return Vec::new();
        };
        self.name = None;
        let mut news = Vec::from_iter(self.trouble.take().map(|_| "Connected again.".to_owned()));
        news.extend(self.outbox.go_online(wire, &self.state));
        news
    }

    fn follow(&mut self, state: State) -> Event {
        let offer_before = self.offer_to_answer();
        let before = std::mem::replace(&mut self.state, state);
        let (state, size) = (&self.state, before.game().size());
        self.reading.take(state.read_at());
        self.outbox.follow(state);
        if state.is_full() != before.is_full() {
            self.remember(None);
        }
        let offer = self.offer_to_answer();
        Event::Changed {
            news: state.news(&before, |cell| size.label(cell)),
            board: state.turn() != before.turn() || state.result() != before.result(),
            asks: offer.is_some() && offer != offer_before,
        }
    }

    /// This and the next two return what the player should be told at once.
    #[must_use]
    pub(crate) fn play(&mut self, cell: Cell) -> Option<String> {
        let number = self.state.game().size().number(cell).unwrap_or_default();
        let act = Act::Move {
            cell: number as i64,
            turn: self.state.turn(),
        };
        self.act(act)
    }

    /// Without a connection, what the server would surely refuse isn't kept for it.
    #[must_use]
    pub(crate) fn act(&mut self, act: Act) -> Option<String> {
        let has_offer = self.has_offered() || self.offer_to_answer().is_some();
        match act {
            _ if self.outbox.is_online() => {}
            _ if self.seat.is_none() => return Some(Refusal::NotSeated.to_string()),
            Act::Decline { .. } if !has_offer => {
                self.outbox = Outbox::default();
                return Some("Nothing will be sent when the connection is back.".to_owned());
            }
            Act::Move { .. } | Act::Resign if self.state.next().is_none() => {
                return Some(PlayError::Over.to_string());
            }
            _ => {}
        }
        self.outbox.ask(Request::Act(act), &self.state)
    }

    #[must_use]
    pub(crate) fn rename(&mut self, name: Name) -> Option<String> {
        let (Some(own), Some(_)) = (&mut self.own, self.seat) else {
            return Some(Refusal::NotSeated.to_string());
        };
        if let Err(error) = own.add_name(name.as_str()) {
            return Some(format!("The name can't be kept with your seat: {error}."));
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

    /// The game, once it has ended. A running game gets no help from the engine.
    pub(crate) fn game_to_review(&self) -> Result<Tree, &'static str> {
        self.state
            .result()
            .map(|_| self.state.record().tree)
            .ok_or("A game can be reviewed once it has ended.")
    }

    pub(crate) fn seat(&self) -> Option<Mark> {
        self.seat
    }

    pub(crate) fn own_name(&self) -> Option<&Name> {
        self.state.name(self.seat?)
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.state.next() == self.seat
    }

    /// The step of a swap2 at which this player must choose.
    pub(crate) fn choice(&self) -> Option<Swap2Step> {
        self.state.choice_for(self.seat)
    }

    /// Why there is no connection, if there is none.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Whether a request is on its way over a working connection.
    pub(crate) fn is_waiting(&self) -> bool {
        self.joining.is_some() || (self.outbox.is_online() && !self.outbox.is_empty())
    }

    /// What leaving now would drop.
    pub(crate) fn unsent(&self) -> Option<String> {
        self.outbox.unsent()
    }

    pub(crate) fn offer_to_answer(&self) -> Option<Offer> {
        self.state.offer_of(self.seat?.other())
    }

    pub(crate) fn has_offered(&self) -> bool {
        self.seat
            .and_then(|seat| self.state.offer_of(seat))
            .is_some()
    }

    pub(crate) fn actions(&self) -> Actions<Effect> {
        actions::room::table(&self.state, self.seat)
    }

    pub(crate) fn time_left(&self, mark: Mark) -> Option<u64> {
        self.state.time_left(mark, self.reading.age())
    }

    /// The status, and the name of whom it concerns.
    pub(crate) fn status(&self) -> String {
        let state = &self.state;
        let name = state.active().and_then(|mark| state.name(mark));
        words::full_status(&state.status(), name.map(Name::as_str), state.game())
    }

    pub(crate) fn invitation(&self) -> Share {
        Share::invitation(&self.link, self.state.code())
    }

    pub(crate) fn handover(&self) -> Result<Share, Refusal> {
        self.seat.ok_or(Refusal::NotSeated)?;
        Ok(Share::seat(&self.link, self.secret()))
    }
}
