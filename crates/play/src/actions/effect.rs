//! What the actions do.

use noughts_rules::Transform;

use crate::{
    Name,
    local::{
        ClockCommand, CoachCommand, Command, DraftCommand, GameCommand, MatchCommand, MoveCommand,
        PracticeCommand, SeatCommand,
    },
    room::Act,
};

/// What an action does. All but a command need something that only a shell has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Command(Command),
    Room(RoomEffect),
    Event(EventEffect),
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

/// What can be done only in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomEffect {
    /// Ask this of the server.
    Send(Act),
    /// Save the games that have ended.
    SaveGames,
    AskName,
    Rename(Name),
    /// Show the link that opens this seat on another device.
    MoveSeat,
    Share,
}

/// What can be done only by a player in an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventEffect {
    Standings,
    /// Watch the next of the games that are running.
    Watch,
    /// Take a break, or come back from one.
    Pause(bool),
}

macro_rules! commands {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Effect {
            fn from(command: $kind) -> Self {
                Self::Command(command.into())
            }
        }
    )*};
}
commands!(
    Command,
    MoveCommand,
    GameCommand,
    MatchCommand,
    SeatCommand,
    CoachCommand,
    DraftCommand,
    PracticeCommand,
    ClockCommand,
    Transform
);

impl From<RoomEffect> for Effect {
    fn from(effect: RoomEffect) -> Self {
        Self::Room(effect)
    }
}

impl From<Act> for Effect {
    fn from(act: Act) -> Self {
        Self::Room(RoomEffect::Send(act))
    }
}
