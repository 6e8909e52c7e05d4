//! `noughts show`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Result, bail};
use clap::{ArgGroup, Args, ValueEnum};
use noughts_engine::Value;
use noughts_page::picture::{self, Look};
use noughts_play::{Name, local::Local};
use noughts_rules::{
    Ending, Mark, PlainSetup,
    record::{Record, diagram, move_list},
    typed,
};
use noughts_words::t;
use serde_json::json;

use crate::{
    args::usage,
    source::{GameArgs, numbered_titles},
    text,
};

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
    /// With --list, only the games of the player whose name has these words
    #[arg(long, value_name = "NAME", requires = "list")]
    player: Option<String>,
    /// With --as svg, number the moves
    #[arg(long, requires = "form")]
    numbers: bool,
    /// With --as svg, draw black and white stones on a wooden board
    #[arg(long, requires = "form")]
    stones: bool,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Form {
    Link,
    Moves,
    Diagram,
    Sgf,
    Svg,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        if self.list {
            return self.list();
        }
        let Self {
            numbers, stones, ..
        } = self;
        if (numbers || stones) && self.form != Some(Form::Svg) {
            return Err(usage("'--numbers' and '--stones' go with '--as svg'").into());
        }
        let record = self.game.read()?;
        let game = record.game();
        let name = |mark: Mark| Name::shortened(&record.names[mark.index()]);
        let mut out = io::stdout();
        if let Some(form) = self.form {
            let text = match form {
                Form::Link => text::link(&Local::from_record(&record)),
                Form::Moves => move_list(game),
                Form::Diagram => diagram(game),
                Form::Sgf => harmless(&record.to_sgf()),
                Form::Svg => picture::svg(&Local::from_record(&record), Look { numbers, stones }),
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

    /// Each line is written as it is found, since a database has some 150,000.
    fn list(&self) -> Result<()> {
        let (source, player) = (
            self.game.source()?,
            self.player.as_deref().unwrap_or_default(),
        );
        let (mut out, mut is_empty) = (BufWriter::new(io::stdout().lock()), true);
        let is_terminal = io::stdout().is_terminal();
        for line in numbered_titles(&source, player) {
            text::write_line(&mut out, &line, is_terminal)?;
            is_empty = false;
        }
        out.flush()?;
        if is_empty && source.count() > 1 {
            bail!(t!("file-no-such-player", name = typed::quote(player)));
        } else if is_empty {
            self.game.check(&source)?;
            text::print_line(io::stdout(), &t!("only-one-game"))?;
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
        "setup": PlainSetup::of(game),
        "renju": game.rules().is_renju(),
        "forbidden": size.numbers(&Vec::from_iter(game.forbidden().map(|(cell, _)| cell))),
        "recorded": record.ending().map(recorded),
    })
}
