//! Everything that a request about rooms can be refused for.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use noughts_play::room::{Refusal, Reply};

use crate::{
    config::MAX_MESSAGE_BYTES,
    searches::Busy,
    store::{Unavailable, Unsaved},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Room(#[from] Refusal),
    #[error("{0}")]
    BadMessage(String),
    #[error("A message can have at most {MAX_MESSAGE_BYTES} bytes.")]
    TooLarge,
    #[error("There is no room at this address. Check the link; rooms also expire when left idle.")]
    NoRoom,
    #[error(
        "No room has that code. Check it with your friend; a code lapses once both seats are taken."
    )]
    NoCode,
    #[error("No game with that number has ended in this room.")]
    NoGame,
    #[error("Pages of other sites can't use this server. Behind a proxy, set --public-url.")]
    ForeignOrigin,
    #[error("That is too many {0}. Wait a moment and try again.")]
    RateLimited(&'static str),
    #[error(
        "The server can't save games just now. Your game is safe, and its clock waits. Try again shortly."
    )]
    Unavailable,
    #[error(
        "The server lost its database just then, and can't tell whether that counted. The game will show it. Reconnecting…"
    )]
    Unconfirmed,
    #[error("{}", Busy::MESSAGE)]
    Busy,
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
    pub(crate) fn bad(cause: impl ToString) -> Self {
        Self::BadMessage(cause.to_string())
    }

    fn kind(&self) -> (&'static str, StatusCode) {
        match self {
            Self::Room(refusal) => (refusal.reason(), StatusCode::CONFLICT),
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
        let (reason, message) = (self.kind().0.to_owned(), self.to_string());
        match self {
            Self::Unconfirmed => Reply::Unconfirmed { message },
            _ => Reply::Refused { reason, message },
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Json(self.reply())).into_response()
    }
}
