//! The engine's part: which job is wanted, and what is done with its answer.

use noughts_engine::{Candidate, Hint, Outlook, Review, Verdict};
use noughts_rules::{Cell, Mark};

use super::overlay::is_given_away;
use crate::{
    Refusal,
    local::{
        Answer, CoachCommand, CommandResult, Current, Exercise, Happening, Job, Local,
        PuzzleRequest, Swap2Move, Turn,
        job::{Analysis, Found},
        practice::Order,
    },
    practice::Goal,
};

#[derive(Clone, Debug, Default)]
pub(in crate::local) struct Advice {
    pub(in crate::local) shows_outcomes: bool,
    pub(in crate::local) analyses: bool,
    pub(in crate::local) warns: bool,
    /// Of the main variation.
    pub(in crate::local) review: Option<Review>,
    /// The puzzle that has been asked for.
    pub(in crate::local) puzzle_request: Option<PuzzleRequest>,
    /// The set that has.
    pub(in crate::local) order: Option<Order>,
    /// What is known or wanted about the position on the board.
    pub(in crate::local) here: Here,
}

#[derive(Clone, Debug, Default)]
pub(in crate::local) struct Here {
    wants_hint: bool,
    pub(in crate::local) hint: Option<Hint>,
    /// Whether the hint has got past its nudge.
    pub(in crate::local) shows_move: bool,
    /// The move that a warning has stopped.
    pub(in crate::local) stopped: Option<Cell>,
    /// The hint for a step of a swap2.
    pub(in crate::local) tip: Option<Swap2Move>,
    pub(in crate::local) outcomes: Option<Vec<(Cell, Outlook)>>,
    pub(in crate::local) analysis: Analysis,
}

impl Local {
    /// The work that is wanted now. A shell runs it, and drops it when this changes.
    pub fn job(&self) -> Option<Job> {
        let (advice, game) = (&self.advice, || self.game().clone());
        let here = &advice.here;
        // They would give a test's answer away.
        let may_advise = self.ending().is_none() && !self.is_testing() && self.draft().is_none();
        let lacks_outcomes = advice.shows_outcomes && here.outcomes.is_none();
        if let Some(puzzle_request) = advice.puzzle_request {
            Some(Job::Puzzle(puzzle_request))
        } else if let Some(job) = self.practice_job() {
            Some(job)
        } else if let Some(survey) = self.survey() {
            survey.review.clone().map(Job::Review)
        } else if let Some(job) = self
            .exercise()
            .and_then(|exercise| exercise.job(here.wants_hint))
        {
            Some(job)
        } else if self.games.round.wants_deal() && self.is_playing() {
            Some(Job::Deal(self.games.round.rules()))
        } else if let Some(step) = self
            .swap2_step()
            .filter(|_| self.turn() == Turn::Computer || here.wants_hint)
        {
            Some(Job::Swap2(game(), step))
        } else if self.turn() == Turn::Computer {
            Some(Job::Move(game(), self.games.level()))
        } else if here.wants_hint {
            Some(Job::Hint(game()))
        } else if let Some(review) = self.review().filter(|review| !review.is_done()) {
            Some(Job::Review(review.clone()))
        } else if may_advise && lacks_outcomes && self.offers_outcomes() {
            Some(Job::Outcomes(game()))
        } else if may_advise && advice.analyses && !here.analysis.is_final {
            Some(Job::Analyse(game(), here.analysis.rounds))
        } else {
            None
        }
    }

    /// Takes in what a job found, unless that job is no longer wanted.
    pub fn answer(&mut self, answer: Answer) -> Vec<Happening> {
        if self.job() != Some(answer.job) {
            return Vec::new();
        }
        let happenings = self.change(|local| local.take_in(answer.found));
        happenings.unwrap_or_default()
    }

    fn take_in(&mut self, found: Found) -> CommandResult {
        Ok(match found {
            Found::Move(Some(cell)) if let Some(exercise) = self.exercise_mut() => {
                exercise.play_for_computer(cell)
            }
            Found::Move(cell) => self
                .games
                .play_for_computer(cell.ok_or(Refusal::GameOver)?)?,
            Found::Forfeit => self.games.forfeit(),
            Found::Hint(hint) => self.nudge(hint),
            Found::Reply(reply) if self.turn() == Turn::Computer => self.take_reply(reply),
            Found::Reply(best) => self.nudge(best.map(|best| Hint::new(self.game(), best, false))),
            Found::Outcomes(outcomes) => {
                self.advice.here.outcomes = Some(outcomes);
                vec![Happening::OutcomesFound]
            }
            Found::Analysis(analysis) => {
                self.advice.here.analysis = analysis;
                vec![Happening::Analysed]
            }
            Found::Review(review) => match &mut self.current {
                Current::Survey(survey) => survey.take_review(review),
                _ => self.take_review(review),
            },
            Found::Task(task) => self.take_task(task)?,
            Found::Tasks(tasks) => self.take_tasks(tasks),
            Found::Puzzle(puzzle) => self.take_puzzle(puzzle),
            Found::HasAnswer(has_answer) => self.take_check(has_answer),
            Found::Opening(opening) => self.games.deal(opening),
            Found::Swap2(choices) if self.turn() == Turn::Computer => {
                self.games.steps_for_computer(&choices)?
            }
            Found::Swap2(choices) => {
                let here = &mut self.advice.here;
                (here.wants_hint, here.tip) = (false, choices.first().copied());
                vec![Happening::Advised]
            }
        })
    }

