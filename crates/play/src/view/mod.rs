//! What a shell draws. A local game and a room both become a [`View`], and no shell tells them apart.
//!
//! The board, the players and the moves are the same in every shell. What is said beside them
//! depends on the room that there is for it, so [`page`], [`screen`] and [`line`](mod@line) each add their own.

mod buttons;
#[cfg(not(target_family = "wasm"))]
pub mod event;
#[cfg(not(target_family = "wasm"))]
pub mod line;
mod local;
pub mod page;
mod room;
#[cfg(not(target_family = "wasm"))]
pub mod screen;

use noughts_engine::{Candidate, Review};
use noughts_rules::{Game, Mark};
use noughts_words::Text;

use crate::{
    actions::Actions,
    local::{MoveList, Overlay},
};
pub use buttons::{Button, Buttons, Control, Icon, Shape};
pub use room::Visit;

/// Plain data. `shell` is what only one kind of shell needs.
pub struct View<'a, Shell = ()> {
    /// The position on the board.
    pub game: &'a Game,
    pub overlay: Overlay<'a>,
    /// Whether a tap on a free cell plays it.
    pub is_open: bool,
    /// `Next: X`, `Winner: O` or `Draw`.
    pub status: Text,
    /// The same with the player's name, and any winning line.
    pub named_status: Text,
    /// The mark that the status is about.
    pub active: Option<Mark>,
    /// What has the board in the game's place. It is shown where the score would be.
    pub heading: Option<Text>,
    /// X and O.
    pub players: [Player; 2],
    /// The mark of the player who is shown first. Players keep their places when marks are swapped.
    pub first: Mark,
    pub draws: u32,
    pub moves: MoveList<'a>,
    /// The best moves so far, if the analysis is on.
    pub candidates: Option<&'a [Candidate]>,
    pub review: Option<&'a Review>,
    pub actions: Actions,
    pub shell: Shell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: Text,
    pub wins: u32,
    /// Whether they are to act, or have won.
    pub is_active: bool,
    /// What goes under the name: the computer's level, or whether a person is connected.
    pub note: Option<Text>,
    /// Whether they are connected, in a game where they might not be.
    pub is_connected: Option<bool>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// In milliseconds.
    pub left: u64,
    pub is_running: bool,
    /// Whether it is the reader's own.
    pub is_own: bool,
}

impl<'a> View<'a> {
    fn with<Shell>(self, shell: Shell) -> View<'a, Shell> {
        View {
            game: self.game,
            overlay: self.overlay,
            is_open: self.is_open,
            status: self.status,
            named_status: self.named_status,
            active: self.active,
            heading: self.heading,
            players: self.players,
            first: self.first,
            draws: self.draws,
            moves: self.moves,
            candidates: self.candidates,
            review: self.review,
            actions: self.actions,
            shell,
        }
    }
}
