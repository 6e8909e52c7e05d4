//! `noughts show`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{ArgGroup, Args};
use noughts_rules::{Game, Status};
use serde_json::{Value, json};

use crate::{args::GameArgs, text};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("game").required(true))]
pub(super) struct Show {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        let game = self.game.read()?;
        let mut out = io::stdout();
        if self.json {
            writeln!(out, "{}", to_json(&game))?;
        } else {
            writeln!(out, "{}\n{}", text::board(&game), text::status(&game, None))?;
        }
        Ok(())
    }
}

fn to_json(game: &Game) -> Value {
    let size = game.size();
    let result = match game.status() {
        Status::Next(_) => None,
        Status::Won(win) => Some(win.winner().to_string()),
        Status::Draw => Some("draw".to_owned()),
    };
    json!({
        "width": size.width(),
        "height": size.height(),
        "k": game.rules().k(),
        "exact": game.rules().exact(),
        "moves": size.numbers(game.moves()),
        "result": result,
        "line": size.numbers(game.status().line()),
    })
}
