//! What can be asked of a local game. Each kind of command has one handler, which must cover it all.

use noughts_engine::Level;
use noughts_rules::{Cell, Mark, Rules, Transform, record::Record};

use super::{PuzzleRequest, Survey, games::Plan};
use crate::{
    Computer, Name, Opening,
    practice::{Recipe, Set},
    room::TimeControl,
};

/// One thing that a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(MoveCommand),
    Game(GameCommand),
    Match(MatchCommand),
    Seat(SeatCommand),
    Coach(CoachCommand),
    Draft(DraftCommand),
    Practice(PracticeCommand),
    /// Moves all the marks of a set-up, or else of the game.
    Transform(Transform),
    Clock(ClockCommand),
    /// Leaves an exercise or a set-up, or else returns to the end of the main variation.
    BackToGame,
}

/// For whichever activity has the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveCommand {
    /// Moves. Before the end of the game, or off it, this starts or follows a variation.
    Play(Cell),
    /// Takes back the last change. At the end of the game, that changes the game.
    Undo,
    /// Plays undone moves again.
    Redo,
    /// Looks at the position after this many of the listed moves.
    Travel(usize),
    /// Looks this many moves ahead or back.
    Step(isize),
}

/// About the game itself. It ends any exercise, or is refused during one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    /// Gives the game up. A shell asks first.
    Resign,
    /// Lets the computer move, where it waits because there are later moves.
    PlayOn,
    /// Chooses a mark in a swap2.
    Take(Mark),
    /// Chooses to add O and X, and to let the opener choose.
    AddTwo,
    /// Looks at a variation.
    Enter(Branch),
    /// Looks at the next variation of the nearest move that has any.
    NextVariation,
    /// Makes the variation on the board the main one.
    Promote,
    /// Deletes the variation on the board.
    Delete,
}

impl GameCommand {
    /// Whether it would do harm to a game that an exercise hides.
    pub(super) fn needs_game_in_view(self) -> bool {
        match self {
            Self::Resign | Self::PlayOn | Self::Promote | Self::Delete => true,
            Self::Take(_) | Self::AddTwo | Self::Enter(_) | Self::NextVariation => false,
        }
    }
}

/// About the run of games. It ends any exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchCommand {
    /// Starts again, with the same marks.
    Reset,
    /// Starts the next game, with marks swapped. Asking twice swaps them once.
    PlayAgain,
    /// Starts again with marks swapped, however little has been played.
    Swap,
    /// Starts a game with all these choices at once, so that one undo takes them all back.
    New(Box<Plan>),
    /// Starts a game on this board, unless it is the one in use.
    Board(Rules),
    /// Starts a game with this opening, unless it is the one in use.
    Opening(Opening),
    /// Takes up a game from a file, with its own players.
    Open(Box<Record>),
    /// Judges the same moves by other rules for the same board.
    Judge(Rules),
    /// Returns to the game before this one, or from the oldest to the newest.
    Previous,
    /// Sets the score to nothing.
    ClearScore,
}

/// About who plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatCommand {
    /// Chooses the computer's marks.
    Computer(Computer),
    /// Chooses how well it plays.
    Level(Level),
    /// Names the holders of X and O. A name that changes marks takes its wins along.
    Names([Option<Name>; 2]),
}

/// About the clock of the game, whatever has the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockCommand {
    /// Gives both players this time, in this game and those that follow, unless it is the one in use.
    Set(Option<TimeControl>),
    Pause,
    /// A move does this too.
    Resume,
}

/// For the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachCommand {
    /// Asks for a nudge, and after that for the move.
    Hint,
    /// The same, and after the move steps through its variation.
    NextHint,
    /// Turns the outcome of every move on or off.
    Outcomes,
    /// Starts a review of the main variation, or ends it.
    Review,
    /// Turns the analysis of whatever is on the board on or off.
    Analyse,
    /// Looks at the review's next finding.
    NextFinding,
    /// Steps through the variation behind the hint, the finding or the analysis.
    Explain,
    /// Steps through what the review would have played instead.
    ShowBetter,
    /// Steps through the variation of this move of the analysis.
    ShowCandidate(Cell),
    /// Goes to before the mistake on the board, to find a better move. An exercise starts again.
    TryAgain,
    /// Turns warnings on or off.
    Warnings,
    /// Plays the move that a warning has stopped.
    PlayAnyway,
    /// Asks for a puzzle. The game waits behind it.
    Puzzle(PuzzleRequest),
    /// Goes on in a lesson or a set, or else asks for a puzzle on this board that suits the player.
    NextPuzzle,
}

/// About lessons, sets and drills. The game waits behind them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeCommand {
    /// Opens the lesson about the mistake on the board, or else the course where it was left.
    Learn,
    /// Opens a lesson or a set where it was left.
    Open(Box<Set>),
    /// Does so with the one that is open, once the device's progress is known.
    Resume,
    /// Goes to this task, from 0.
    Go(usize),
    /// Asks for a new set.
    Make(Recipe),
    /// Starts setting up a position for the set, on this board.
    Add(Rules),
    /// Takes the task on the board out of its set.
    Remove,
    /// Shows or hides the worksheet.
    Worksheet(bool),
    /// Starts looking through games for mistakes.
    Survey(Box<Survey>),
    /// Stops that, and keeps what it has found.
    StopSurvey,
    /// Opens the drills for what it has found.
    Drill,
}

/// About setting up a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftCommand {
    /// Starts setting up a position. Then a move puts a mark down or takes it off.
    SetUp,
    /// Chooses the mark to put down.
    Pen(Mark),
    /// Chooses that mark, and puts it on these cells.
    Put(Mark, Vec<Cell>),
    /// Chooses who moves first.
    Next(Mark),
    /// Takes all the marks off.
    Wipe,
    /// Starts a game from the position that has been set up.
    Done(Sequel),
}

/// What a position has been set up for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The same players play it.
    Play,
    /// A person has the next move, against the computer.
    Computer,
    /// The analysis is on, and people make all the moves.
    Analyse,
    /// It joins the set that is open, or begins a new one.
    Collect,
}

macro_rules! kinds {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}
kinds!(
    Move(MoveCommand),
    Game(GameCommand),
    Match(MatchCommand),
    Seat(SeatCommand),
    Coach(CoachCommand),
    Draft(DraftCommand),
    Practice(PracticeCommand),
    Transform(Transform),
    Clock(ClockCommand)
);

/// A move that leaves the listed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many of the listed moves come before it.
    pub played: usize,
    /// The move.
    pub cell: Cell,
}
