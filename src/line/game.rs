//! Line mode for a local game.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow::{self, Break, Continue},
    time::Duration,
};

use anyhow::{Result, ensure};
use noughts_play::{
    Opening,
    actions::{self, Actions, Effect},
    fields::key,
    local::{Branch, Command, Event, Job, Lesson, Local, Turn},
    words::{self, Voice},
};
use noughts_rules::{Mark, Size, typed};

use super::{
    coach,
    console::{Console, Waiting, say, warn_if_moves},
    entry::Entry,
    help, swap2,
};
use crate::{
    keep::{Keeper, save_review},
    runner::Runner,
    text::{self, Report},
    thinker::Thinker,
    today::daily_puzzle,
};

const TICK: Duration = Duration::from_millis(20);

/// Asks who holds the `unnamed` marks, then plays until the players leave.
pub(crate) fn play(
    mut local: Local,
    thinker: Thinker,
    keeper: Keeper,
    unnamed: &[Mark],
) -> Result<()> {
    let mut console = Console::new();
    say(format_args!("Noughts. {}", words::rules(&local)))?;
    if local.game().rules().is_renju() {
        say(words::RENJU)?;
    }
    let (mut names, mut has_warned) = (local.given_names(), false);
    let flags = Vec::from_iter(unnamed.iter().map(|&mark| format!("--{} \"\"", key(mark))));
    for &mark in unnamed {
        let question = match (mark, local.swap2_step()) {
            (Mark::X, Some(_)) => "Who opens?".to_owned(),
            (Mark::O, Some(_)) => "Who is the other player?".to_owned(),
            _ => format!("Who plays {mark}?"),
        };
        let name = console.ask_name(&question, local.name(mark))?;
        if !has_warned && let Some(name) = &name {
            has_warned = warn_if_moves(name, local.game().size(), &flags.join(" "));
        }
        names[mark.index()] = name;
    }
    local.apply(Command::Names(names))?;
    say(help::how_to_move(&local) + " Type help for more.")?;
    let mut dialogue = Dialogue {
        local,
        console,
        runner: Runner::for_line_mode(thinker),
        keeper,
        report: Report::default(),
    };
    dialogue.show_board(Vec::new())?;
    while dialogue.step()?.is_continue() {}
    Ok(())
}

struct Dialogue {
    local: Local,
    console: Console,
    runner: Runner,
    keeper: Keeper,
    report: Report,
}

impl Dialogue {
    fn step(&mut self) -> Result<ControlFlow<()>> {
        match self.local.job() {
            Some(job) => self.wait_for(&job),
            None => self.ask(),
        }
    }

    fn actions(&self) -> Actions<Effect> {
        actions::local::table(&self.local)
    }

    fn ask(&mut self) -> Result<ControlFlow<()>> {
        let actions = self.actions();
        let (turn, size) = (self.local.turn(), self.local.game().size());
        let question = match turn {
            _ if let Some(question) = swap2::question(&self.local) => question,
            _ if let Some(question) = coach::question(&self.local, &actions) => question,
            Turn::GameOver if self.local.opening() == Opening::Swap2 => swap2::PLAY_AGAIN.into(),
            Turn::GameOver => words::PLAY_AGAIN.into(),
            Turn::VariationOver => "Type game to go back, or main to make this the game.".into(),
            Turn::Paused => words::turn(&self.local) + "\nType play to let the computer go on.",
            _ => words::turn(&self.local),
        };
        let Some(answer) = self.console.ask(&question)? else {
            let has_ended = self.local.tree().ending().is_some()
                || self.local.lesson().is_some_and(Lesson::is_graded);
            ensure!(has_ended, "the input ended in the middle of a game");
            return Ok(Break(()));
        };
        let folded = typed::fold(&answer);
        if let Some(commands) = coach::commands(&folded, &self.local) {
            match commands {
                Ok(commands) => self.apply_all(commands)?,
                Err(error) => say(error)?,
            }
            return Ok(Continue(()));
        }
        match (folded.as_str(), Entry::parse(&answer, size, &actions)) {
            ("yes" | "y", _) if turn == Turn::GameOver => self.apply(Command::PlayAgain)?,
            ("no" | "n", _) if turn == Turn::GameOver => return Ok(Break(())),
            _ if let Some(command) = swap2::command(&folded, &self.local) => self.apply(command)?,
            (_, Ok(Entry::Action(effect))) => return self.run(effect),
            _ if let Some(command) = go(&folded, size) => self.apply(command)?,
            (_, Ok(Entry::Cell(cell))) if !self.local.game().status().is_over() => {
                self.apply(Command::Play(cell))?
            }
            _ if turn == Turn::GameOver => say("The game is over. Type yes, no, undo or review.")?,
            (_, Ok(Entry::Cell(cell))) => self.apply(Command::Play(cell))?,
            (_, Err(error)) => say(error)?,
        }
        Ok(Continue(()))
    }

