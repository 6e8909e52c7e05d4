//! The work that a local game wants from the engine.

use noughts_engine::{Budget, Engine, Hint, Level, Outlook, Review};
use noughts_rules::{Cell, Game};

/// Work that takes time. It names its position, so that an answer that comes late is recognised.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Job {
    /// Choose the computer's move.
    Move(Game, Level),
    /// Suggest a move.
    Hint(Game),
    /// Find what each move leads to.
    Outcomes(Game),
    /// Take a review further.
    Review(Review),
}

/// What a [`Job`] found, for [`Local::answer`](super::Local::answer).
#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) job: Job,
    pub(super) found: Found,
}

#[derive(Clone, Debug)]
pub(super) enum Found {
    Move(Option<Cell>),
    Hint(Option<Hint>),
    Outcomes(Vec<(Cell, Outlook)>),
    Review(Review),
}

impl Job {
    /// Does the work, on whatever thread and within whatever budget the shell chooses.
    pub fn run(self, engine: &mut Engine, budget: Budget<'_>) -> Answer {
        let found = match &self {
            Self::Move(game, level) => {
                let choice = engine.choose(game, *level, budget);
                Found::Move(choice.map(|choice| choice.cell))
            }
            Self::Hint(game) => Found::Hint(engine.hint(game, budget)),
            Self::Outcomes(game) => Found::Outcomes(engine.outlooks(game, budget)),
            Self::Review(review) => {
                let mut review = review.clone();
                engine.review(&mut review, budget);
                Found::Review(review)
            }
        };
        Answer { job: self, found }
    }
}
