//! Line mode for a local game.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow::{self, Break, Continue},
    time::Duration,
};

use anyhow::{Result, ensure};
use noughts_play::{
    local::{Branch, Command, Event, Job, Local, Turn},
    words::{self, Voice},
};
use noughts_rules::{Mark, Size, typed};

use super::{
    console::{Console, Waiting, say},
    help,
};
use crate::{
    entry::{Commands, Entry, Word},
    keep::Keeper,
    runner::Runner,
    text,
    thinker::Thinker,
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
    let mut names = local.given_names();
    for &mark in unnamed {
        names[mark.index()] = console.ask_name(&format!("Who plays {mark}?"), local.name(mark))?;
    }
    local.apply(Command::Names(names))?;
    say(help::how_to_move(&local) + " Type help for more.")?;
    let mut dialogue = Dialogue {
        local,
        console,
        runner: Runner::new(thinker, Duration::ZERO),
        keeper,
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
}

impl Dialogue {
    fn step(&mut self) -> Result<ControlFlow<()>> {
        match self.local.job() {
            Some(job) => self.wait_for(&job),
            None => self.ask(),
        }
    }

    fn ask(&mut self) -> Result<ControlFlow<()>> {
        let (turn, size) = (self.local.turn(), self.local.game().size());
        let question = match turn {
            Turn::GameOver => words::PLAY_AGAIN.into(),
            Turn::VariationOver => "Type game to go back, or main to make this the game.".into(),
            Turn::Paused => words::turn(&self.local) + "\nType play to let the computer go on.",
            _ => words::turn(&self.local),
        };
        let Some(answer) = self.console.ask(&question)? else {
            let has_ended = self.local.tree().ending().is_some();
            ensure!(has_ended, "the input ended in the middle of a game");
            return Ok(Break(()));
        };
        let folded = typed::fold(&answer);
        match (folded.as_str(), Entry::parse(&answer, size)) {
            ("yes" | "y", _) if turn == Turn::GameOver => self.apply(Command::PlayAgain)?,
            ("no" | "n", _) if turn == Turn::GameOver => return Ok(Break(())),
            (_, Ok(Entry::Command(word))) => return self.obey(word),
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
        match job {
            Job::Move(..) => say(words::turn(&self.local))?,
            Job::Review(review) if review.assessments().is_empty() => say("Reviewing...")?,
            _ => {}
        }
        while self.local.job().as_ref() == Some(job) {
            let events = self.runner.poll(&mut self.local, TICK)?;
            if !events.is_empty() {
                self.tell(&events)?;
            } else if let Some(word) = self.interruption(job)? {
                return self.obey(word);
            }
        }
        Ok(Continue(()))
    }

    /// A script's lines are never early: they wait their turn. A person's move during the
    /// computer's turn was made blind, so it is refused.
    fn interruption(&mut self, job: &Job) -> Result<Option<Word>> {
        let typed = match self.console.peek()? {
            Waiting::Line(text) if io::stdin().is_terminal() => typed::fold(text),
            _ => return Ok(None),
        };
        let word = Word::named(&typed);
        if let Some(Word::Quit | Word::Game(Command::Undo | Command::Reset)) = word {
            self.console.skip();
            return Ok(word);
        }
        if let (Job::Move(..), Ok(cell)) = (job, self.local.game().size().parse_cell(&typed)) {
            self.console.skip();
            self.apply(Command::Play(cell))?;
        } else if typed.is_empty() {
            self.console.skip();
        }
        Ok(None)
    }

    fn obey(&mut self, word: Word) -> Result<ControlFlow<()>> {
        match word {
            Word::Game(command) => self.apply(command.clone())?,
            Word::Resign => self.resign()?,
            Word::Moves => say(help::moves(&self.local))?,
            Word::Comment => say(words::comment(&self.local).unwrap_or(words::NO_COMMENT.into()))?,
            Word::Setup => say("To change the board, quit and use --size and --k.")?,
            Word::Help => say(help::help(&self.local))?,
            Word::Quit => return Ok(Break(())),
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

    fn apply(&mut self, command: Command) -> Result<()> {
        match self.local.apply(command) {
            Ok(events) => self.tell(&events),
            Err(refusal) => say(refusal),
        }
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        let tell = |&event| Voice::Terminal.event(&self.local, event);
        let news: Vec<_> = events.iter().filter_map(tell).collect();
        match (events, self.local.review()) {
            ([], _) => Ok(()),
            ([Event::Reviewed], Some(review)) if review.is_done() => {
                say(text::review(review))?;
                // It has been read out, and nothing of it stays in view.
                self.apply(Command::Review)
            }
            ([Event::Reviewed], _) => Ok(()),
            ([Event::Hinted(_) | Event::OutcomesFound], _) => news.iter().try_for_each(say),
            _ => self.show_board(news),
        }
    }

    fn show_board(&mut self, news: Vec<String>) -> Result<()> {
        let local = &self.local;
        let remarks = self.keeper.save(local);
        news.iter().chain(&remarks).try_for_each(say)?;
        say(format_args!("\n{}", text::board(local.game())))?;
        let asides = [words::comment(local), words::whereabouts(local)];
        asides.iter().flatten().try_for_each(say)?;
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
