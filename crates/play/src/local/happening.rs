//! What comes of a command.

use noughts_rules::{Cell, Ending, Mark, Transform};

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A person or the computer has moved, in the game or in a variation.
    Moved(Mark, Cell),
    /// That move, or a resignation, has ended the game. A variation's end is no such event.
    Ended(Ending),
    /// A move or a resignation has been taken back.
    Undone,
    /// Undone moves have been played again.
    Redone,
    /// The board shows another position, and the game is as it was.
    Travelled,
    /// Another variation is the main one.
    Promoted,
    /// A variation is gone.
    Deleted,
    /// A new game has begun.
    Started,
    /// A new game has begun, with marks swapped.
    Swapped,
    /// A balanced opening is on the board.
    Dealt,
    /// No even opening was found, so the game starts on an empty board.
    NoOpening,
    /// A mark of a swap2 has been placed.
    Placed(Mark, Cell),
    /// The second player of a swap2 has chosen to add two marks.
    Adding,
    /// Whoever had the choice in a swap2 has taken this mark.
    Took(Mark),
    /// There is a hint for the step of a swap2.
    Advised,
    /// A game from a file is on the board.
    Opened,
    /// The same moves are judged by other rules.
    Judged,
    /// The game has been turned, mirrored or shifted.
    Transformed(Transform),
    /// The clock has been set, paused or started again.
    ClockChanged,
    /// Under those rules the game ends earlier. The later moves are kept out of play.
    Shortened,
    /// A deletion, a promotion, other rules or clearing the score has been taken back.
    Restored,
    /// An earlier game is back on the board.
    Reopened,
    /// Names, sides, the opponent or its level have changed.
    PlayersChanged,
    /// The score is back to nothing.
    ScoreCleared,
    /// There is a hint, which doesn't name its move yet.
    Nudged,
    /// The engine suggests this cell.
    Hinted(Cell),
    /// Warnings have been turned on or off.
    WarningsSwitched,
    /// A warning has stopped a move.
    Warned,
    /// The outcomes of the free cells are known.
    OutcomesFound,
    /// The review has gone further, or is done.
    Reviewed,
    /// The board shows one of its findings.
    FindingShown,
    /// The analysis has been turned on or off.
    AnalysisSwitched,
    /// The analysis has gone deeper.
    Analysed,
    /// An exercise has begun, or shows another of its positions.
    ExerciseShown,
    /// A person or the engine has moved in an exercise.
    Tried(Mark, Cell),
    /// A person's move there has been judged.
    Graded(Grade),
    /// This board has no puzzle that could be found in time.
    NoPuzzle,
    /// Only this many of the puzzles that were asked for could be made.
    FewPuzzles(usize),
    /// A set or a survey has got further, with nothing new on the board.
    Prepared,
    /// A set-up has begun, has another pen or board, or has lost its last change.
    DraftShown,
    /// A mark has been put down or taken off, or all of them have.
    Edited,
    /// Who moves first after the set-up has been chosen.
    NextChosen,
    /// A game has begun from the position that was set up.
    SetUp,
}

/// What the board is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A person's move.
    Person,
    /// The computer's move.
    Computer,
    /// [`PlayOn`](super::GameCommand::PlayOn): it is the computer's turn, but there are later moves to look at.
    Paused,
    /// Another game, because this one has ended.
    GameOver,
    /// The way back to the game, because this variation has ended.
    VariationOver,
}

/// What a try came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It is right, and there is more to do.
    Right,
    /// It is right, and that is all.
    Solved,
    /// It wins too, but not as soon.
    Slower,
    /// It fails.
    Wrong,
}
