//! Why a local game did nothing.

use noughts_rules::{PlayError, PositionError, RulesError, record::RecordError};

/// Why a local game did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// A person moved for the computer, or the computer for a person.
    #[error("It is the other player's turn.")]
    OutOfTurn,
    /// The board is at the start of the game.
    #[error("There is no move to undo.")]
    NothingToUndo,
    /// The board is at the end of the history.
    #[error("There is no undone move to redo.")]
    NothingToRedo,
    /// Only a running game has a hint, or can be resigned.
    #[error("The game is over.")]
    GameOver,
    /// The computer plays both marks.
    #[error("The computer plays on to the end.")]
    NobodyToResign,
    /// No listed move has an alternative.
    #[error("There is no variation yet. To start one, go to an earlier move and play another.")]
    NoVariations,
    /// That move has not been tried there.
    #[error("There is no such variation.")]
    NoSuchVariation,
    /// The board is on the main variation.
    #[error("This is the game itself. Go to a variation first.")]
    NotInVariation,
    /// No game has left the board.
    #[error("There is no earlier game.")]
    NoPreviousGame,
    /// There is no score to clear.
    #[error("The score is already clear.")]
    NoScore,
    /// The board is too large for outcomes.
    #[error("Outcomes are shown on boards of up to 36 cells. Ask for a hint instead.")]
    NoOutcomes,
    /// Nobody has chosen a move yet.
    #[error("There are no moves to review yet.")]
    NothingToReview,
    /// That needs a review.
    #[error("Start a review first.")]
    NoReview,
    /// The review has found nothing else so far.
    #[error("The review has no other finding.")]
    NoFindings,
    /// There is no mistake to go to.
    #[error("That needs a review that has found a mistake.")]
    NotAtMistake,
    /// No variation is on offer.
    #[error("There is nothing to show yet. Ask for a hint, an analysis or a review first.")]
    NothingToShow,
    /// A puzzle or a second try has no moves to step through.
    #[error("Find the move first, or ask for a hint.")]
    InTest,
    /// A puzzle or a second try has come to its end.
    #[error("That try is over. Try again, or go to the next.")]
    Graded,
    /// The command would change the game, which a lesson hides.
    #[error("That would change the game behind this. Go back to the game first.")]
    InLesson,
    /// The analysis doesn't list that move.
    #[error("That move is not among the best. Play it to see what follows.")]
    NoSuchCandidate,
    /// A position is being set up.
    #[error("Finish setting up the position first, or cancel it.")]
    InDraft,
    /// No position is being set up.
    #[error("No position is being set up.")]
    NoDraft,
    /// The board is too small for that opening.
    #[error(
        "A balanced or swap2 opening needs a board of at least 36 cells, with four or more in a row."
    )]
    NoSuchOpening,
    /// A swap2 is under way.
    #[error("Finish the swap2 opening first. Undo takes a step of it back.")]
    InOpening,
    /// A choice in a swap2 has been undone, and is not redone.
    #[error("Choose a mark again. Then redo brings back any later moves.")]
    ChooseAgain,
    /// That is not the choice that a swap2 is waiting for.
    #[error("That choice isn't open now.")]
    NoChoice,
    /// No game leads to the position that has been set up.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The rules don't fit the board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The game can't be judged by those rules.
    #[error(transparent)]
    Record(#[from] RecordError),
}
