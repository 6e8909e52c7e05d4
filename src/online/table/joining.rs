//! Taking a place at a table: the first connection, the seat's secret and the name.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use noughts_play::{
    Name,
    room::{Reply, Request, State},
    words,
};
use noughts_rules::Mark;
use noughts_words::t;

use super::{Heard, Table};
use crate::args::GivenName;
use crate::online::{
    LastRoom, Link,
    clock::Reading,
    connection::{self, Signal},
    http::printable,
    outbox::Outbox,
    seat::SeatSecret,
};

const PATIENCE: Duration = Duration::from_secs(20);

impl Table {
    /// Takes this computer's seat back, or a free one, or else watches. Without a `name`, a new
    /// seat gets the last one that was used.
    pub(crate) fn join(link: Link, name: Option<GivenName>) -> Result<Self> {
        let mut table = Self::connect(link)?;
        let given = name.clone().and_then(|GivenName(name)| name);
        let claim = || SeatSecret::claim(&table.link.id, given.as_ref().map_or("", Name::as_str));
        table.own = table.link.seat.is_none().then(claim).transpose()?;
        let is_new = table.own.as_ref().is_some_and(|own| own.is_new);
        table.name = match name {
            Some(GivenName(name)) => name,
            None => usual_name(&table.state).filter(|_| is_new),
        };
        table.ask_to_join();
        table.wait_for_state()?;
        table.remember(given);
        Ok(table)
    }

    /// Takes the seat that an event has given the holder of `secret`, or else watches.
    pub(in crate::online) fn in_event(link: Link, secret: &str) -> Result<Self> {
        let mut table = Self::connect(link)?;
        table.entry = Some(secret.to_owned());
        table.ask_to_join();
        table.wait_for_state()?;
        Ok(table)
    }

    fn connect(link: Link) -> Result<Self> {
        let connection = connection::open(&link)?;
        let mut wire = None;
        let state = loop {
            let signal = connection.signals.recv_timeout(PATIENCE);
            match signal.context(t!("no-room-sent"))? {
                Signal::Opened(opened) => wire = Some(opened),
                Signal::Heard(Reply::State(state)) => break *state,
                Signal::Heard(Reply::Refused { message, .. }) => bail!(printable(&message)),
                Signal::Heard(_) => {}
                Signal::Failed(error) => return Err(error),
                Signal::Lost(_) => bail!(t!("room-unreadable", link = link.url.as_str())),
            }
        };
        let mut reading = Reading::new();
        reading.take(state.read_at());
        Ok(Self {
            link,
            own: None,
            entry: None,
            name: None,
            connection,
            joining: wire,
            outbox: Outbox::default(),
            trouble: None,
            state,
            reading,
            seat: None,
        })
    }

    fn wait_for_state(&mut self) -> Result<()> {
        while !self.outbox.is_online()
            || self.seat.is_some_and(|seat| !self.state.is_connected(seat))
        {
            let heard = self.poll(PATIENCE)?.context(t!("server-unanswering"))?;
            if let Heard::Refusal(message) = heard {
                bail!(message);
            }
        }
        if let Some(secret) = &self.link.seat {
            self.own = Some(SeatSecret::adopt(&self.link.id, secret)?);
        }
        Ok(())
    }

    pub(super) fn secret(&self) -> &str {
        let own = self.own.as_ref().map(|own| own.secret.as_str());
        own.or(self.entry.as_deref())
            .or(self.link.seat.as_deref())
            .unwrap_or_default()
    }

    pub(super) fn joining_as(&self, name: Option<&Name>) -> Request {
        Request::Join {
            name: name.map(Name::to_string),
            secret: Some(self.secret().to_owned()),
            sit: self.link.seat.is_none(),
        }
    }

    /// If the connection has failed, the next `poll` says so.
    pub(super) fn ask_to_join(&self) {
        if let Some(wire) = &self.joining {
            let _ = wire.send(self.joining_as(self.name.as_ref()));
        }
    }

    /// Notes this as the room to go back to. Its link works too, so a failure loses nothing.
    pub(super) fn remember(&self, name: Option<Name>) {
        if let (Some(seat), None) = (self.seat, &self.entry) {
            let _ = LastRoom::keep(
                &self.link,
                name,
                words::room_label(&self.state, seat).to_string(),
            );
        }
    }
}

/// The name that was used last, unless someone here has it, as when two players share a computer.
fn usual_name(state: &State) -> Option<Name> {
    let name = LastRoom::read().ok()?.name?;
    let is_taken = Mark::BOTH
        .iter()
        .any(|&mark| state.name(mark) == Some(&name));
    (!is_taken).then_some(name)
}
