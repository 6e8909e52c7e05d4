//! Arguments that several commands share: the board, and a game to read.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, error::ErrorKind};
use noughts_play::Name;
use noughts_rules::{Game, Rules, Size};

const MAX_FILE_MIB: u64 = 8;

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
}

impl BoardArgs {
    pub(crate) fn rules(&self) -> Result<Rules, clap::Error> {
        Rules::new(self.size.unwrap_or(Size::CLASSIC), self.k, self.exact)
            .map_err(|error| usage(&format!("invalid value for '--k': {error}")))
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
    /// A file that holds a game, or - for standard input
    #[arg(value_name = "GAME", group = "game")]
    file: Option<PathBuf>,
    /// The moves, as numbers or coordinates: "5 1 9" or h8i9
    #[arg(long, value_name = "LIST", group = "game")]
    moves: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
}

impl GameArgs {
    /// The game that was named, or an empty board.
    pub(crate) fn read(&self) -> Result<Game> {
        let rules = self.board.rules()?;
        let list = match &self.file {
            Some(path) => read_text(path).with_context(|| format!("can't read {path:?}"))?,
            None => self.moves.clone().unwrap_or_default(),
        };
        Ok(Game::from_move_list(rules, &list)?)
    }
}

fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it is larger than {MAX_FILE_MIB} MiB"
    );
    String::from_utf8(bytes)
        .ok()
        .context("it is not UTF-8 text")
}
