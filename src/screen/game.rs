//! The page for a local game.

use std::time::Duration;

use anyhow::Result;
use noughts_play::{
    Opening,
    actions::{self, Actions, Effect},
    local::{Command, Event, Job, Lesson, Local, Turn},
    words::{self, Voice},
};
use noughts_rules::Mark;
use ratatui::Frame;

use super::{
    Next,
    input::Input,
    pane::{Gesture, HelpPage, Pane, Player, Scene},
    reviewer,
};
use crate::{
    keep::{Keeper, save_review},
    runner::Runner,
    thinker::Thinker,
    today::daily_puzzle,
};

pub(crate) struct GamePage {
    pub(super) local: Local,
    runner: Runner,
    keeper: Keeper,
    pane: Pane<Effect>,
    /// What the last command did, where the board doesn't show it.
    news: Option<String>,
    /// What there is to say about saving, until the next command.
    remarks: Vec<String>,
}

impl GamePage {
    /// The page opens with any `warnings` laid over it.
    pub(crate) fn new(local: Local, thinker: Thinker, keeper: Keeper, warnings: &[String]) -> Self {
        let mut pane = Pane::new(local.game().size());
        if !warnings.is_empty() {
            pane.overlay = Some((
                " About this file: any key closes it ".into(),
                warnings.join("\n").into(),
            ));
        }
        let mut page = Self {
            local,
            runner: Runner::for_full_screen(thinker),
            keeper,
            pane,
            news: None,
            remarks: Vec::new(),
        };
        page.tell(&[]);
        page
    }

    /// Catches up with the engine.
    pub(super) fn update(&mut self) -> Result<()> {
        let events = self.runner.poll(&mut self.local, Duration::ZERO)?;
        let is_quiet = |event: &Event| {
            matches!(
                event,
                Event::Reviewed | Event::Analysed | Event::OutcomesFound
            )
        };
        if !events.iter().all(is_quiet) {
            self.pane.complaint = None;
            self.tell(&events);
        }
        Ok(())
    }

    fn actions(&self) -> Actions<Effect> {
        actions::local::table(&self.local)
    }

    pub(super) fn handle(&mut self, input: Input) -> Next {
        let effect = match self.pane.handle(input, &self.actions()) {
            None => return Next::Stay,
            Some(Gesture::Play(cell)) => Command::Play(cell).into(),
            Some(Gesture::Confirm) => match self.prompt() {
                Some((_, command)) => command.into(),
                None => Command::Play(self.pane.focus).into(),
            },
            Some(Gesture::Travel(cursor)) => Command::Travel(cursor).into(),
            Some(Gesture::TravelBy(moves)) => Command::Step(moves).into(),
            Some(Gesture::Enter(branch)) => Command::Enter(branch).into(),
            Some(Gesture::Candidate(cell)) => Command::ShowCandidate(cell).into(),
            Some(Gesture::Action(effect)) => effect,
        };
        self.run(effect)
    }

    fn run(&mut self, effect: Effect) -> Next {
        match effect {
            Effect::Command(Command::Explain) if self.is_on_candidate() => {
                self.ask(Command::ShowCandidate(self.pane.focus));
            }
            Effect::Command(command) => self.ask(command),
            Effect::DailyPuzzle => self.ask(Command::Puzzle(daily_puzzle())),
            // Its key needs Enter, and the pane has said what that will do.
            Effect::AskToResign => self.ask(Command::Resign),
            Effect::SaveReview => self.remarks = vec![save_review(&self.local)],
            Effect::Comment => {
                let comment = words::comment(&self.local).unwrap_or(words::NO_COMMENT.into());
                self.pane.overlay = Some((" Any key closes this ".into(), comment.into()));
            }
            Effect::Copy => {
                let title = " Hold Shift to select; any key closes this ".into();
                self.pane.overlay = Some((title, crate::text::copies(&self.local).into()));
            }
            Effect::Help | Effect::ListMoves => {
                self.pane.show_help(HelpPage::First, &self.actions())
            }
            Effect::LearningHelp => self.pane.show_help(HelpPage::Learning, &self.actions()),
            Effect::Setup => return Next::Setup,
            Effect::Quit => return Next::Quit,
        }
        Next::Stay
    }

    /// A player's command, which puts any remarks about saving out of date.
    fn ask(&mut self, command: Command) {
        self.remarks.clear();
        self.apply(command);
    }

    fn is_on_candidate(&self) -> bool {
        let mut cells = self
            .local
            .candidates()
            .iter()
            .map(|candidate| candidate.cell);
        self.local.suggestions().is_empty() && cells.any(|cell| cell == self.pane.focus)
    }

    pub(super) fn apply(&mut self, command: Command) {
        match self.local.apply(command) {
            Ok(events) => self.tell(&events),
            Err(refusal) => self.pane.complaint = Some(refusal.to_string()),
        }
    }

