//! The game that a command is given: a file, or the game itself as text.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use noughts_play::open;
use noughts_rules::{
    Game, Rules, Size,
    record::{Assumed, Record, Rewrite, source::Source},
};
use noughts_words::{Text, t};

use crate::{
    args::BoardArgs,
    text::{cause_of, shown_path, warn},
};

#[derive(Args, Debug)]
pub(crate) struct GameArgs {
    /// A game's file, or - for standard input, or a link, a move list or a diagram
    #[arg(value_name = "GAME", group = "source")]
    file: Option<PathBuf>,
    /// The moves, as in "5 1 9" or h8i9, or anything else that a file can hold
    #[arg(
        long,
        value_name = "LIST",
        group = "source",
        conflicts_with = "number",
        allow_hyphen_values = true
    )]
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
        let moves = self
            .moves
            .as_deref()
            .filter(|moves| !moves.trim().is_empty());
        let record = match (&self.file, moves) {
            (Some(path), _) => load(path, &self.pick, &self.board, |_| Ok(None))?,
            (None, Some(moves)) => read_moves(moves, &self.board)?,
            (None, None) => Record::new(Game::new(self.board.rules()?), ["", ""]),
        };
        warn(&record.warnings);
        Ok(record)
    }

    /// The file that was named, with all its games.
    pub(crate) fn source(&self) -> Result<Source> {
        open_source(self.path())
    }

    /// The same, or the game that was given as text.
    pub(crate) fn whole_source(&self) -> Result<Source> {
        match &self.moves {
            Some(moves) => Ok(Source::from_text(moves)?),
            None => self.source(),
        }
    }

    pub(crate) fn board(&self) -> &BoardArgs {
        &self.board
    }

    /// Says why its `source` holds no game, if it doesn't.
    pub(crate) fn check(&self, source: &Source) -> Result<()> {
        let read = self.board.read(source, 0).map(drop);
        read.with_context(|| t!("cannot-open", path = shown_path(self.path())))
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }
}

impl BoardArgs {
    /// Reads the first game of a file.
    pub(crate) fn read_first(&self, bytes: &[u8]) -> Result<Record> {
        self.read(&Source::from_bytes(bytes)?, 0)
    }

    pub(crate) fn assumed(&self) -> Assumed {
        Assumed {
            size: self.size,
            k: self.k,
            exact: self.exact,
            renju: self.renju,
            game: 0,
        }
    }

    /// The boards to try for a move list.
    pub(crate) fn boards(&self) -> Vec<Size> {
        let usual = [Size::CLASSIC, Rules::RENJU.size()];
        self.size
            .map_or(usual[usize::from(self.renju)..].to_vec(), |size| vec![size])
    }

    /// Reads `game`, from 0, with these flags for whatever the `source` doesn't state.
    pub(crate) fn read(&self, source: &Source, game: usize) -> Result<Record> {
        let (size, renju) = (self.size, self.renju);
        let assumed = Assumed {
            game,
            ..self.assumed()
        };
        let usual = if renju {
            self.rules()?.size()
        } else {
            Size::CLASSIC
        };
        let on = |board| open::read(source, assumed, &[board]);
        let error = match on(size.unwrap_or(usual)) {
            Ok(record) => return Ok(record),
            Err(error) => error,
        };
        if size.is_some() || renju || !source.has_large_coordinates() {
            self.rules()?;
            return Err(error.into());
        }
        let mut record = on(Rules::RENJU.size())?;
        // One cell off the board is more likely a slip than a game of five in a row.
        if record.game().moves().len() < 2 && record.stop().is_none() {
            return Err(error.into());
        }
        record.warnings.push(t!("list-usual-board"));
        Ok(record)
    }
}

/// A line for each game of a file that holds several, or for each of a `player`'s.
pub(crate) fn numbered_titles(source: &Source, player: &str) -> impl Iterator<Item = Text> {
    open::titles(source, player).map(|(number, title)| t!("listed-number", number, title))
}

/// Unlike a file's, these moves must all be allowed.
fn read_moves(text: &str, board: &BoardArgs) -> Result<Record> {
    let record = board.read(&Source::from_text(text)?, 0)?;
    if let Some(cause) = record.stop() {
        bail!(cause.clone());
    }
    if record.rewrite == Rewrite::Foreign {
        record
            .game()
            .rewound(0)
            .with_move_list(&record.game().move_list())?;
    }
    Ok(record)
}

/// Opens a game, with the board flags for whatever it doesn't state. Of several, `choose` may pick
/// one, counting from 0.
pub(crate) fn load(
    path: &Path,
    pick: &PickArg,
    board: &BoardArgs,
    choose: impl FnOnce(&Source) -> Result<Option<usize>>,
) -> Result<Record> {
    let read = || {
        let source = find(path)?;
        let game = match pick.number {
            Some(number) => Some(number as usize - 1),
            None => choose(&source)?,
        };
        let read = board.read(&source, game.unwrap_or(0));
        let mut record = read.map_err(|error| match is_text(path) {
            true => anyhow!(t!("no-file-no-game", error = cause_of(&error))),
            false => error,
        })?;
        if record.games > 1 && game.is_none() {
            let games = record.games;
            record.warnings.insert(0, t!("file-holds-games", games));
        }
        anyhow::Ok(record)
    };
    read().with_context(|| t!("cannot-open", path = shown_path(&path)))
}

/// A file with all its games, or the game that `path` itself spells.
pub(crate) fn open_source(path: &Path) -> Result<Source> {
    find(path).with_context(|| t!("cannot-open", path = shown_path(path)))
}

fn find(path: &Path) -> Result<Source> {
    Ok(if is_text(path) {
        Source::from_text(&path.to_string_lossy())?
    } else {
        Source::from_bytes(&read_file(path)?)?
    })
}

/// Whether `path` is the game itself. What ends like a file's name is a file, even if it is missing.
fn is_text(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_extension =
        |end: &str| end.chars().all(char::is_alphabetic) && end.contains(|c| !"xoXO".contains(c));
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, end)| is_extension(end));
    text != "-" && !path.exists() && (!has_extension || text.contains("://"))
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    match path.to_str() {
        Some("-") => read_limited(io::stdin()),
        _ => read_limited(File::open(path)?),
    }
}

/// Reads just enough to tell that a file is too large.
pub(crate) fn read_limited(mut file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (&mut file)
        .take(Record::MAX_BYTES as u64)
        .read_to_end(&mut bytes)?;
    let rest = Source::limit(&bytes) + 1 - bytes.len();
    // On a terminal, reading on would wait for a second end of input.
    if bytes.len() == Record::MAX_BYTES {
        file.take(rest as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
