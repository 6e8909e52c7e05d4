//! A game as the terminal's shells know it: a view to draw, and effects to ask for.

mod event;
mod local;
mod room;

use std::time::Duration;

use anyhow::Result;
use noughts_play::{
    actions::Effect,
    view::{line::LineView, screen::ScreenView},
};
use noughts_rules::Cell;
use noughts_words::Text;

use crate::online::Share;
pub(crate) use event::EventSession;
pub(crate) use local::LocalSession;
pub(crate) use room::RoomSession;

/// How often to look for an answer from the engine or a server.
pub(crate) const TICK: Duration = Duration::from_millis(20);
/// How long to wait for input when nothing else can happen.
pub(crate) const IDLE: Duration = Duration::from_secs(3600);

/// Line mode says each thing once, where full screen keeps it in view.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Line,
    Screen,
}

pub(crate) trait Session {
    fn lines(&self) -> LineView<'_>;

    fn screen(&self, focus: Cell) -> ScreenView<'_>;

    /// What comes from the engine or a server within `patience`.
    fn poll(&mut self, patience: Duration) -> Result<Option<Outcome>>;

    fn act(&mut self, effect: Effect) -> Outcome;

    /// How the game and the score stand, for someone who is leaving.
    fn parting(&self) -> Text;

    /// Whether nothing can happen until the player does something.
    fn is_idle(&self) -> bool;
}

/// What a shell is to do next.
pub(crate) enum Outcome {
    Nothing,
    /// The view has news.
    Changed,
    /// Say this, such as why nothing was done.
    Said(Text),
    Sheet(Sheet),
    /// Do this if the player says yes to the question.
    Confirm(Text, Effect),
    /// Ask for a name to replace this one.
    AskName(Text),
    ListMoves,
    Help(HelpPage),
    Setup,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HelpPage {
    First,
    Learning,
}

/// Text that full screen lays over the board.
pub(crate) enum Sheet {
    Comment(Text),
    /// The game in the forms that can be pasted.
    Copies(Text),
    Warnings(Text),
    Standings(Text),
    Share(Share),
}

/// Says it, if there is anything to say.
impl From<Option<Text>> for Outcome {
    fn from(text: Option<Text>) -> Self {
        text.map_or(Self::Nothing, Self::Said)
    }
}
