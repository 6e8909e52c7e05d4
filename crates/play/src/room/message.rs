//! What clients and the server say to each other.

use noughts_rules::Mark;
use serde::{Deserialize, Serialize};

use super::{Offer, State};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Takes a free seat, or with a secret takes one back.
    Join {
        /// What to be called.
        #[serde(default)]
        name: Option<String>,
        /// The secret of a seat.
        #[serde(default)]
        secret: Option<String>,
        /// If the secret has no seat yet, take a free one with it. A client that makes up its own
        /// secret can then repeat a join whose answer was lost.
        #[serde(default)]
        sit: bool,
    },
    /// Asks for a [`Reply::Pong`], to learn that the connection is alive.
    Ping,
    /// Something that only a seated player can do.
    #[serde(untagged)]
    Act(Act),
}

/// What a seated player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Act {
    /// Plays a cell.
    Move {
        /// Its number.
        cell: i64,
        /// The turn token of the state that the move was chosen in.
        turn: u64,
    },
    /// Gives the game up.
    Resign,
    /// Ends the game with no result, before both have moved.
    CallOff,
    /// Makes an offer.
    Offer {
        /// Which.
        offer: Offer,
    },
    /// Accepts the opponent's offer.
    Accept {
        /// Which.
        offer: Offer,
    },
    /// Turns the opponent's offer down, or withdraws one's own.
    Decline {
        /// Which.
        offer: Offer,
    },
    /// Chooses a mark in a swap2.
    Take {
        /// Which.
        mark: Mark,
        /// The turn token of the state that it was chosen in.
        turn: u64,
    },
    /// Chooses to add two marks in a swap2, which then follow as moves.
    AddTwo {
        /// The turn token of the state that it was chosen in.
        turn: u64,
    },
}

impl Act {
    /// An event's game has no takebacks or rematches, and can't be called off.
    pub fn suits_event(self) -> bool {
        match self {
            Self::Move { .. } | Self::Resign | Self::Take { .. } | Self::AddTwo { .. } => true,
            Self::Offer { offer } | Self::Accept { offer } | Self::Decline { offer } => {
                offer == Offer::Draw
            }
            Self::CallOff => false,
        }
    }
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    /// The whole room, for everyone.
    State(Box<State>),
    /// This connection holds a seat. It is sent again when a rematch or a swap2 changes the mark.
    Seated {
        /// The seat's mark.
        mark: Mark,
        /// What takes the seat back.
        secret: String,
    },
    /// A request changed nothing.
    Refused {
        /// Why, for programs.
        reason: String,
        /// Why, for people.
        message: String,
    },
    /// The answer to a [`Request::Ping`].
    Pong,
    /// The database failed in the middle of a request, which may or may not have counted. The socket
    /// closes, and the next state tells.
    Unconfirmed {
        /// The same, for people.
        message: String,
    },
    /// The server is stopping.
    Closing {
        /// Why, for people.
        message: String,
    },
    /// A message from a later release.
    #[serde(other)]
    Unknown,
}
