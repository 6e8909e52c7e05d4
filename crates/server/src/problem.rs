//! Everything that a request about rooms can be refused for.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use noughts_play::room::{Refusal, Reply};

use crate::{limits::MAX_MESSAGE_BYTES, store::Unavailable};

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
    #[error("Pages of other sites can't use this server. Behind a proxy, set --public-url.")]
    ForeignOrigin,
    #[error("That is too many {0}. Wait a moment and try again.")]
    RateLimited(&'static str),
    #[error("The server can't save games just now. Your game is safe; try again shortly.")]
    Unavailable,
}

impl From<Unavailable> for Problem {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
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
            Self::NoRoom => ("no_room", StatusCode::NOT_FOUND),
            Self::ForeignOrigin => ("foreign_origin", StatusCode::FORBIDDEN),
            Self::RateLimited(_) => ("rate_limited", StatusCode::TOO_MANY_REQUESTS),
            Self::Unavailable => ("unavailable", StatusCode::SERVICE_UNAVAILABLE),
        }
    }

    pub(crate) fn status(&self) -> StatusCode {
        self.kind().1
    }

    pub(crate) fn reply(&self) -> Reply {
        Reply::Refused {
            reason: self.kind().0.to_owned(),
            message: self.to_string(),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Json(self.reply())).into_response()
    }
}
