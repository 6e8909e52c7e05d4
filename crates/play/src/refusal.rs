//! Why a local game did nothing.

use noughts_rules::{PlayError, RulesError, SetupError, record::RecordError};
use noughts_words::{Text, ToText, t};

use crate::practice::Set;

/// Why a local game did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Refusal {
    Illegal(#[from] PlayError),
    OutOfTurn,
    NothingToUndo,
    NothingToRedo,
    GameOver,
    NobodyToResign,
    NoVariations,
    NoSuchVariation,
    NotInVariation,
    NoPreviousGame,
    NoScore,
    NoOutcomes,
    NothingToReview,
    NoReview,
    NoFindings,
    NotAtMistake,
    NothingToShow,
    InTest,
    Graded,
    InExercise,
    NoSuchCandidate,
    InDraft,
    NoDraft,
    NoSuchOpening,
    InOpening,
    ChooseAgain,
    NoChoice,
    NoWarning,
    NoClock,
    PushedOff,
    NoSet,
    /// The set has this many.
    NoSuchTask(usize),
    NothingToSolve,
    EmptyTask,
    SetFull,
    TaskStays,
    NoHintsInTest,
    InClass,
    Position(#[from] SetupError),
    Rules(#[from] RulesError),
    Record(#[from] RecordError),
}

impl ToText for Refusal {
    fn text(&self) -> Text {
        match self {
            Self::Illegal(cause) => cause.text(),
            Self::OutOfTurn => t!("refused-out-of-turn"),
            Self::NothingToUndo => t!("refused-nothing-to-undo"),
            Self::NothingToRedo => t!("refused-nothing-to-redo"),
            Self::GameOver => t!("refused-game-over"),
            Self::NobodyToResign => t!("refused-nobody-to-resign"),
            Self::NoVariations => t!("refused-no-variations"),
            Self::NoSuchVariation => t!("refused-no-such-variation"),
            Self::NotInVariation => t!("refused-not-in-variation"),
            Self::NoPreviousGame => t!("refused-no-previous-game"),
            Self::NoScore => t!("refused-no-score"),
            Self::NoOutcomes => t!("refused-no-outcomes"),
            Self::NothingToReview => t!("refused-nothing-to-review"),
            Self::NoReview => t!("refused-no-review"),
            Self::NoFindings => t!("refused-no-findings"),
            Self::NotAtMistake => t!("refused-not-at-mistake"),
            Self::NothingToShow => t!("refused-nothing-to-show"),
            Self::InTest => t!("refused-in-test"),
            Self::Graded => t!("refused-graded"),
            Self::InExercise => t!("refused-in-exercise"),
            Self::NoSuchCandidate => t!("refused-no-such-candidate"),
            Self::InDraft => t!("refused-in-draft"),
            Self::NoDraft => t!("refused-no-draft"),
            Self::NoSuchOpening => t!("refused-no-such-opening"),
            Self::InOpening => t!("refused-in-opening"),
            Self::ChooseAgain => t!("refused-choose-again"),
            Self::NoChoice => t!("refused-no-choice"),
            Self::NoWarning => t!("refused-no-warning"),
            Self::NoClock => t!("refused-no-clock"),
            Self::PushedOff => t!("shift-off-board"),
            Self::NoSet => t!("refused-no-set"),
            Self::NoSuchTask(count) => t!("refused-no-such-task", count),
            Self::NothingToSolve => t!("task-is-over"),
            Self::EmptyTask => t!("refused-empty-task"),
            Self::SetFull => t!("set-too-large", most = Set::MOST_TASKS),
            Self::TaskStays => t!("refused-task-stays"),
            Self::NoHintsInTest => t!("refused-no-hints-in-test"),
            Self::InClass => t!("refused-in-class"),
            Self::Position(cause) => cause.text(),
            Self::Rules(cause) => cause.text(),
            Self::Record(cause) => cause.text(),
        }
    }
}