    fn nudge(&mut self, hint: Option<Hint>) -> Vec<Happening> {
        if hint.as_ref().is_some_and(is_given_away) {
            self.spoil_exercise();
        }
        let here = &mut self.advice.here;
        (here.wants_hint, here.hint, here.stopped) = (false, hint, None);
        Vec::from_iter(self.hint().map(|_| Happening::Nudged))
    }

    /// The suggestion for the position on the board.
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.here.hint.as_ref()
    }

    /// Its move, once that has been asked for too. Until then a hint is only a nudge.
    pub fn hinted(&self) -> Option<Cell> {
        let hint = self.hint().filter(|_| self.advice.here.shows_move)?;
        Some(hint.cell)
    }

    /// Whether asking for the hint once more steps through its variation.
    pub fn can_explain_hint(&self) -> bool {
        self.hinted().is_some() && self.suggestions().contains(&CoachCommand::Explain)
    }

    /// What the hint for a step of a swap2 suggests.
    pub fn tip(&self) -> Option<Swap2Move> {
        self.advice.here.tip
    }

    /// Whether the coach shows anything that a link doesn't bring back.
    pub fn has_findings(&self) -> bool {
        let here = &self.advice.here;
        let has_hint = here.hint.is_some() || here.tip.is_some() || here.stopped.is_some();
        let has_values = here.outcomes.is_some() || !self.candidates().is_empty();
        has_hint || has_values || self.review().is_some() || !self.is_playing()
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

    /// Whether the analysis is turned on.
    pub fn analyses(&self) -> bool {
        self.advice.analyses
    }

    /// Whether it is on and may be shown, which it may not in a test or a set-up.
    pub fn is_analysing(&self) -> bool {
        self.analyses() && !self.is_testing() && self.draft().is_none()
    }

    /// The best moves on the board as far as the analysis has got, best first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.advice.here.analysis.candidates
    }

    pub(super) fn ask_for_hint(&mut self) -> CommandResult {
        match self.turn() {
            Turn::Computer => return Err(Refusal::OutOfTurn),
            Turn::GameOver | Turn::VariationOver => return Err(Refusal::GameOver),
            Turn::Person | Turn::Paused => {}
        }
        if self
            .exercise()
            .is_some_and(|exercise| exercise.is_game() && exercise.is_test)
        {
            return Err(Refusal::NoHintsInTest);
        }
        if let Some(cell) = self.hint().map(|hint| hint.cell) {
            self.advice.here.shows_move = true;
            self.spoil_exercise();
            return Ok(vec![Happening::Hinted(cell)]);
        }
        let is_first_try =
            |exercise: &Exercise| exercise.is_test && exercise.start == self.cursor();
        if let Some(known) = self.known_answer()
            && self.exercise().is_some_and(is_first_try)
        {
            return Ok(self.nudge(Some(Hint::new(self.game(), known, false))));
        }
        self.advice.here.wants_hint = true;
        Ok(Vec::new())
    }

    /// The move that a test is measured against, which a fresh search might not choose.
    fn known_answer(&self) -> Option<Candidate> {
        let (best, chances) = match self.exercise()?.goal() {
            Some(Goal::Match(standard)) => (standard.best, standard.chances),
            _ => return Some(self.retried()?.instead),
        };
        let for_x = if self.game().mover() == Mark::X {
            chances
        } else {
            100 - chances
        };
        Candidate::new(Verdict::Estimated(for_x), None, vec![best])
    }

    pub(super) fn toggle_outcomes(&mut self) -> CommandResult {
        if !self.offers_outcomes() && !self.shows_outcomes() {
            return Err(Refusal::NoOutcomes);
        }
        self.advice.shows_outcomes ^= true;
        self.advice.here.outcomes = None;
        Ok(Vec::new())
    }

    pub(super) fn toggle_analysis(&mut self) -> CommandResult {
        self.advice.analyses ^= true;
        self.advice.here.analysis = Analysis::default();
        Ok(vec![Happening::AnalysisSwitched])
    }
}
