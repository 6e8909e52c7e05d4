//! Everything that a request about rooms or events can be refused for.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use noughts_play::{
    NameError, event,
    room::{Refusal, Reply},
};
use noughts_words::{Text, ToText, t};

use crate::{
    config::MAX_MESSAGE_BYTES,
    store::{Unavailable, Unsaved},
};

#[derive(Debug)]
pub(crate) enum Problem {
    Room(Refusal),
    Event(event::Refusal),
    BadName(NameError),
    BadMessage(Text),
    TooLarge,
    NoRoom,
    NoEvent,
    NoPage,
    NoCode,
    NoGame,
    ForeignOrigin,
    RateLimited(Text),
    Unavailable,
    Unconfirmed,
    Busy,
}

impl ToText for Problem {
    fn text(&self) -> Text {
        match self {
            Self::Room(refusal) => refusal.text(),
            Self::Event(refusal) => refusal.text(),
            Self::BadName(cause) => cause.text(),
            Self::NoPage => t!("no-page"),
            Self::NoEvent => t!("no-event"),
            Self::BadMessage(cause) | Self::RateLimited(cause) => cause.clone(),
            Self::TooLarge => t!("message-too-large", most = MAX_MESSAGE_BYTES),
            Self::NoRoom => t!("no-room"),
            Self::NoCode => t!("no-code"),
            Self::NoGame => t!("no-finished-game"),
            Self::ForeignOrigin => t!("foreign-origin"),
            Self::Unavailable => t!("store-unavailable"),
            Self::Unconfirmed => t!("store-unconfirmed"),
            Self::Busy => t!("computer-busy"),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<event::Refusal> for Problem {
    fn from(refusal: event::Refusal) -> Self {
        Self::Event(refusal)
    }
}

impl From<Unavailable> for Problem {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

impl From<Unsaved> for Problem {
    fn from(unsaved: Unsaved) -> Self {
        match unsaved {
            Unsaved::Failed => Self::Unavailable,
            Unsaved::Unknown => Self::Unconfirmed,
        }
    }
}

impl Problem {
    pub(crate) fn bad(cause: impl ToText) -> Self {
        Self::BadMessage(cause.text())
    }

    fn kind(&self) -> (&'static str, StatusCode) {
        match self {
            Self::Room(refusal) => (refusal.reason(), StatusCode::CONFLICT),
            Self::Event(refusal) => (refusal.reason(), status_of(refusal)),
            Self::BadName(_) => ("bad_name", StatusCode::BAD_REQUEST),
            Self::NoPage => ("bad_message", StatusCode::NOT_FOUND),
            Self::NoEvent => ("no_event", StatusCode::NOT_FOUND),
            Self::BadMessage(_) => ("bad_message", StatusCode::BAD_REQUEST),
            Self::TooLarge => ("too_large", StatusCode::PAYLOAD_TOO_LARGE),
            Self::NoRoom | Self::NoCode | Self::NoGame => ("no_room", StatusCode::NOT_FOUND),
            Self::ForeignOrigin => ("foreign_origin", StatusCode::FORBIDDEN),
            Self::RateLimited(_) => ("rate_limited", StatusCode::TOO_MANY_REQUESTS),
            Self::Unavailable | Self::Unconfirmed | Self::Busy => {
                ("unavailable", StatusCode::SERVICE_UNAVAILABLE)
            }
        }
    }

    pub(crate) fn status(&self) -> StatusCode {
        self.kind().1
    }

    pub(crate) fn reply(&self) -> Reply {
        let (reason, message) = (self.kind().0.to_owned(), self.text().to_string());
        match self {
            Self::Unconfirmed => Reply::Unconfirmed { message },
            _ => Reply::Refused { reason, message },
        }
    }
}

fn status_of(refusal: &event::Refusal) -> StatusCode {
    use event::Refusal::*;
    match refusal {
        NotOrganiser | BadPass => StatusCode::FORBIDDEN,
        NoPlayer | NoGame => StatusCode::NOT_FOUND,
        EntryClosed | EventFull | EventOver | NotStarted | AlreadyStarted | Overtaken
        | TooFewPlayers | GameRunning(_) | NoRounds => StatusCode::CONFLICT,
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Json(self.reply())).into_response()
    }
}
