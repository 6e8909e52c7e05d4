//! Saying things and asking questions on stdout and stdin.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    iter,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use anyhow::{Context, Result};
use noughts_play::{Name, NameError};
use noughts_rules::{Size, typed};

use super::input::{Line, MAX_LINE, read_line};
use crate::{source::warn, text::print_line};

pub(super) fn say(text: impl Display) -> Result<()> {
    Ok(print_line(io::stdout(), &text.to_string())?)
}

/// A script that leaves out the names has its first moves taken for them. Says so if `name` looks
/// like that, with the `flags` that skip the names, and returns whether it did.
pub(super) fn warn_if_moves(name: &Name, size: Size, flags: &str) -> bool {
    let mut words = name.as_str().split([' ', ',', ';']);
    let is_moves = words.all(|word| word.is_empty() || size.parse_cell(word).is_ok());
    if is_moves {
        warn(&[format!(
            "{} is taken as a name, not as a move. To skip the names, add {flags}, or give an empty line for each.",
            typed::quote(name.as_str())
        )]);
    }
    is_moves
}

const UNREADABLE: &str = "can't read the input";

pub(super) enum Waiting<'a> {
    Line(&'a str),
    Nothing,
    Ended,
}

/// Stdin, read on its own thread so that it can be looked at without waiting.
pub(crate) struct Console {
    lines: Receiver<io::Result<Line>>,
    ahead: Option<Line>,
}

impl Console {
    pub(crate) fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut lines = iter::from_fn(|| read_line(&mut io::stdin().lock()).transpose());
            lines.try_for_each(|line| sender.send(line))
        });
        Self { lines, ahead: None }
    }

    /// Looks at the next line without waiting for it. It stays the next line.
    pub(super) fn peek(&mut self) -> Result<Waiting<'_>> {
        if self.ahead.is_none() {
            match self.lines.try_recv() {
                Ok(line) => self.ahead = Some(line.context(UNREADABLE)?),
                Err(TryRecvError::Empty) => return Ok(Waiting::Nothing),
                Err(TryRecvError::Disconnected) => return Ok(Waiting::Ended),
            }
        }
        Ok(Waiting::Line(match &self.ahead {
            Some(Line::Text(text)) => text,
            _ => "an overlong line",
        }))
    }

    /// Drops the line that [`Console::peek`] saw.
    pub(super) fn skip(&mut self) {
        self.ahead = None;
    }

    fn read(&mut self) -> Result<Option<Line>> {
        // Where nothing echoes the line end, a prompt would push the next output off its line's start.
        if self.ahead.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
        }
        let line = self.ahead.take().map(Ok).or_else(|| self.lines.recv().ok());
        line.transpose().context(UNREADABLE)
    }

    /// Asks until the answer isn't blank. `None` is the end of the input.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>> {
        say(question)?;
        loop {
            match self.read()? {
                Some(Line::Text(text)) if typed::fold(&text).is_empty() => {}
                Some(Line::Text(text)) => return Ok(Some(text)),
                Some(Line::TooLong) => say(format_args!(
                    "That line is over {MAX_LINE} bytes long. Type one cell, or help.\n{question}"
                ))?,
                None => return Ok(None),
            }
        }
    }

    /// Asks a question to which anything but yes is no.
    pub(super) fn confirm(&mut self, question: &str) -> Result<bool> {
        let answer = self.ask(&format!("{question} (yes or no)"))?;
        Ok(answer.is_some_and(|answer| matches!(typed::fold(&answer).as_str(), "yes" | "y")))
    }

    /// Takes exactly one line whatever it holds, so that a script's later lines keep their meaning.
    pub(crate) fn ask_name(&mut self, question: &str, default: &str) -> Result<Option<Name>> {
        say(format_args!(
            "{question} Type a name, or just Enter for {default}."
        ))?;
        let name = match self
            .read()?
            .context("the input ended before the game began")?
        {
            Line::Text(text) => match Name::optional(&text) {
                Ok(name) => return Ok(name),
                Err(_) => Name::shortened(&text),
            },
            Line::TooLong => None,
        };
        let used = name.as_ref().map_or(default, Name::as_str);
        say(format_args!("{} Using {used}.", NameError::TooLong))?;
        Ok(name)
    }
}
