//! Arguments that several commands share: the board, and a game to read.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, error::ErrorKind};
use noughts_play::{Name, Opening, Refusal};
use noughts_rules::{
    Game, Rules, Size,
    record::{Assumed, Record},
};

#[derive(Args, Debug)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// Board size, each side from 3 to 26: 15, or 7x6 with the width first [default: 3]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long)]
    k: Option<usize>,
    /// Only exactly K in a row wins, not more
    #[arg(long)]
    exact: bool,
    /// Five in a row, on 15x15 by default, where X may not make six, two fours or two open threes
    #[arg(long, conflicts_with = "exact")]
    renju: bool,
}

impl BoardArgs {
    /// The flags that state `rules`.
    pub(crate) fn of(rules: Rules) -> Self {
        Self {
            size: Some(rules.size()),
            k: Some(rules.k()),
            exact: rules.exact(),
            renju: rules.is_renju(),
        }
    }

    /// Reads a file's `game`, from 0, with these flags for whatever it doesn't state.
    pub(crate) fn read(&self, bytes: &[u8], game: usize) -> Result<Record> {
        let Self { size, k, exact, .. } = *self;
        let assumed = Assumed {
            size,
            k,
            exact,
            game,
        };
        Ok(if self.renju {
            self.rules()?;
            Record::read_as_renju(bytes, assumed)?
        } else {
            Record::read(bytes, assumed)?
        })
    }

    pub(crate) fn rules(&self) -> Result<Rules, clap::Error> {
        let fault = if self.renju {
            "can't use '--renju'"
        } else {
            "invalid value for '--k'"
        };
        Rules::asked(self.size, self.k, self.exact, self.renju)
            .map_err(|error| usage(&format!("{fault}: {error}")))
    }
}

#[derive(Args, Debug)]
pub(crate) struct ThreadsArg {
    /// How many threads the engine may use
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub(crate) count: u8,
}

/// A name flag. An empty one takes the default name without asking.
#[derive(Clone, Debug)]
pub(crate) struct GivenName(pub(crate) Option<Name>);

impl GivenName {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        Ok(Self(Name::optional(text)?))
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.context("use a number of seconds, like 10 or 0.5")
}

pub(crate) fn check_opening(opening: Opening, rules: Rules) -> Result<(), clap::Error> {
    let cause = format!(
        "can't use '--opening': {} Try --size 15.",
        Refusal::NoSuchOpening
    );
    opening
        .suits(rules)
        .then_some(())
        .ok_or_else(|| usage(&cause))
}

/// Where rooms and seats are kept. It may not exist yet.
pub(crate) fn data_folder() -> Result<PathBuf> {
    let folder = match std::env::var_os("NOUGHTS_DATA") {
        Some(folder) => Some(folder.into()),
        None => dirs::data_local_dir().map(|data| data.join("noughts")),
    };
    folder.context("there is no data folder. Name one in NOUGHTS_DATA")
}

/// Bad usage that shows only once the arguments are taken together.
pub(crate) fn usage(message: &str) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n"))
}

#[derive(Args, Debug)]
pub(crate) struct GameArgs {
    /// An SGF, PSQ or move list file, or - for standard input
    #[arg(value_name = "GAME", group = "source")]
    file: Option<PathBuf>,
    /// The moves, as numbers or coordinates: "5 1 9" or h8i9
    #[arg(long, value_name = "LIST", group = "source", conflicts_with = "number")]
    moves: Option<String>,
    #[command(flatten)]
    pick: PickArg,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Args, Debug)]
pub(crate) struct PickArg {
    /// Which game to take from a file that holds several [default: 1]
    #[arg(long = "game", value_name = "N", requires = "file", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,
}

impl GameArgs {
    /// The game that was named, or an empty board.
    pub(crate) fn read(&self) -> Result<Record> {
        if let Some(path) = &self.file {
            return load(path, &self.pick, &self.board).inspect(|record| warn(&record.warnings));
        }
        let game = Game::from_move_list(
            self.board.rules()?,
            self.moves.as_deref().unwrap_or_default(),
        )?;
        Ok(Record::new(game, ["", ""]))
    }
}

/// Opens a file, with the board flags for whatever it doesn't state.
pub(crate) fn load(path: &Path, pick: &PickArg, board: &BoardArgs) -> Result<Record> {
    let game = pick.number.map_or(0, |number| number as usize - 1);
    let read = || board.read(&read_file(path)?, game);
    let mut record = read().with_context(|| format!("can't open {path:?}"))?;
    if record.games > 1 && pick.number.is_none() {
        record.warnings.insert(
            0,
            format!(
                "The file holds {} games. This is the first; --game N picks another.",
                record.games
            ),
        );
    }
    Ok(record)
}

pub(crate) fn warn(warnings: &[String]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

/// Reads just enough to tell that a file is too large.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(Record::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
