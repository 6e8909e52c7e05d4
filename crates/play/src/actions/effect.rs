//! What the actions of a local game do.

use crate::local::Command;

/// What an action does. All but a command need something that only a shell has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Command(Command),
    /// Ask whether to resign.
    AskToResign,
    /// Play the puzzle for the shell's date.
    DailyPuzzle,
    ListMoves,
    /// Show the game as a link, a move list and a diagram.
    Copy,
    /// Show the whole comment.
    Comment,
    SaveReview,
    Setup,
    Help,
    /// Show the help about the coach.
    LearningHelp,
    Quit,
}

impl From<Command> for Effect {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
