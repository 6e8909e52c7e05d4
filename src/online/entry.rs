//! One person's place in an event: taking it, and asking the server how it stands.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use noughts_play::{
    Name,
    event::{Place, State},
};
use noughts_words::{Text, ToText, t};
use serde::de::DeserializeOwned;
use serde_json::json;
use url::Url;

use super::{
    Kind, LastRoom, Link, Table,
    http::{self, Answer, printable},
    seat::SeatSecret,
};

const PERIOD: Duration = Duration::from_millis(700);

pub(crate) struct Entry {
    link: Link,
    own: SeatSecret,
    /// The address of the player's place.
    address: Url,
    pub(crate) place: Place,
    /// Why the place can't be asked for.
    pub(crate) trouble: Option<Text>,
    /// Each is nothing if the server couldn't answer.
    answers: Receiver<Option<Answer>>,
}

fn read<T: DeserializeOwned>(answer: &Answer) -> Result<T> {
    ensure!(answer.status.is_success(), answer.cause());
    Ok(serde_json::from_slice(&answer.body)?)
}

impl Entry {
    /// Takes this computer's place back, or the one that the link's pass gives, or a new one under `name`.
    pub(crate) fn join(link: Link, name: Option<Name>) -> Result<Self> {
        let context = t!("event-unjoined", link = link.url.as_str());
        Self::take_place(link, name).context(context)
    }

    fn take_place(link: Link, name: Option<Name>) -> Result<Self> {
        let own = SeatSecret::claim(&link.id, name.as_ref().map_or("", Name::as_str))?;
        let request = json!({"name": name, "secret": own.secret, "pass": link.seat});
        let answer = http::ask(link.at("api/events/{id}/players")?, Some(&request))?;
        if own.is_new && answer.status.is_client_error() {
            own.forget();
        }
        if name.is_none() && answer.json()["reason"] == "bad_name" {
            bail!(t!("event-needs-name"));
        }
        let player = read::<serde_json::Value>(&answer)?["id"]
            .as_u64()
            .unwrap_or_default();
        let address = link.at(&format!("api/events/{{id}}/players/{player}"))?;
        let entry = Self {
            place: read(&http::ask(address.clone(), None)?)?,
            trouble: None,
            answers: keep_asking(address.clone()),
            link,
            own,
            address,
        };
        // Its link works too, so a failure loses nothing.
        let _ = LastRoom::keep(&entry.link, name, entry.title().to_string());
        Ok(entry)
    }

    pub(crate) fn title(&self) -> Text {
        printable(&self.place.event)
            .text()
            .filled()
            .unwrap_or_else(|| t!("event-untitled"))
    }

    /// Takes in the server's next answer, if one comes within `patience`, and says whether one did.
    pub(crate) fn poll(&mut self, patience: Duration) -> Result<bool> {
        let Ok(answer) = self.answers.recv_timeout(patience) else {
            return Ok(false);
        };
        match answer {
            Some(answer) if answer.json()["reason"] == "no_event" => bail!(answer.cause()),
            Some(answer) if answer.status.is_success() => {
                (self.place, self.trouble) = (read(&answer)?, None)
            }
            _ => self.trouble = Some(t!("event-connection-lost")),
        }
        Ok(true)
    }

    /// The event as it stands now.
    pub(crate) fn state(&self) -> Result<State> {
        let mut state: State = read(&http::ask(self.link.at("api/events/{id}")?, None)?)?;
        state.name = self.title().to_string();
        Ok(state)
    }

    pub(crate) fn pause(&mut self, is_paused: bool) -> Result<()> {
        let address = format!(
            "{}/{}",
            self.address,
            if is_paused { "pause" } else { "resume" }
        );
        let answer = http::ask_as(Some(&self.own.secret), address.parse()?, Some(&json!({})))?;
        self.place = read(&answer)?;
        // Whatever has been asked meanwhile may be from before.
        self.answers = keep_asking(self.address.clone());
        Ok(())
    }

    /// Enters one of the event's rooms, as its player or else to watch.
    pub(crate) fn enter(&self, room: &str) -> Result<Table> {
        Table::in_event(
            Link::new(&self.link.server, Kind::Room, room)?,
            &self.own.secret,
        )
    }
}

/// Asks from a thread, until nobody wants the answers.
fn keep_asking(address: Url) -> Receiver<Option<Answer>> {
    let (sender, answers) = mpsc::sync_channel(0);
    thread::spawn(move || {
        while sender.send(http::ask(address.clone(), None).ok()).is_ok() {
            thread::sleep(PERIOD);
        }
    });
    answers
}
