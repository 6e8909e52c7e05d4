//! Saying things and asking questions on stdout and stdin.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use anyhow::{Context, Result};
use noughts_play::{Name, NameError};
use noughts_rules::typed;

use super::input::{Line, MAX_LINE, read_line};

pub(super) fn say(text: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn read() -> Result<Option<Line>> {
    // Where nothing echoes the line end, a prompt would push the next output off its line's start.
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
    }
    read_line(&mut io::stdin().lock()).context("can't read the input")
}

/// Asks until the answer isn't blank. `None` is the end of the input.
pub(super) fn ask(question: &str) -> Result<Option<String>> {
    say(question)?;
    loop {
        match read()? {
            Some(Line::Text(text)) if typed::fold(&text).is_empty() => {}
            Some(Line::Text(text)) => return Ok(Some(text)),
            Some(Line::TooLong) => say(format_args!(
                "That line is over {MAX_LINE} bytes long. Type one cell, or help.\n{question}"
            ))?,
            None => return Ok(None),
        }
    }
}

/// Takes exactly one line whatever it holds, so that a script's later lines keep their meaning.
pub(super) fn ask_name(question: &str, default: &str) -> Result<Option<Name>> {
    say(format_args!(
        "{question} Type a name, or just Enter for {default}."
    ))?;
    let name = match read()?.context("the input ended before the game began")? {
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
