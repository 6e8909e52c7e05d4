//! `noughts puzzle`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use noughts_engine::{Budget, Engine, Puzzle};
use noughts_play::{
    local::{Local, PracticeCommand, PuzzleRequest},
    practice::{Recipe, Set, Theme},
};
use noughts_rules::{Rules, Size};
use noughts_words::t;
use serde_json::json;

use super::{play::Shell, sets};
use crate::{
    args::{BoardArgs, usage},
    keep::SetFile,
    source::open_source,
    text::{print_line, shown_path, warn},
    today::daily_puzzle,
};

/// How many puzzles a set has unless it is told.
const USUAL_COUNT: usize = 10;
/// The engine gives up by itself, after the same work on any machine.
const UNLIMITED: Budget<'_> = Budget::nodes(u64::MAX);
/// About a second, after which an easier puzzle will do.
const BRIEF: Budget<'_> = Budget::nodes(2_000_000);

#[derive(Args, Debug)]
pub(super) struct PlayPuzzle {
    /// A set to play: a file of positions, or a set's link
    #[arg(value_name = "FILE", conflicts_with_all = ["wins_in", "seed", "daily", "count", "idea"])]
    file: Option<PathBuf>,
    /// Make a set of this many puzzles
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Make a set about one idea: block, fork, stop-fork, four-three, double-three, run or trap
    #[arg(long, value_name = "IDEA", value_parser = Theme::find)]
    idea: Option<Theme>,
    /// Write the set to this SGF file instead of playing it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// With --save, add to the set that is in that file
    #[arg(long, requires = "save")]
    append: bool,
    /// Write the set to this HTML file, to print with its answers on another page
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// Print the set's link instead of playing it
    #[arg(long, conflicts_with = "json")]
    link: bool,
    /// How many moves the win takes, from 1 to 8 [default: more as you solve them]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Puzzle::LONGEST as i64))]
    wins_in: Option<u8>,
    /// Gives the same puzzle every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The puzzle of the day, which is the same for everyone
    #[arg(long, conflicts_with_all = ["wins_in", "seed", "size", "k", "exact", "renju", "count", "idea", "save", "worksheet", "link"])]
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
        let is_written = self.save.is_some() || self.worksheet.is_some() || self.link;
        if !is_written && self.file.is_none() && self.count.is_none() && self.idea.is_none() {
            return self.run_one();
        }
        let file = self
            .save
            .as_deref()
            .map(|path| self.file_at(path))
            .transpose()?;
        let is_worksheet =
            |text: &str| text.contains("<body class=\"noughts\"><div class=\"worksheet");
        let paper = self
            .worksheet
            .as_deref()
            .map(|path| SetFile::replacing(path, is_worksheet))
            .transpose()?;
        let mut set = self.set()?;
        if !is_written && !self.json {
            return Shell::practise(set.tasks[0].game.rules(), self.seed, self.plain, |local| {
                local.apply(PracticeCommand::Open(Box::new(set)))?;
                Ok(())
            });
        }
        if self.json || file.is_some() || paper.is_some() {
            sets::complete(&mut set)?;
        }
        file.iter().try_for_each(|file| file.write(&set.to_sgf()))?;
        paper
            .iter()
            .try_for_each(|paper| paper.write(&noughts_page::worksheet(&set)))?;
        self.report(&set)
    }

    fn run_one(&self) -> Result<()> {
        let rules = self.board.rules()?;
        if self.json {
            let puzzle = self.find(rules, &Local::new(rules))?;
            return Ok(writeln!(io::stdout(), "{}", to_json(&puzzle))?);
        }
        Shell::practise(rules, self.seed, self.plain, |local| {
            let puzzle = self.find(rules, local)?;
            local.pose(puzzle.game, puzzle.wins_in);
            Ok(())
        })
    }

    fn file_at(&self, path: &Path) -> Result<SetFile> {
        if !self.append {
            return SetFile::replacing(path, |_| false);
        }
        let file = SetFile::extending(path)?;
        let kept = String::from_utf8_lossy(file.kept());
        let kept = kept.trim_start_matches('\u{feff}').trim();
        let is_collection = kept.starts_with('(') && kept.ends_with(')');
        if !kept.is_empty() && !is_collection {
            bail!(t!("not-a-set-file", path = shown_path(path)));
        }
        Ok(file)
    }

    /// The one in the file, or else a new one.
    fn set(&self) -> Result<Set> {
        let Some(path) = &self.file else {
            let recipe = Recipe {
                rules: self.board.rules()?,
                count: self.count.unwrap_or(USUAL_COUNT),
                wins_in: self.wins_in.map(usize::from),
                theme: self.idea,
            };
            let recipe = recipe
                .checked()
                .map_err(|cause| usage(&cause.to_string()))?;
            return sets::make(recipe, self.seed.unwrap_or_else(|| fastrand::u64(..)));
        };
        let read = Set::read(
            &open_source(path)?,
            self.board.assumed(),
            &self.board.boards(),
        );
        let (set, left_out) = read.with_context(|| t!("cannot-open", path = shown_path(path)))?;
        warn(&left_out);
        Ok(set)
    }

    fn report(&self, set: &Set) -> Result<()> {
        if self.json {
            writeln!(io::stdout(), "{}", sets::to_json(set))?;
        } else if self.link && set.link().len() > Local::LONGEST_LINK {
            bail!(t!("set-link-too-long"));
        } else if self.link {
            writeln!(io::stdout(), "{}", crate::text::address(&set.link()))?;
        } else {
            for path in self.save.iter().chain(&self.worksheet) {
                print_line(
                    io::stdout(),
                    &t!("set-saved", title = set.title(), path = shown_path(path)),
                )?;
            }
        }
        Ok(())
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
