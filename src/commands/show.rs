//! `noughts show`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{ArgGroup, Args};
use noughts_engine::Value;
use noughts_play::Name;
use noughts_rules::{Game, Mark};
use serde_json::json;

use crate::{args::GameArgs, text};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("source").required(true))]
pub(super) struct Show {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        let record = self.game.read()?;
        let game = &record.game;
        let name = |mark: Mark| Name::shortened(&record.names[mark.index()]);
        let mut out = io::stdout();
        if self.json {
            writeln!(out, "{}", to_json(game, record.tree().given()))?;
        } else {
            for (mark, name) in Mark::BOTH
                .into_iter()
                .filter_map(|mark| Some((mark, name(mark)?)))
            {
                writeln!(out, "{mark}: {name}")?;
            }
            writeln!(out, "{}\n{}", text::board(game), text::status(game))?;
        }
        Ok(())
    }
}

fn to_json(game: &Game, given: usize) -> serde_json::Value {
    let size = game.size();
    json!({
        "width": size.width(),
        "height": size.height(),
        "k": game.rules().k(),
        "exact": game.rules().exact(),
        "moves": size.numbers(game.moves()),
        "result": Value::of(game.status()).map(text::value),
        "line": size.numbers(game.status().line()),
        "given": given,
        "renju": game.rules().is_renju(),
        "forbidden": size.numbers(&Vec::from_iter(game.forbidden().map(|(cell, _)| cell))),
    })
}
