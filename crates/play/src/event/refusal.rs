//! Why an event did nothing.

use noughts_words::{Text, ToText, t};

use super::Event;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[error("{}", self.text())]
pub enum Refusal {
    NotOrganiser,
    NoPlayer,
    NoGame,
    BadPass,
    EntryClosed,
    EventFull,
    EventOver,
    NotStarted,
    AlreadyStarted,
    TooFewPlayers,
    GameRunning(usize),
    NoRounds,
    /// The same pupil has done something else meanwhile.
    Overtaken,
}

impl ToText for Refusal {
    fn text(&self) -> Text {
        match self {
            Self::NotOrganiser => t!("event-not-organiser"),
            Self::NoPlayer => t!("event-no-player"),
            Self::NoGame => t!("event-no-game"),
            Self::BadPass => t!("event-bad-pass"),
            Self::EntryClosed => t!("event-entry-closed"),
            Self::EventFull => t!("event-full", most = Event::MOST_PLAYERS),
            Self::EventOver => t!("event-over"),
            Self::NotStarted => t!("event-not-started"),
            Self::AlreadyStarted => t!("event-already-started"),
            Self::TooFewPlayers => t!("event-too-few-players"),
            Self::GameRunning(games) => t!("event-games-running", games),
            Self::Overtaken => t!("event-overtaken"),
            Self::NoRounds => t!("event-no-rounds"),
        }
    }
}

impl Refusal {
    /// Its name in messages.
    pub fn reason(&self) -> &'static str {
        self.into()
    }
}
