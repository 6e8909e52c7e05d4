//! The things that a page needs the engine for.

use noughts_engine::{Budget, Engine, Outlook};

use crate::{Page, view::words};

/// Work that takes time. The host decides where and when to [run](Page::run) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move,
    Hint,
    Outlooks,
    Review,
}

impl Page {
    /// The work that the page is waiting for. It asks for this by itself once it is shown.
    pub fn pending(&self) -> Option<Task> {
        let game = self.session.game();
        let lacks_outlooks = self.shows_outlooks && self.outlooks.is_none();
        if self.session.awaits_computer() {
            Some(Task(Kind::Move))
        } else if self.review.as_ref().is_some_and(|review| !review.is_done()) {
            Some(Task(Kind::Review))
        } else if lacks_outlooks && Outlook::suits(game.size()) && !game.status().is_over() {
            Some(Task(Kind::Outlooks))
        } else {
            None
        }
    }

    /// Does `task` and takes in its answer.
    pub fn run(&mut self, task: Task, engine: &mut Engine, budget: Budget<'_>) {
        let game = self.session.game();
        match task.0 {
            Kind::Move => {
                let choice = engine.choose(game, self.session.level(), budget);
                if choice.is_some_and(|choice| self.session.play_for_computer(choice.cell).is_ok())
                {
                    self.news = words::last_move(self.session.game());
                    self.review = None;
                }
            }
            Kind::Hint => {
                let hint = engine.hint(game, budget);
                self.hinted = hint.as_ref().map(|hint| hint.cell);
                self.notice = Some(match hint {
                    Some(hint) => format!("Try {}: {hint}", words::place(game.size(), hint.cell)),
                    None => "The game is over.".to_owned(),
                });
            }
            Kind::Review => {
                if let Some(review) = &mut self.review {
                    engine.review(review, budget);
                    self.news = if review.is_done() {
                        review.summary()
                    } else {
                        "Reviewing.".to_owned()
                    };
                }
            }
            Kind::Outlooks => {
                self.outlooks = Some(engine.outlooks(game, budget));
                self.news = words::last_move(game);
            }
        }
        // A second request for the overlay would take the hint away again.
        if task.0 == Kind::Hint && self.pending() == Some(Task(Kind::Outlooks)) {
            self.outlooks = Some(engine.outlooks(self.session.game(), budget));
        }
    }
}
