//! Why a room did nothing.

use noughts_rules::PlayError;
use noughts_words::{Text, ToText, t};

use crate::NameError;

/// Why a room did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[error("{}", self.text())]
pub enum Refusal {
    BadName(#[from] NameError),
    RoomFull,
    UnknownSecret,
    NotSeated,
    StaleTurn,
    NotYourTurn,
    OffBoard(usize),
    Illegal(#[from] PlayError),
    GameRunning,
    NoOpponent,
    NoOffer,
    NothingToTakeBack,
    NoChoice,
    TooLate,
    InEvent,
    NotWaiting,
}

impl ToText for Refusal {
    fn text(&self) -> Text {
        match self {
            Self::BadName(cause) => cause.text(),
            Self::RoomFull => t!("refused-room-full"),
            Self::UnknownSecret => t!("refused-unknown-secret"),
            Self::NotSeated => t!("refused-not-seated"),
            Self::StaleTurn => t!("refused-stale-turn"),
            Self::NotYourTurn => t!("refused-out-of-turn"),
            Self::OffBoard(last) => t!("refused-no-such-cell", last),
            Self::Illegal(cause) => cause.text(),
            Self::GameRunning => t!("refused-game-running"),
            Self::NoOpponent => t!("refused-no-opponent"),
            Self::NoOffer => t!("refused-no-offer"),
            Self::NothingToTakeBack => t!("refused-nothing-to-take-back"),
            Self::NoChoice => t!("refused-no-choice"),
            Self::TooLate => t!("refused-too-late"),
            Self::InEvent => t!("refused-in-event"),
            Self::NotWaiting => t!("refused-not-waiting"),
        }
    }
}

impl Refusal {
    /// Its name in messages.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Illegal(PlayError::Over) => "game_over",
            Self::Illegal(PlayError::Forbidden { .. }) => "forbidden",
            Self::Illegal(_) => "cell_taken",
            named => named.into(),
        }
    }
}
