//! Games in files: SGF, Piskvork's PSQ and plain move lists, told apart by what they hold.
//!
//! ```
//! use noughts_rules::record::{Assumed, Record};
//!
//! let record = Record::read(b"(;GM[4]SZ[15];B[hh];W[ih])", Assumed::default())?;
//! assert_eq!(record.game.moves()[1].to_string(), "i8");
//! # Ok::<(), noughts_rules::record::RecordError>(())
//! ```

mod decode;
mod draft;
mod list;
mod psq;
mod sgf;
mod sgf_syntax;

use crate::{Game, Mark, Size};

/// A game and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves, as far as they are legal.
    pub game: Game,
    /// X's name and O's as written, so not yet safe to show. A missing one is empty.
    pub names: [String; 2],
    /// How the game ended, if the board doesn't show it.
    pub ending: Option<Ending>,
    /// Whatever was left out or can't be represented, in sentences that are safe to show.
    pub warnings: Vec<String>,
    /// How many games the file holds.
    pub games: usize,
}

/// A result that isn't on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This mark won because the other resigned.
    Resignation(Mark),
    /// This mark won on time.
    Time(Mark),
    /// This mark won in some other way.
    Awarded(Mark),
    /// The players agreed to a draw.
    Agreement,
}

/// What to take where a file doesn't say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assumed {
    /// Without one, SGF is 15×15 and a move list is 3×3.
    pub size: Option<Size>,
    /// Without one, the size's default.
    pub k: Option<usize>,
    /// Whether only exactly K wins.
    pub exact: bool,
    /// Which of the file's games to take, from 0.
    pub game: usize,
}

/// Why a file gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(String);

fn refuse<T>(cause: impl ToString) -> Result<T, RecordError> {
    Err(RecordError(cause.to_string()))
}

impl Record {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 8 << 20;

    /// A record of `game` between the holders of these names.
    pub fn new(game: Game, names: [&str; 2]) -> Self {
        Self {
            game,
            names: names.map(str::to_owned),
            ending: None,
            warnings: Vec::new(),
            games: 1,
        }
    }

    /// Reads a file in any of the formats.
    pub fn read(bytes: &[u8], assumed: Assumed) -> Result<Self, RecordError> {
        let text = decode::text(bytes)?;
        let draft = match (sgf_syntax::find(&text), psq::find(&text)) {
            (Some(sgf), psq) if psq.is_none_or(|psq| sgf < psq) => {
                sgf::read(&text[sgf..], assumed)?
            }
            (_, Some(psq)) => psq::read(&text[psq..], assumed)?,
            _ => return list::read(&text, assumed),
        };
        draft.replay(assumed)
    }

    /// The game as SGF.
    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }
}

fn no_such_game<T>(games: usize) -> Result<T, RecordError> {
    refuse(format!(
        "The file holds only {games} game{}.",
        if games == 1 { "" } else { "s" }
    ))
}
