//! Line mode: the game as questions and answers, for scripts, screen readers and simple terminals.

mod console;
mod input;

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use noughts_play::{Refusal, Session};
use noughts_rules::{Mark, Size, typed};

use crate::{
    entry::{Command, Entry},
    text,
};
use console::{ask, ask_name, say};

const COMMANDS: &str = "\
Commands:
  undo    take a move back
  redo    play an undone move again
  reset   start this game again
  help    show this text
  quit    leave";

/// Asks who holds the `unnamed` marks, then plays until the players leave.
pub(crate) fn play(mut session: Session, unnamed: &[Mark]) -> Result<()> {
    say(format_args!("Noughts. {}.", session.game().rules()))?;
    for &mark in unnamed {
        let name = ask_name(&format!("Who plays {mark}?"), session.name(mark))?;
        session.set_name(mark, name);
    }
    say(format_args!(
        "{} Type help for more.",
        how_to_move(&session)
    ))?;
    let mut dialogue = Dialogue { session };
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

struct Dialogue {
    session: Session,
}

impl Dialogue {
    fn step(&mut self) -> Result<ControlFlow<()>> {
        let command = if self.session.game().status().is_over() {
            self.offer_rematch()?
        } else {
            self.take_turn()?
        };
        command.map_or(Ok(ControlFlow::Continue(())), |command| self.obey(command))
    }

    /// Plays a move, or returns the command that was typed instead.
    fn take_turn(&mut self) -> Result<Option<Command>> {
        let answer = ask(&text::named_status(&self.session))?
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

    fn offer_rematch(&mut self) -> Result<Option<Command>> {
        let Some(answer) = ask("Play again, with marks swapped? (yes or no)")? else {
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
                None => say("The game is over. Type yes, no or undo.")?,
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
    fn report(&self, change: Result<(), Refusal>, news: Option<String>) -> Result<()> {
        if let Err(refusal) = change {
            return say(refusal);
        }
        news.map_or(Ok(()), say)?;
        self.show_board()
    }

    fn show_board(&self) -> Result<()> {
        say(format_args!("\n{}", text::board(self.session.game())))?;
        if self.session.game().status().is_over() {
            say(text::named_status(&self.session))?;
            say(text::score(&self.session))?;
        }
        Ok(())
    }
}
