//! Choosing one of a file's games.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use noughts_rules::typed;
use noughts_words::{Text, t};

use super::{
    console::say,
    input::{Line, read_line},
};

/// Asks a person at a terminal, if there are any `titles`. The answer counts from 0.
pub(crate) fn choose_game(titles: &dyn Fn() -> Vec<Text>) -> Result<Option<usize>> {
    let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let titles = if is_person { titles() } else { Vec::new() };
    if titles.is_empty() {
        return Ok(None);
    }
    say(&Text::lines(titles.clone()))?;
    loop {
        say(&t!("ask-which-game", last = titles.len()))?;
        let answer = match read_line(&mut io::stdin().lock())? {
            Some(Line::Text(text)) => typed::fold(&text),
            Some(Line::TooLong) => continue,
            None => bail!(t!("no-game-chosen")),
        };
        match typed::number(&answer) {
            Some(number) if (1..=titles.len()).contains(&number) => return Ok(Some(number - 1)),
            None if answer.is_empty() => return Ok(Some(0)),
            _ => {}
        }
    }
}
