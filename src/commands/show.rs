//! `noughts show`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::{ArgGroup, Args, ValueEnum};
use noughts_engine::Value;
use noughts_play::{Name, local::Local};
use noughts_rules::{Ending, Mark, record::Record, typed};
use noughts_words::{Text, t};
use serde_json::json;

use crate::{source::GameArgs, text};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("source").required(true))]
pub(super) struct Show {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the game alone, in this form
    #[arg(long = "as", value_name = "FORM", conflicts_with = "json")]
    form: Option<Form>,
    /// List the games of a file that holds several
    #[arg(long, conflicts_with_all = ["json", "form", "moves", "number"])]
    list: bool,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Form {
    Link,
    Moves,
    Diagram,
    Sgf,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        if self.list {
            let list = Text::lines(self.game.titles()?).filled();
            let list = list.unwrap_or_else(|| t!("only-one-game"));
            return Ok(text::print_line(io::stdout(), &list)?);
        }
        let record = self.game.read()?;
        let game = record.game();
        let name = |mark: Mark| Name::shortened(&record.names[mark.index()]);
        let mut out = io::stdout();
        if let Some(form) = self.form {
            let text = match form {
                Form::Link => text::link(&Local::from_record(&record)),
                Form::Moves => game.move_list(),
                Form::Diagram => text::board(game),
                Form::Sgf => harmless(&record.to_sgf()),
            };
            writeln!(out, "{}", text.trim_end())?;
        } else if self.json {
            writeln!(out, "{}", to_json(&record))?;
        } else {
            for (mark, name) in Mark::BOTH
                .into_iter()
                .filter_map(|mark| Some((mark, name(mark)?)))
            {
                writeln!(out, "{mark}: {name}")?;
            }
            writeln!(
                out,
                "{}\n{}",
                text::board(game),
                text::recorded_status(&record)
            )?;
        }
        Ok(())
    }
}

/// A file's comments and names may hold anything, and a pipe may end on a terminal too. Only one that
/// is written to directly loses the marks that order right-to-left text.
fn harmless(sgf: &str) -> String {
    let is_terminal = io::stdout().is_terminal();
    let is_harmful = |c: char| match c {
        '\n' | '\t' => false,
        _ => c.is_control() || (is_terminal && typed::is_unsafe(c)),
    };
    sgf.replace(is_harmful, "?")
}

fn recorded(ending: Ending) -> serde_json::Value {
    let cause = match ending {
        Ending::Resignation(_) => Some("resignation"),
        Ending::Time(_) => Some("time"),
        Ending::Agreement => Some("agreement"),
        Ending::Awarded(_)
        | Ending::Line(_)
        | Ending::FullBoard
        | Ending::Foul(_)
        | Ending::Stranded => None,
    };
    json!({"result": text::result(ending), "ending": cause})
}

fn to_json(record: &Record) -> serde_json::Value {
    let (game, size) = (record.game(), record.game().size());
    json!({
        "width": size.width(),
        "height": size.height(),
        "k": game.rules().k(),
        "exact": game.rules().exact(),
        "moves": size.numbers(game.moves()),
        "result": Value::of(game.status()).map(text::value),
        "line": size.numbers(game.status().line()),
        "given": record.tree.given(),
        "renju": game.rules().is_renju(),
        "forbidden": size.numbers(&Vec::from_iter(game.forbidden().map(|(cell, _)| cell))),
        "recorded": record.ending().map(recorded),
    })
}
