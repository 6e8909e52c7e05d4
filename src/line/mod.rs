//! Line mode: the game as questions and answers, for scripts, screen readers and simple terminals.

mod console;
pub(crate) mod input;
pub(crate) mod room;

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
    time::Duration,
};

use anyhow::{Context, Result};
use noughts_engine::{Budget, Engine, Outlook, Review};
use noughts_play::{Refusal, Session};
use noughts_rules::{Game, Mark, Size, typed};

use crate::{
    entry::{Command, Commands, Entry},
    saver::Saver,
    text,
    thinker::{Job, Thinker},
};
use console::{Console, Waiting, say};

const COMMANDS: &str = "\
Commands:
  undo      take a move back
  redo      play an undone move again
  reset     start this game again
  hint      suggest a move, and say why
  outcomes  list the cells that win, draw and lose; again to stop
  review    find the moves that gave something away
  help      show this text
  quit      leave";

/// Asks who holds the `unnamed` marks, then plays until the players leave.
pub(crate) fn play(
    mut session: Session,
    thinker: Thinker,
    saver: Option<Saver>,
    unnamed: &[Mark],
) -> Result<()> {
    let mut console = Console::new();
    say(format_args!("Noughts. {}.", session.game().rules()))?;
    for &mark in unnamed {
        let name = console.ask_name(&format!("Who plays {mark}?"), session.name(mark))?;
        session.set_name(mark, name);
    }
    say(format_args!(
        "{} Type help for more.",
        how_to_move(&session)
    ))?;
    let mut dialogue = Dialogue {
        session,
        console,
        thinker,
        saver,
        shows_outlooks: false,
    };
    dialogue.show_board()?;
    while dialogue.step()?.is_continue() {}
    Ok(())
}

fn how_to_move(session: &Session) -> String {
    match session.game().size() {
        Size::CLASSIC => "To move, type the number of a free cell.".to_owned(),
        size => format!("To move, type a column and a row, like {}.", size.centre()),
    }
}

fn hint(mut engine: Engine, game: &Game, budget: Budget<'_>) -> String {
    let hint = engine.hint(game, budget);
    hint.map_or("The game is over.".to_owned(), |hint| {
        text::hint(game.size(), &hint)
    })
}

fn outlooks(mut engine: Engine, game: &Game, budget: Budget<'_>) -> String {
    text::outlooks(game, &engine.outlooks(game, budget))
}

struct Dialogue {
    session: Session,
    console: Console,
    thinker: Thinker,
    saver: Option<Saver>,
    shows_outlooks: bool,
}

impl Dialogue {
    fn step(&mut self) -> Result<ControlFlow<()>> {
        let command = if self.session.game().status().is_over() {
            self.offer_rematch()?
        } else if self.session.is_computers_turn() {
            self.let_computer_move()?
        } else {
            self.take_turn()?
        };
        command.map_or(Ok(ControlFlow::Continue(())), |command| self.obey(command))
    }

    /// Plays a move, or returns the command that was typed instead.
    fn take_turn(&mut self) -> Result<Option<Command>> {
        if self.shows_outlooks
            && let Some(command) = self.advise(outlooks)?
        {
            return Ok(Some(command));
        }
        let answer = self
            .console
            .ask(&text::named_status(&self.session))?
            .context("the input ended in the middle of a game")?;
        match Entry::parse(&answer, self.session.game().size()) {
            Ok(Entry::Command(command)) => return Ok(Some(command)),
            Ok(Entry::Cell(cell)) => {
                let played = self.session.play(cell);
                self.report(played, text::last_move(&self.session))?;
            }
            Err(error) => say(error)?,
        }
        Ok(None)
    }

    fn let_computer_move(&mut self) -> Result<Option<Command>> {
        self.session.resume();
        say(text::named_status(&self.session))?;
        let (game, level) = (self.session.game().clone(), self.session.level());
        let job = self
            .thinker
            .start(move |mut engine, budget| engine.choose(&game, level, budget));
        let choice = match self.wait(&job)? {
            Ok(choice) => choice.context("the computer found no move")?,
            Err(command) => return Ok(Some(command)),
        };
        self.session.play_for_computer(choice.cell)?;
        self.report(Ok(()), text::last_move(&self.session))?;
        Ok(None)
    }

