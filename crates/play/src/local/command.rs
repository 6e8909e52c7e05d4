//! What can be asked of a local game, and what comes of it.

use noughts_engine::Level;
use noughts_rules::{Cell, Ending, Mark, Rules, record::Record};

use super::PuzzleRequest;
use crate::{Computer, Name, Opening};

/// One thing that a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves. Before the end of the game, or off it, this starts or follows a variation.
    Play(Cell),
    /// Takes back the last change. At the end of the game, that changes the game.
    Undo,
    /// Plays undone moves again.
    Redo,
    /// Gives the game up. A shell asks first.
    Resign,
    /// Lets the computer move, where it waits because there are later moves.
    PlayOn,
    /// Chooses a mark in a swap2.
    Take(Mark),
    /// Chooses to add O and X, and to let the opener choose.
    AddTwo,

    /// Looks at the position after this many of the listed moves.
    Travel(usize),
    /// Looks this many moves ahead or back.
    Step(isize),
    /// Looks at a variation.
    Enter(Branch),
    /// Looks at the next variation of the nearest move that has any.
    NextVariation,
    /// Leaves a lesson or a set-up, or else returns to the end of the main variation.
    BackToGame,
    /// Makes the variation on the board the main one.
    Promote,
    /// Deletes the variation on the board.
    Delete,

    /// Starts again, with the same marks.
    Reset,
    /// Starts the next game, with marks swapped. Asking twice swaps them once.
    PlayAgain,
    /// Starts again with marks swapped, however little has been played.
    Swap,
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

    /// Chooses the computer's marks.
    Computer(Computer),
    /// Chooses how well it plays.
    Level(Level),
    /// Names the holders of X and O. A name that changes marks takes its wins along.
    Names([Option<Name>; 2]),
    /// Sets the score to nothing.
    ClearScore,

    /// Asks for a nudge, and after that for the move.
    Hint,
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
    /// Goes to before the mistake on the board, to find a better move. A lesson starts again.
    TryAgain,
    /// Asks for a puzzle. The game waits behind it.
    Puzzle(PuzzleRequest),
    /// Asks for a puzzle on this board that suits the player.
    NextPuzzle,

    /// Starts setting up a position. Then a move puts a mark down or takes it off.
    SetUp,
    /// Chooses the mark to put down.
    Pen(Mark),
    /// Takes all the marks off.
    Wipe,
    /// Starts a game from the position that has been set up.
    Done,
}

impl Command {
    /// Whether it is about whatever has the board, and so doesn't give the board back to the game.
    pub(super) fn is_for_coach(&self) -> bool {
        matches!(
            self,
            Self::Hint
                | Self::Outcomes
                | Self::Analyse
                | Self::Explain
                | Self::ShowBetter
                | Self::ShowCandidate(_)
                | Self::TryAgain
                | Self::Puzzle(_)
                | Self::NextPuzzle
                | Self::SetUp
        )
    }
}

/// A move that leaves the listed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many of the listed moves come before it.
    pub played: usize,
    /// The move.
    pub cell: Cell,
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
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
    /// The outcomes of the free cells are known.
    OutcomesFound,
    /// The review has gone further, or is done.
    Reviewed,
    /// The board shows one of its findings.
    FindingShown,
    /// The analysis has gone deeper.
    Analysed,
    /// A lesson has begun, or shows another of its positions.
    LessonShown,
    /// A person or the engine has moved in a lesson.
    Tried(Mark, Cell),
    /// A person's move there has been judged.
    Graded(Grade),
    /// This board has no puzzle that could be found in time.
    NoPuzzle,
    /// A set-up has begun, has another pen or board, or has lost its last change.
    DraftShown,
    /// A mark has been put down or taken off, or all of them have.
    Edited,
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
    /// [`Command::PlayOn`]: it is the computer's turn, but there are later moves to look at.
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
