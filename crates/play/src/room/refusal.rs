//! Why a room did nothing.

use noughts_rules::PlayError;

use crate::NameError;

/// Why a room did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
            Self::Illegal(PlayError::Over) => "game_over",
            Self::Illegal(PlayError::Forbidden { .. }) => "forbidden",
            Self::Illegal(_) => "cell_taken",
            named => named.into(),
        }
    }
}
