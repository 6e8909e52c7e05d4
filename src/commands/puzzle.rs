//! `noughts puzzle`.

use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use noughts_engine::{Budget, Engine, Puzzle};
use noughts_play::local::{Local, PuzzleRequest};
use noughts_rules::{Rules, Size};
use noughts_words::t;
use serde_json::json;

use super::play::Shell;
use crate::{
    args::BoardArgs,
    keep::{Keeper, LastGame, RanksFile},
    text::warn,
    thinker::Thinker,
    today::daily_puzzle,
};

const THINK: Duration = Duration::from_secs(1);
/// The engine gives up by itself, after the same work on any machine.
const UNLIMITED: Budget<'_> = Budget::nodes(u64::MAX);
/// About a second, after which an easier puzzle will do.
const BRIEF: Budget<'_> = Budget::nodes(2_000_000);

#[derive(Args, Debug)]
pub(super) struct PlayPuzzle {
    /// How many moves the win takes, from 1 to 8 [default: more as you solve them]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Puzzle::LONGEST as i64))]
    wins_in: Option<u8>,
    /// Gives the same puzzle every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The puzzle of the day, which is the same for everyone
    #[arg(long, conflicts_with_all = ["wins_in", "seed", "size", "k", "exact", "renju"])]
    daily: bool,
    /// Play line by line instead of full screen
    #[arg(long)]
    plain: bool,
    /// Print the puzzle and its solution as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

impl PlayPuzzle {
    pub(super) fn run(self) -> Result<()> {
        let rules = self.board.rules()?;
        let mut local = Local::new(rules);
        let mut warnings = Vec::new();
        let ranks = RanksFile::read_into(&mut local, &mut warnings);
        warn(&warnings);
        let puzzle = self.find(rules, &local)?;
        if self.json {
            return Ok(writeln!(io::stdout(), "{}", to_json(&puzzle))?);
        }
        local.pose(puzzle.game, puzzle.wins_in);
        let last_game = io::stdin().is_terminal().then(LastGame::default);
        let shell = Shell {
            local,
            thinker: Thinker::new(self.seed, THINK, 1),
            keeper: Keeper::new(None, last_game, Some(ranks)),
            is_plain: self.plain,
        };
        shell.play(&[], None, &warnings)
    }

    fn find(&self, rules: Rules, local: &Local) -> Result<Puzzle> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        if let Some(wins_in) = self.wins_in {
            let puzzle = Puzzle::find(rules, wins_in.into(), seed, UNLIMITED);
            return puzzle.with_context(|| t!("no-such-puzzle", wins_in));
        }
        // What this device has solved must not change what a seed or a program gets.
        let request = if self.daily {
            daily_puzzle()
        } else if self.seed.is_some() || self.json {
            PuzzleRequest::Any(rules, if rules.size() == Size::CLASSIC { 2 } else { 3 })
        } else {
            local.puzzle_request(rules)
        };
        let puzzle = request.find(&mut Engine::new(seed), BRIEF);
        puzzle.context(t!("no-puzzle-found"))
    }
}

fn to_json(puzzle: &Puzzle) -> serde_json::Value {
    let (rules, size) = (puzzle.game.rules(), puzzle.game.size());
    let mut posed = Local::new(rules);
    posed.pose(puzzle.game.clone(), puzzle.wins_in);
    json!({
        "width": size.width(),
        "height": size.height(),
        "k": rules.k(),
        "exact": rules.exact(),
        "renju": rules.is_renju(),
        "moves": size.numbers(puzzle.game.moves()),
        "wins_in": puzzle.wins_in,
        "solution": size.numbers(&puzzle.solution),
        "link": posed.link(),
    })
}
