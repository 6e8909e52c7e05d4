//! `noughts play`.

use std::{env, path::PathBuf, time::Duration};

use anyhow::Result;
use clap::Args;
use noughts_engine::Level;
use noughts_play::{Computer, Session};
use noughts_rules::{Game, Mark, record::Record};

use crate::{
    args::{BoardArgs, GivenName, PickArg, ThreadsArg, load, warn},
    line,
    saver::Saver,
    screen,
    thinker::Thinker,
};

#[derive(Args, Debug)]
pub(super) struct Play {
    /// Who plays X, and moves first
    #[arg(long, value_name = "NAME", value_parser = GivenName::parse)]
    x: Option<GivenName>,
    /// Who plays O
    #[arg(long, value_name = "NAME", value_parser = GivenName::parse)]
    o: Option<GivenName>,
    /// Play line by line instead of full screen
    #[arg(long)]
    plain: bool,
    /// Go on with the game in an SGF, PSQ or move list file
    #[arg(long = "load", id = "file", value_name = "FILE")]
    load: Option<PathBuf>,
    #[command(flatten)]
    pick: PickArg,
    /// Keep the game in this SGF file, after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    opponent: Opponent,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Computer")]
struct Opponent {
    /// The marks that the computer plays [default: o if there is a --level]
    #[arg(long, value_name = "x|o|both")]
    computer: Option<Computer>,
    /// How well it plays [default: medium]
    #[arg(long, value_name = "easy|medium|hard|best")]
    level: Option<Level>,
    /// How long the best level and hints may think, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    think: u64,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Makes its choices repeatable, at the levels that don't depend on time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub(super) fn run(self) -> Result<()> {
        let no_flags = env::args_os().skip(1).all(|argument| argument == "play");
        let Opponent {
            computer,
            level,
            think,
            threads,
            seed,
        } = self.opponent;
        let computer = computer
            .or(level.map(|_| Computer::Plays(Mark::O)))
            .unwrap_or_default();
        let thinker = Thinker::new(seed, Duration::from_millis(think), threads.count);
        let mut record = match &self.load {
            Some(path) => load(path, &self.pick, &self.board)?,
            None => Record::new(Game::new(self.board.rules()?), ["", ""]),
        };
        let warnings = std::mem::take(&mut record.warnings);
        warn(&warnings);
        let mut session = Session::from_record(record);
        session.set_computer(computer, level.unwrap_or_default());
        let mut unnamed = Vec::new();
        for (mark, flag) in Mark::BOTH.into_iter().zip([self.x, self.o]) {
            match flag {
                Some(GivenName(name)) => session.set_name(mark, name),
                None if computer.plays(mark) || session.given_name(mark).is_some() => {}
                None => unnamed.push(mark),
            }
        }
        let saver = self
            .save
            .map(|path| Saver::start(&path, &session))
            .transpose()?;
        if self.plain || !screen::is_available() {
            line::play(session, thinker, saver, &unnamed)
        } else {
            screen::play(
                screen::GamePage::new(session, thinker, saver, &warnings),
                no_flags,
            )
        }
    }
}
