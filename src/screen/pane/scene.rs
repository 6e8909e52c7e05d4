//! What a page hands to its pane to be drawn.

use noughts_engine::{Candidate, Review};
use noughts_play::local::{Branch, Overlay};
use noughts_rules::{Cell, Game, Mark};

pub(in crate::screen) struct Player<'a> {
    pub(in crate::screen) name: &'a str,
    pub(in crate::screen) wins: u32,
    /// A second row under the name.
    pub(in crate::screen) note: Option<String>,
}

/// Everything that a pane shows of a game.
pub(in crate::screen) struct Scene<'a> {
    pub(in crate::screen) game: &'a Game,
    /// The moves of `game`, and any after them.
    pub(in crate::screen) listed: &'a [Cell],
    /// How many of those come before the move list.
    pub(in crate::screen) start: usize,
    /// How many are in the main variation.
    pub(in crate::screen) shared: usize,
    pub(in crate::screen) branches: Vec<Branch>,
    pub(in crate::screen) status: String,
    pub(in crate::screen) active: Option<Mark>,
    pub(in crate::screen) players: [Player<'a>; 2],
    pub(in crate::screen) draws: u32,
    /// Without one, the pane says how to move.
    pub(in crate::screen) message: Option<String>,
    /// Whether clicking the message is like pressing Enter.
    pub(in crate::screen) is_prompt: bool,
    pub(in crate::screen) overlay: Overlay<'a>,
    /// What has the board in the game's place. Its moves are numbered from 1.
    pub(in crate::screen) heading: Option<String>,
    /// The best moves so far, if the analysis is on.
    pub(in crate::screen) candidates: Option<&'a [Candidate]>,
    pub(in crate::screen) review: Option<&'a Review>,
}