    /// Tells the job's answer, unless a command is typed first that makes it pointless.
    fn wait_for(&mut self, job: &Job) -> Result<ControlFlow<()>> {
        if let Job::Move(..) = job {
            say(words::turn(&self.local))?;
        }
        while self.local.job().as_ref() == Some(job) {
            let events = self.runner.poll(&mut self.local, TICK)?;
            if !events.is_empty() {
                self.tell(&events)?;
            } else if let Some(effect) = self.interruption(job)? {
                return self.run(effect);
            }
        }
        Ok(Continue(()))
    }

    /// A script's lines are never early: they wait their turn. A person's move during the
    /// computer's turn was made blind, so it is refused.
    fn interruption(&mut self, job: &Job) -> Result<Option<Effect>> {
        let typed = match self.console.peek()? {
            Waiting::Line(text) if io::stdin().is_terminal() => typed::fold(text),
            _ => return Ok(None),
        };
        let actions = self.actions();
        if let Some(action) = actions.by_word(&typed).filter(|action| action.interrupts) {
            self.console.skip();
            return Ok(Some(action.effect.clone()));
        }
        if let (Job::Move(..) | Job::Deal(_), Ok(cell)) =
            (job, self.local.game().size().parse_cell(&typed))
        {
            self.console.skip();
            self.apply(Command::Play(cell))?;
        } else if typed.is_empty() {
            self.console.skip();
        }
        Ok(None)
    }

