//! A local game in a terminal: it runs the engine's jobs, and saves after each change.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use noughts_play::{
    actions::Effect,
    local::{ClockCommand, CoachCommand, Command, GameCommand, Happening, Local},
    view::{self, line::LineView, screen::ScreenView},
    words,
};
use noughts_rules::Cell;
use noughts_words::{Text, ToText, t};

use super::{HelpPage, Mode, Outcome, Session, Sheet};
use crate::{
    keep::{Keeper, save_review},
    runner::Runner,
    text::{self, Report},
    thinker::Thinker,
    today::daily_puzzle,
};

pub(crate) struct LocalSession {
    local: Local,
    mode: Mode,
    runner: Runner,
    keeper: Keeper,
    /// What the last change was, if there has been one.
    happenings: Option<Vec<Happening>>,
    /// About saving, or in line mode a review's new findings.
    pub(super) remarks: Vec<Text>,
    report: Report,
    /// Up to when the clock has been told of the time.
    read_at: Instant,
}

impl LocalSession {
    pub(crate) fn new(local: Local, thinker: Thinker, keeper: Keeper, mode: Mode) -> Self {
        Self {
            remarks: keeper.save(&local),
            local,
            mode,
            runner: match mode {
                Mode::Line => Runner::for_line_mode(thinker),
                Mode::Screen => Runner::for_full_screen(thinker),
            },
            keeper,
            happenings: None,
            report: Report::default(),
            read_at: Instant::now(),
        }
    }

    pub(crate) fn local(&self) -> &Local {
        &self.local
    }

    /// Takes up other games in place of these.
    pub(crate) fn replace(&mut self, local: Local) {
        self.local = local;
        self.local.pause();
        self.note(Vec::new());
    }

    pub(crate) fn apply(&mut self, command: impl Into<Command>) -> Outcome {
        self.remarks.clear();
        match self.local.apply(command) {
            Ok(happenings) => self.note(happenings),
            Err(refusal) => Outcome::Said(refusal.text()),
        }
    }

    /// Tells the clock how much time has passed, which may end the game.
    fn keep_time(&mut self) -> Option<Outcome> {
        let passed = self.read_at.elapsed().as_millis() as u64;
        self.read_at += Duration::from_millis(passed);
        let happenings = self.local.spend(passed);
        (!happenings.is_empty()).then(|| self.note(happenings))
    }

    /// Saves before anything is shown. A remark stays until the player's next command.
    fn note(&mut self, happenings: Vec<Happening>) -> Outcome {
        self.happenings = Some(happenings);
        for remark in self.keeper.save(&self.local) {
            if !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
        Outcome::Changed
    }

    /// Nothing of a review stays in view in line mode, so asking again reads it out again.
    fn review_aloud(&mut self) -> Outcome {
        if let Some(review) = self.local.review() {
            return Outcome::Said(Report::of(review));
        }
        self.report = Report::default();
        match self.apply(CoachCommand::Review) {
            Outcome::Changed => Outcome::Said(t!("reviewing")),
            refusal => refusal,
        }
    }

    /// A script's next line must find the game where it was, so the board doesn't stay at a finding.
    fn read_out_findings(&mut self, has_travelled: bool) -> Result<()> {
        if has_travelled {
            self.local.apply(Command::BackToGame)?;
        }
        if let Some(review) = self.local.review() {
            self.remarks = self.report.news(review, review.is_done());
        }
        Ok(())
    }
}

impl Session for LocalSession {
    fn lines(&self) -> LineView<'_> {
        view::line::local(&self.local, self.happenings.as_deref(), &self.remarks)
    }

    fn screen(&self, focus: Cell) -> ScreenView<'_> {
        let happenings = self.happenings.as_deref().unwrap_or_default();
        view::screen::local(&self.local, happenings, &self.remarks, focus)
    }

    fn poll(&mut self, patience: Duration) -> Result<Option<Outcome>> {
        if let Some(outcome) = self.keep_time() {
            return Ok(Some(outcome));
        }
        let happenings = self.runner.poll(&mut self.local, patience)?;
        if happenings.is_empty() {
            if self.local.timed().is_some() && self.local.job().is_none() {
                thread::sleep(patience);
            }
            return Ok(None);
        }
        if self.mode == Mode::Line {
            self.remarks.clear();
            if let [Happening::Reviewed, rest @ ..] = &happenings[..] {
                self.read_out_findings(!rest.is_empty())?;
            }
        }
        match (self.runner.forfeit.take(), self.mode) {
            (Some(forfeit), Mode::Screen) => {
                self.note(happenings);
                return Ok(Some(Outcome::Sheet(Sheet::Warnings(forfeit))));
            }
            (forfeit, _) => self.remarks.extend(forfeit),
        }
        let is_progress = matches!(
            happenings[..],
            [Happening::Reviewed | Happening::Analysed | Happening::OutcomesFound]
        );
        Ok(Some(match self.mode {
            _ if !is_progress => self.note(happenings),
            Mode::Screen => Outcome::Nothing,
            Mode::Line => {
                self.happenings = Some(happenings);
                Outcome::Changed
            }
        }))
    }

    fn act(&mut self, effect: Effect) -> Outcome {
        // A move that comes after the time has run out would start a variation.
        if let Some(outcome) = self.keep_time().filter(|_| effect != Effect::Quit) {
            return outcome;
        }
        let local = &self.local;
        match effect {
            Effect::Command(Command::Coach(CoachCommand::Review)) if self.mode == Mode::Line => {
                self.review_aloud()
            }
            Effect::Command(command) => self.apply(command),
            Effect::DailyPuzzle => self.apply(CoachCommand::Puzzle(daily_puzzle())),
            Effect::AskToResign => match local.resigner() {
                Ok(mark) => Outcome::Confirm(
                    words::resign(local.games(), mark),
                    GameCommand::Resign.into(),
                ),
                Err(refusal) => Outcome::Said(refusal.text()),
            },
            Effect::SaveReview => Outcome::Said(save_review(local)),
            Effect::Comment => {
                let comment = words::comment(local);
                Outcome::Sheet(Sheet::Comment(comment.unwrap_or_else(|| t!("no-comment"))))
            }
            Effect::Copy => Outcome::Sheet(Sheet::Copies(text::copies(local))),
            Effect::ListMoves => Outcome::ListMoves,
            Effect::Help => Outcome::Help(HelpPage::First),
            Effect::LearningHelp => Outcome::Help(HelpPage::Learning),
            Effect::Setup if self.mode == Mode::Line => Outcome::Setup,
            Effect::Setup => {
                self.local.pause();
                Outcome::Setup
            }
            Effect::Quit => {
                if local.timed().is_some() {
                    self.apply(ClockCommand::Pause);
                }
                Outcome::Quit
            }
            // No row of a local game has one.
            Effect::Room(_) | Effect::Event(_) => Outcome::Nothing,
        }
    }

    /// It is about the game, whatever has the board.
    fn parting(&self) -> Text {
        let mut local = self.local.clone();
        while !local.is_live() && local.apply(Command::BackToGame).is_ok() {}
        view::line::parting(&view::line::local(&local, None, &[]))
    }

    fn is_idle(&self) -> bool {
        self.local.job().is_none() && self.local.timed().is_none()
    }
}
