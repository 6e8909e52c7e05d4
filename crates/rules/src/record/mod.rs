//! Games in files: SGF, other programs' formats, move lists and diagrams, told apart by what they hold.
//!
//! ```
//! use noughts_rules::record::{Assumed, Record};
//!
//! let record = Record::read(b"(;GM[4]SZ[15];B[hh];W[ih])", Assumed::default())?;
//! assert_eq!(record.game().moves()[1].to_string(), "i8");
//! # Ok::<(), noughts_rules::record::RecordError>(())
//! ```

mod decode;
mod diagram;
mod draft;
mod list;
mod openings;
mod playok;
mod psq;
mod rec;
mod renlib;
mod rif;
mod setup_list;
mod sgf;
mod sgf_setup;
mod sgf_syntax;
mod sgf_transform;
mod sgf_tree;
mod sgf_values;
mod sgf_writer;
pub mod source;
mod summary;
mod text;
mod unread;
mod yixin;

pub use crate::Ending;
use noughts_words::{Text, ToText, sentences, t};

use crate::{Cell, Game, Mark, Rules, Size, Transform, Tree, tree::ROOT};
pub use diagram::{FORBIDDEN, diagram, draw};
pub use setup_list::move_list;
use source::Source;
pub use summary::Summary;

/// A game and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game with its variations and comments, as far as they are legal.
    pub tree: Tree,
    /// X's name and O's as written, so not yet safe to show. A missing one is empty.
    pub names: [String; 2],
    /// Whatever was left out or can't be represented, in sentences that are safe to show.
    pub warnings: Vec<Text>,
    /// How many games the file holds.
    pub games: usize,
    /// The level of the computer that played X, and O, as written. A person's is empty.
    pub levels: [String; 2],
    /// How the game began and how far a swap2 has got, as written. A free opening's is empty.
    pub opening: String,
    /// The mark of the player who had X in the first game of a series, unless the opening tells.
    pub first_player: Option<Mark>,
    /// What it was played in, as written. Only SGF's own is written back.
    pub event: String,
    /// When the game was played, as written. Only SGF's own is written back.
    pub date: String,
    /// What [`Record::to_sgf`] keeps of the file that this came from.
    pub rewrite: Rewrite,
    /// Why the main variation stops before the file's does.
    stop: Option<Text>,
}

/// How much of a file is kept if its record is written over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// Everything.
    Whole,
    /// The game, but not the text around it or the bytes that were unreadable.
    Lossy,
    /// Not even its kind: it is in another format, or holds other games too.
    Foreign,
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
    /// Whether renju's moves are forbidden. A move list is then on 15×15.
    pub renju: bool,
    /// Which of the file's games to take, from 0.
    pub game: usize,
}

/// Where a game was played, for SGF's `EV`, `RO` and `DT`.
pub struct Occasion<'a> {
    pub event: &'a str,
    pub round: &'a str,
    pub date: &'a str,
    /// The value of `RE`, if that is not how the game itself ended.
    pub result: Option<String>,
}

/// Why a file gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(Text);

impl ToText for RecordError {
    fn text(&self) -> Text {
        self.0.clone()
    }
}

fn refuse<T>(cause: impl ToText) -> Result<T, RecordError> {
    Err(RecordError(cause.text()))
}

impl Record {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 8 << 20;
    /// The same for a file that Noughts wrote. Saving as UTF-8 can make a file three times as large.
    pub const MAX_OWN_BYTES: usize = 4 * Self::MAX_BYTES;

    /// The same for the RIF's database.
    pub const MAX_DATABASE_BYTES: usize = 96 << 20;

    /// A record of `game` between the holders of these names.
    pub fn new(game: Game, names: [&str; 2]) -> Self {
        Self {
            names: names.map(str::to_owned),
            ..Self::from(Tree::from(game))
        }
    }

    /// Reads a file in any of the formats.
    pub fn read(bytes: &[u8], assumed: Assumed) -> Result<Self, RecordError> {
        let usual = if assumed.renju {
            Rules::RENJU
        } else {
            Rules::CLASSIC
        };
        Source::from_bytes(bytes)?.read(assumed, &[assumed.size.unwrap_or(usual.size())])
    }

    /// The main variation.
    pub fn game(&self) -> &Game {
        self.tree.main()
    }