    fn run(&mut self, effect: Effect) -> Result<ControlFlow<()>> {
        match effect {
            Effect::Command(Command::Review) => self.review()?,
            Effect::Command(command) => self.apply(command)?,
            Effect::DailyPuzzle => self.apply(Command::Puzzle(daily_puzzle()))?,
            Effect::SaveReview => say(save_review(&self.local))?,
            Effect::LearningHelp => say(help::learning(&self.actions()))?,
            Effect::AskToResign => self.resign()?,
            Effect::Copy => say(text::copies(&self.local))?,
            Effect::ListMoves => say(help::moves(&self.local))?,
            Effect::Comment => {
                say(words::comment(&self.local).unwrap_or(words::NO_COMMENT.into()))?
            }
            Effect::Setup => say("To change the board, quit and use --size and --k.")?,
            Effect::Help if self.local.draft().is_some() => say(coach::DRAFT_HELP)?,
            Effect::Help => say(help::help(&self.local, &self.actions()))?,
            Effect::Quit => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    fn resign(&mut self) -> Result<()> {
        let question = match self.local.resigner() {
            Ok(mark) => words::resign(&self.local, mark),
            Err(refusal) => return say(refusal),
        };
        if self.console.confirm(&question)? {
            self.apply(Command::Resign)?;
        }
        Ok(())
    }

    /// Nothing of a review stays in view, so asking again reads it out again.
    fn review(&mut self) -> Result<()> {
        if let Some(review) = self.local.review() {
            return say(Report::of(review));
        }
        self.report = Report::default();
        self.apply(Command::Review)?;
        self.local.review().map_or(Ok(()), |_| say("Reviewing..."))
    }

    fn apply(&mut self, command: Command) -> Result<()> {
        self.apply_all(vec![command])
    }

    /// Tells them as one, up to the first that is refused.
    fn apply_all(&mut self, commands: Vec<Command>) -> Result<()> {
        let (mut events, analysed) = (Vec::new(), self.local.analyses());
        for command in commands {
            match self.local.apply(command) {
                Ok(more) => events = more,
                Err(refusal) => {
                    self.tell(&events)?;
                    return say(refusal);
                }
            }
        }
        if analysed != self.local.analyses() {
            say(if analysed {
                "The analysis is off."
            } else {
                "The analysis is on."
            })?;
        }
        if events.is_empty() {
            self.keeper.save(&self.local).iter().try_for_each(say)?;
        }
        self.tell(&events)
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        let local = &self.local;
        let news = || {
            events
                .iter()
                .filter_map(|&event| Voice::Terminal.event(local, event))
        };
        match events {
            [] => Ok(()),
            [Event::Reviewed, rest @ ..] => self.tell_review(!rest.is_empty()),
            [Event::Analysed] => coach::analysis(local).iter().try_for_each(say),
            [Event::Nudged | Event::Hinted(_)] => {
                news().chain(coach::details(local)).try_for_each(say)
            }
            [Event::OutcomesFound | Event::NoPuzzle | Event::Advised] => news().try_for_each(say),
            // Its answer is told with it.
            [Event::Tried(..)] if local.turn() == Turn::Computer => Ok(()),
            // What the coach says comes under the board.
            [
                Event::Tried(..)
                | Event::Graded(_)
                | Event::LessonShown
                | Event::FindingShown
                | Event::DraftShown
                | Event::Edited,
                ..,
            ] => self.show_board(Vec::new()),
            _ => self.show_board(news().collect()),
        }
    }

    /// A script's next line must find the game where it was, so the board doesn't stay at a finding.
    fn tell_review(&mut self, has_travelled: bool) -> Result<()> {
        if has_travelled {
            self.local.apply(Command::BackToGame)?;
        }
        let Some(review) = self.local.review() else {
            return Ok(());
        };
        self.report
            .news(review, review.is_done())
            .iter()
            .try_for_each(say)?;
        if review.is_done() && !words::stops(review).is_empty() {
            say("Type mistake to see each finding on the board, or save to keep them.")?;
        }
        Ok(())
    }

    fn show_board(&mut self, news: Vec<String>) -> Result<()> {
        let local = &self.local;
        let remarks = self.keeper.save(local);
        news.iter().chain(&remarks).try_for_each(say)?;
        // The board comes with its opening.
        if let Some(Job::Deal(_)) = local.job() {
            return Ok(());
        }
        let (game, overlay) = (local.game(), local.overlay());
        say(format_args!(
            "\n{}",
            noughts_rules::record::draw(game, |cell| overlay.mark_at(game, cell))
        ))?;
        let advice = Voice::Terminal
            .marks(local)
            .or_else(|| Voice::Terminal.advice(local));
        // A swap2's next step is told with its question.
        let opening = words::opening(local).filter(|_| local.swap2_step().is_none());
        let asides = [
            words::comment(local),
            words::whereabouts(local),
            opening,
            words::forbidden(game),
            advice,
        ];
        asides
            .into_iter()
            .flatten()
            .chain(coach::details(local))
            .try_for_each(say)?;
        if local.ending().is_some() {
            say(words::turn(local))?;
        }
        if local.turn() == Turn::GameOver {
            let names = Mark::BOTH.map(|mark| local.name(mark));
            say(words::score(names, local.score()))?;
        }
        Ok(())
    }
}

/// `go 3` looks at move 3, and `go 3 h8` at the variation that has h8 in its place.
fn go(line: &str, size: Size) -> Option<Command> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["go", number] => Some(Command::Travel(typed::number(number)?)),
        ["go", number, cell] => Some(Command::Enter(Branch {
            played: typed::number(number)?.checked_sub(1)?,
            cell: size.parse_cell(cell).ok()?,
        })),
        _ => None,
    }
}
