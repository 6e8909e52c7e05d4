//! What a player wants of online play, before there is a room.

use noughts_play::{Name, Opening};
use noughts_rules::{Game, PlainSetup};
use serde_json::{Value, json};

/// A room to open.
#[derive(Debug, PartialEq)]
pub(crate) struct NewRoom {
    /// The board, with any moves to start from.
    pub(crate) game: Game,
    pub(crate) opening: Opening,
    /// `x`, `o` or `random`.
    pub(crate) mark: String,
    pub(crate) clock: Option<String>,
}

impl NewRoom {
    pub(super) fn json(&self) -> Value {
        let (rules, size) = (self.game.rules(), self.game.size());
        json!({
            "size": size.to_string(),
            "k": rules.k(),
            "exact": rules.exact(),
            "renju": rules.is_renju(),
            "setup": PlainSetup::of(&self.game),
            "moves": size.numbers(self.game.moves()),
            "opening": self.opening.to_string(),
            "mark": self.mark,
            "clock": self.clock,
        })
    }
}

/// What the setup page can ask for.
#[derive(Debug, PartialEq)]
pub(crate) enum Plan {
    Host {
        new_room: NewRoom,
        name: Option<Name>,
        /// Other devices may connect.
        is_open: bool,
    },
    Join {
        /// A link or a code.
        room: String,
        name: Option<Name>,
    },
    Resume,
}