    /// How the game ended, if the board doesn't show it.
    pub fn ending(&self) -> Option<Ending> {
        self.tree.ending().filter(|ending| !ending.is_on_board())
    }

    /// Why a move of the file could not be played, if one couldn't.
    pub fn stop(&self) -> Option<&Text> {
        self.stop.as_ref()
    }

    fn stop_at(&mut self, cause: Text) {
        let outcome = t!("file-opened-up-to-move");
        self.warnings.push(sentences![cause, outcome]);
        self.stop = Some(cause);
    }

    /// Takes the result that a file states, unless the board has its own.
    fn state_result(&mut self, stated: Option<Ending>) {
        let Some(ending) = stated else {
            return;
        };
        let winner = ending.winner();
        let warning = match Ending::of(self.game().status()) {
            Some(shown) if shown.winner() == winner => return,
            Some(_) => t!("file-result-differs", winner),
            None => {
                self.tree.set_ending(stated);
                t!("file-result-early", winner)
            }
        };
        self.warnings.push(warning);
    }

    /// A record of `tree`, between the same players and with the same opening.
    pub fn with_tree(&self, tree: Tree) -> Self {
        Self {
            names: self.names.clone(),
            levels: self.levels.clone(),
            opening: self.opening.clone(),
            first_player: self.first_player,
            ..Self::from(tree)
        }
    }

    /// The same moves judged by other `rules` for the same board. Moves that now come after the end
    /// are kept out of play, and come back under rules that allow them.
    pub fn judged_by(&self, rules: Rules) -> Result<Self, RecordError> {
        if rules.size() != self.game().size() {
            return refuse(t!("rules-for-other-board"));
        }
        let text = sgf_writer::write(self, rules);
        sgf::read(&text, Assumed::default())
    }

    /// Its tree with every mark moved, unless one would leave the board.
    pub fn transformed(&self, transform: Transform) -> Option<Tree> {
        let text = sgf_transform::apply(&self.to_sgf(), self.game().size(), transform)?;
        Some(sgf::read(&text, Assumed::default()).ok()?.tree)
    }

    /// For a record that doesn't have one yet.
    pub fn set_occasion(&mut self, occasion: Occasion<'_>) {
        self.add_property("EV", occasion.event);
        self.add_property("RO", occasion.round);
        self.add_property("DT", occasion.date);
        self.tree.stated.result = occasion.result;
    }

    /// The value of one of the SGF properties at its start that a record has no field for.
    pub fn property(&self, name: &str) -> Option<&str> {
        let given = self.tree.find(&self.game().moves()[..self.tree.given()]);
        [ROOT].into_iter().chain(given).find_map(|id| {
            let properties = &self.tree.node(id).notes.properties;
            let (_, rest) = properties.split_once(&format!("{name}["))?;
            Some(rest.split_once(']')?.0)
        })
    }

    /// An empty `value` is left out.
    pub fn add_property(&mut self, name: &str, value: &str) {
        self.tree.notes_mut(ROOT).properties += &sgf_writer::property(name, value);
    }

    /// The game as SGF.
    pub fn to_sgf(&self) -> String {
        sgf_writer::write(self, self.game().rules())
    }

    /// Keeps moves that a file has after the winning one, which other rules may allow.
    fn keep_surplus(&mut self, cells: impl Iterator<Item = Cell>) {
        let (size, played) = (self.game().size(), self.game().moves());
        let nodes = (played.len()..size.area()).zip(cells);
        let text: String = nodes
            .map(|(played, cell)| sgf_writer::move_node(self.game(), played, cell))
            .collect();
        if self.game().status().is_over()
            && !text.is_empty()
            && let Some(end) = self.tree.find(played)
        {
            self.tree.notes_mut(end).unplayable.push(text);
        }
    }
}

/// A record of unnamed people.
impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
        Self {
            names: Default::default(),
            warnings: Vec::new(),
            games: 1,
            levels: Default::default(),
            opening: String::new(),
            first_player: None,
            event: String::new(),
            date: String::new(),
            stop: None,
            rewrite: Rewrite::Whole,
            tree,
        }
    }
}

fn no_such_game<T>(count: usize) -> Result<T, RecordError> {
    refuse(t!("file-has-fewer-games", count))
}