    /// Saves, and shows what the board alone wouldn't.
    pub(super) fn tell(&mut self, events: &[Event]) {
        self.news = None;
        for &event in events {
            match event {
                Event::Moved(_, cell) | Event::Tried(_, cell) | Event::Placed(_, cell) => {
                    self.pane.reveal(cell)
                }
                Event::Advised if let Some(&Command::Play(cell)) = self.local.tip() => {
                    self.pane.focus = cell
                }
                Event::Dealt if let Some(&cell) = self.local.listed().first() => {
                    self.pane.reveal(cell)
                }
                Event::Hinted(cell) => self.pane.focus = cell,
                Event::Promoted
                | Event::Deleted
                | Event::Restored
                | Event::Reopened
                | Event::NoPuzzle
                | Event::NoOpening
                | Event::SetUp
                | Event::ScoreCleared => {
                    self.news = Voice::Terminal.event(&self.local, event);
                }
                _ => {}
            }
        }
        let next_step = self
            .local
            .lesson()
            .and_then(|_| self.local.listed().get(self.local.cursor()));
        if let Some(cell) = self.local.better_move().or(next_step.copied()) {
            self.pane.focus = cell;
        }
        for remark in self.keeper.save(&self.local) {
            if !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
    }

    /// What Enter does when there is no cell for it to play.
    fn prompt(&self) -> Option<(&'static str, Command)> {
        let first = self.local.suggestions().into_iter().next();
        let is_graded = self.local.lesson().is_some_and(Lesson::is_graded);
        Some(match self.local.turn() {
            _ if is_graded && let Some(command) = first => match command {
                Command::TryAgain => ("Enter tries again.", command),
                _ => ("Enter goes to the next.", command),
            },
            Turn::VariationOver if self.local.has_activity() => {
                ("Enter goes back.", Command::BackToGame)
            }
            _ if self.local.better_move() == Some(self.pane.focus) => {
                ("Enter tries it.", Command::Play(self.pane.focus))
            }
            Turn::GameOver if self.local.opening() == Opening::Swap2 => (
                "Press Enter to play again. The other player opens.",
                Command::PlayAgain,
            ),
            Turn::GameOver => (
                "Press Enter to play again, with marks swapped.",
                Command::PlayAgain,
            ),
            Turn::VariationOver => ("Enter goes back to the game.", Command::BackToGame),
            Turn::Paused => (
                "Press Enter to let the computer play on from here.",
                Command::PlayOn,
            ),
            _ => return None,
        })
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let (local, score) = (&self.local, self.local.score());
        let player = |mark| Player {
            name: local.name(mark),
            wins: score.wins(mark),
            note: (local.computer().plays(mark)).then(|| format!("level {}", local.level())),
        };
        let scene = Scene {
            game: local.game(),
            listed: local.listed(),
            start: local.first_listed(),
            shared: local.shared(),
            branches: local.branches(),
            status: words::turn(local),
            active: local.active(),
            players: Mark::BOTH.map(player),
            draws: score.draws(),
            message: Some(self.message()).filter(|message| !message.is_empty()),
            is_prompt: self.prompt().is_some() && local.review().is_none(),
            overlay: local.overlay(),
            heading: words::heading(local),
            candidates: local.is_analysing().then(|| local.candidates()),
            review: local.review(),
        };
        self.pane.draw(&scene, &self.actions(), frame);
    }

    fn message(&self) -> String {
        let local = &self.local;
        if !self.remarks.is_empty() {
            return self.remarks.join(" ");
        }
        let prompt = self.prompt().map(|(prompt, _)| prompt.to_owned());
        let thinking = local
            .job()
            .filter(|job| !matches!(job, Job::Review(_) | Job::Analyse(..)));
        let thinking = thinking.map(|_| "Thinking…".to_owned());
        if let Some(advice) = Voice::Terminal
            .advice(local)
            .filter(|_| self.news.is_none())
        {
            return words::join([
                Some(advice),
                prompt.filter(|_| local.better_move().is_some() || local.has_activity()),
                thinking,
            ]);
        }
        let review = local.review().filter(|_| !local.is_in_variation());
        let aside = (self.news.clone())
            .or_else(|| review.map(reviewer::summary))
            .or_else(|| words::comment(local))
            .or_else(|| words::opening(local))
            .or_else(|| words::whereabouts(local));
        let last_move = Voice::Terminal
            .last_move(local)
            .filter(|_| prompt.is_none());
        words::join([
            last_move.filter(|_| review.is_none()),
            aside,
            words::forbidden(local.game()),
            prompt,
            thinking,
        ])
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{Terminal, backend::TestBackend};

    use super::{super::setup::SetupPage, *};

    #[test]
    fn every_page_draws_at_any_size_with_the_focus_in_view() {
        for size in ["3", "4", "15", "26", "3x26", "26x3"] {
            let local = Local::from_link(&format!("size={size}&moves=1,9&tree=1,9_1-2")).unwrap();
            let mut setup = SetupPage::new(&local, Some(local.clone()));
            let thinker = Thinker::new(None, Duration::ZERO, 1);
            let mut page = GamePage::new(local, thinker, Keeper::new(None, None, None), &[]);
            for width in [0, 1, 3, 5, 10, 24, 62, 80, 467] {
                for height in [0, 1, 2, 4, 10, 17, 24, 145] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    terminal.draw(|frame| setup.draw(frame)).unwrap();
                    page.run(Effect::Help);
                    terminal.draw(|frame| page.draw(frame)).unwrap();
                    page.pane.overlay = None;
                    let screen = terminal.draw(|frame| page.draw(frame)).unwrap().buffer;
                    let in_view = screen
                        .content
                        .iter()
                        .any(|spot| "[┏".contains(spot.symbol()));
                    assert!(
                        in_view || width < 10 || height < 4,
                        "{size} in {width}x{height}"
                    );
                }
            }
        }
    }
}
