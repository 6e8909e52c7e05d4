//! The engine's part: which job is wanted, and what is done with its answer.

use noughts_engine::{Hint, Mistake, Outlook, Review};
use noughts_rules::Cell;

use super::{Answer, Event, Job, Local, Turn, job::Found};
use crate::Refusal;

#[derive(Clone, Debug, Default)]
pub(super) struct Advice {
    pub(super) shows_outcomes: bool,
    /// Of the main variation.
    pub(super) review: Option<Review>,
    /// What is known or wanted about the position on the board.
    pub(super) here: Here,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Here {
    wants_hint: bool,
    hint: Option<Hint>,
    outcomes: Option<Vec<(Cell, Outlook)>>,
}

impl Local {
    /// The work that is wanted now. A shell runs it, and drops it when this changes.
    pub fn job(&self) -> Option<Job> {
        let (advice, game) = (&self.advice, || self.game().clone());
        let lacks_outcomes = advice.shows_outcomes && advice.here.outcomes.is_none();
        if self.turn() == Turn::Computer {
            Some(Job::Move(game(), self.level()))
        } else if advice.here.wants_hint {
            Some(Job::Hint(game()))
        } else if let Some(review) = self.review().filter(|review| !review.is_done()) {
            Some(Job::Review(review.clone()))
        } else if lacks_outcomes && self.offers_outcomes() && self.ending().is_none() {
            Some(Job::Outcomes(game()))
        } else {
            None
        }
    }

    /// Takes in what a job found, unless that job is no longer wanted.
    pub fn answer(&mut self, answer: Answer) -> Vec<Event> {
        if self.job() != Some(answer.job) {
            return Vec::new();
        }
        let here = &mut self.advice.here;
        match answer.found {
            Found::Move(cell) => {
                let played = cell.map(|cell| self.change(|local| local.play_for_computer(cell)));
                played.and_then(Result::ok).unwrap_or_default()
            }
            Found::Hint(hint) => {
                (here.wants_hint, here.hint) = (false, hint);
                Vec::from_iter(self.hint().map(|hint| Event::Hinted(hint.cell)))
            }
            Found::Outcomes(outcomes) => {
                here.outcomes = Some(outcomes);
                vec![Event::OutcomesFound]
            }
            Found::Review(review) => {
                self.advice.review = Some(review);
                vec![Event::Reviewed]
            }
        }
    }

    /// The suggestion for the position on the board.
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.here.hint.as_ref()
    }

    /// Whether the board is small enough for outcomes.
    pub fn offers_outcomes(&self) -> bool {
        Outlook::suits(self.game().size())
    }

    /// Whether outcomes are turned on.
    pub fn shows_outcomes(&self) -> bool {
        self.advice.shows_outcomes
    }

    /// What the free cells lead to, as far as that is proven.
    pub fn outcomes(&self) -> Option<&[(Cell, Outlook)]> {
        self.advice.here.outcomes.as_deref()
    }

    /// The review of the main variation, which may be under way.
    pub fn review(&self) -> Option<&Review> {
        self.advice.review.as_ref()
    }

    /// What the review says against listed move `number`, from 1.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let mistake = self.review()?.mistake(number)?;
        (number <= self.shared()).then_some(mistake)
    }

    /// The move that the review prefers to the last one on the board. Playing it tries it in that
    /// one's place. At the end of a running game there is none, because a move there is meant.
    pub fn better_move(&self) -> Option<Cell> {
        let is_running = self.is_live() && self.ending().is_none();
        let mistake = self.mistake(self.cursor()).filter(|_| !is_running)?;
        self.hint().is_none().then_some(mistake.better)
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        match self.turn() {
            Turn::Computer => return Err(Refusal::OutOfTurn),
            Turn::GameOver | Turn::VariationOver => return Err(Refusal::GameOver),
            Turn::Person | Turn::Paused => self.advice.here.wants_hint = true,
        }
        Ok(())
    }

    pub(super) fn toggle_outcomes(&mut self) -> Result<(), Refusal> {
        if !self.offers_outcomes() && !self.shows_outcomes() {
            return Err(Refusal::NoOutcomes);
        }
        self.advice.shows_outcomes ^= true;
        self.advice.here.outcomes = None;
        Ok(())
    }

    pub(super) fn toggle_review(&mut self) {
        self.advice.review = match self.advice.review {
            Some(_) => None,
            None => Some(Review::new(self.tree().main().clone(), Vec::new())),
        };
    }
}
