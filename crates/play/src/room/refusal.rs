//! Why a room did nothing.

use noughts_rules::PlayError;

use crate::NameError;

/// Why a room did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error(transparent)]
    BadName(#[from] NameError),
    #[error("Both seats are taken. You are watching.")]
    RoomFull,
    #[error("That secret belongs to no seat in this room.")]
    UnknownSecret,
    #[error("You are watching. Only the players can do that.")]
    NotSeated,
    #[error("The board changed before that move arrived. Look again, then move.")]
    StaleTurn,
    #[error("{}", crate::Refusal::OutOfTurn)]
    NotYourTurn,
    #[error("There is no such cell. Use a number from 1 to {0}.")]
    OffBoard(usize),
    #[error(transparent)]
    Illegal(#[from] PlayError),
    #[error("Finish this game first.")]
    GameRunning,
    #[error("Your opponent hasn't joined yet.")]
    NoOpponent,
    #[error("There is no such offer to answer.")]
    NoOffer,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("{}", crate::Refusal::NoChoice)]
    NoChoice,
}

impl Refusal {
    /// Its name in messages.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::BadName(_) => "bad_name",
            Self::RoomFull => "room_full",
            Self::UnknownSecret => "unknown_secret",
            Self::NotSeated => "not_seated",
            Self::StaleTurn => "stale_turn",
            Self::NotYourTurn => "not_your_turn",
            Self::OffBoard(_) => "off_board",
            Self::Illegal(PlayError::Over) => "game_over",
            Self::Illegal(PlayError::Forbidden { .. }) => "forbidden",
            Self::Illegal(_) => "cell_taken",
            Self::GameRunning => "game_running",
            Self::NoOpponent => "no_opponent",
            Self::NoOffer => "no_offer",
            Self::NothingToTakeBack => "nothing_to_take_back",
            Self::NoChoice => "no_choice",
        }
    }
}