    /// The job's answer, or a command that was typed first and makes it pointless.
    fn wait<T>(&mut self, job: &Job<T>) -> Result<Result<T, Command>> {
        loop {
            if let Some(answer) = job.poll(Duration::from_millis(20))? {
                return Ok(Ok(answer));
            }
            // A script's lines are never early: they wait their turn.
            let typed = match self.console.peek()? {
                Waiting::Line(text) if io::stdin().is_terminal() => typed::fold(text),
                _ => continue,
            };
            if let Some(command @ (Command::Undo | Command::Reset | Command::Quit)) =
                Command::named(&typed)
            {
                self.console.skip();
                return Ok(Err(command));
            }
            if typed.is_empty() {
                self.console.skip();
            }
        }
    }

    /// Says what the engine makes of the game, unless a command interrupts it.
    fn advise(
        &mut self,
        advice: fn(Engine, &Game, Budget<'_>) -> String,
    ) -> Result<Option<Command>> {
        let game = self.session.game().clone();
        let job = self
            .thinker
            .start(move |engine, budget| advice(engine, &game, budget));
        match self.wait(&job)? {
            Ok(advice) => say(advice).map(|()| None),
            Err(command) => Ok(Some(command)),
        }
    }

    fn offer_rematch(&mut self) -> Result<Option<Command>> {
        let Some(answer) = self
            .console
            .ask("Play again, with marks swapped? (yes or no)")?
        else {
            return Ok(Some(Command::Quit));
        };
        match typed::fold(&answer).as_str() {
            "yes" | "y" => {
                self.session.rematch();
                let [x, o] = Mark::BOTH.map(|mark| self.session.name(mark));
                self.report(Ok(()), Some(format!("New game: {x} is X and {o} is O.")))?;
            }
            "no" | "n" => return Ok(Some(Command::Quit)),
            word => match Command::named(word) {
                Some(command) => return Ok(Some(command)),
                None => say("The game is over. Type yes, no, undo or review.")?,
            },
        }
        Ok(None)
    }

    fn obey(&mut self, command: Command) -> Result<ControlFlow<()>> {
        match command {
            Command::Undo => {
                let undone = self.session.undo();
                self.report(undone, Some("Taken back.".to_owned()))?;
            }
            Command::Redo => {
                let redone = self.session.redo();
                self.report(redone, text::last_move(&self.session))?;
            }
            Command::Reset => {
                self.session.reset();
                self.report(Ok(()), Some("New game.".to_owned()))?;
            }
            Command::Hint => {
                if let Some(command) = self.advise(hint)? {
                    return self.obey(command);
                }
            }
            Command::Outcomes if Outlook::suits(self.session.game().size()) => {
                self.shows_outlooks ^= true
            }
            Command::Outcomes => say(text::NO_OUTCOMES)?,
            Command::Review => {
                let mut review = Review::new(self.session.game().clone(), Vec::new());
                say("Reviewing...")?;
                while !review.is_done() {
                    let job = self.thinker.review(review);
                    review = match self.wait(&job)? {
                        Ok(review) => review,
                        Err(command) => return self.obey(command),
                    };
                }
                say(text::review(&review))?;
            }
            Command::Setup => say("To change the board, quit and use --size and --k.")?,
            Command::Help => {
                let (rules, how) = (self.session.game().rules(), how_to_move(&self.session));
                say(format_args!("{rules}.\n{how}\n{COMMANDS}"))?;
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Tells the `news` and shows the board, or says why nothing changed.
    fn report(&mut self, change: Result<(), Refusal>, news: Option<String>) -> Result<()> {
        if let Err(refusal) = change {
            return say(refusal);
        }
        news.map_or(Ok(()), say)?;
        self.show_board()
    }

    fn show_board(&mut self) -> Result<()> {
        // Saved first, so that a move that has been shown is never lost.
        let saved = self
            .saver
            .as_mut()
            .and_then(|saver| saver.save(&self.session, self.session.game()));
        saved.map_or(Ok(()), say)?;
        say(format_args!("\n{}", text::board(self.session.game())))?;
        if self.session.game().status().is_over() {
            say(text::named_status(&self.session))?;
            say(text::score(
                Mark::BOTH.map(|mark| self.session.name(mark)),
                self.session.score(),
            ))?;
        }
        Ok(())
    }
}
