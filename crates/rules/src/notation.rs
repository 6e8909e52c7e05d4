//! Cells and move lists as text.

use std::iter;

use noughts_words::{Text, ToText, sentences, t};

use crate::{Cell, Game, PlayError, Rules, Size, size::choices, typed};

/// Why some text names no cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum CellError {
    /// The text is neither a number nor a coordinate.
    Unreadable(String, Size),
    /// The number or coordinate is outside the board.
    OffBoard(String, Size),
}

/// The first move of a list that can't be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct MoveListError {
    number: usize,
    fault: Text,
}

impl ToText for CellError {
    fn text(&self) -> Text {
        let (Self::Unreadable(typed, size) | Self::OffBoard(typed, size)) = self;
        let cell = typed::quote(typed);
        let cause = match self {
            Self::Unreadable(..) => t!("cell-unreadable", cell),
            Self::OffBoard(..) => t!("cell-off-board", cell),
        };
        sentences![cause, choices(*size)]
    }
}

impl ToText for MoveListError {
    fn text(&self) -> Text {
        at_move(self.number, &self.fault)
    }
}

/// Says which move of a list or a file, from 1, has this `fault`.
pub(crate) fn at_move(number: usize, fault: &dyn ToText) -> Text {
    t!("fault-at-move", number, fault)
}

impl Size {
    /// Reads one cell number or coordinate, as [`typed::fold`] sees it.
    ///
    /// ```
    /// use noughts_rules::Size;
    ///
    /// let size = Size::CLASSIC;
    /// assert_eq!(size.parse_cell(" B2 ")?, size.parse_cell("５")?);
    /// # Ok::<(), noughts_rules::CellError>(())
    /// ```
    pub fn parse_cell(self, text: &str) -> Result<Cell, CellError> {
        let folded = typed::fold(text);
        let mut rest = folded.chars();
        let cell = match rest.next() {
            Some(letter @ 'a'..='z') => typed::number(rest.as_str())
                .map(|row| self.cell(letter as usize - 'a' as usize, row.checked_sub(1)?)),
            _ => typed::number(&folded).map(|number| self.numbered(number)),
        };
        let text = || text.trim().to_owned();
        cell.ok_or_else(|| CellError::Unreadable(text(), self))?
            .ok_or_else(|| CellError::OffBoard(text(), self))
    }

    /// Writes cells as a move list has them.
    pub fn labels(self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.label(cell))).join(" ")
    }

    /// Reads cells as a move list has them, whether or not they could be played.
    pub fn parse_cells(self, list: &str) -> Result<Vec<Cell>, CellError> {
        let folded = typed::fold(list);
        words(&folded).map(|word| self.parse_cell(word)).collect()
    }
}

impl Game {
    /// Replays cells separated by spaces, commas, semicolons or line ends.
    /// Coordinates may run together, as in `h8i9`.
    pub fn from_move_list(rules: Rules, list: &str) -> Result<Self, MoveListError> {
        Self::new(rules).with_move_list(list)
    }

    /// The same from this game on.
    pub fn with_move_list(mut self, list: &str) -> Result<Self, MoveListError> {
        self.play_words(words(&typed::fold(list)), Self::play)?;
        Ok(self)
    }

    /// The moves as players write them, which [`Game::with_move_list`] reads back from the start.
    ///
    /// ```
    /// use noughts_rules::{Game, Rules};
    ///
    /// assert_eq!(Game::from_move_list(Rules::RENJU, "113, 99")?.move_list(), "h8 i9");
    /// # Ok::<(), noughts_rules::MoveListError>(())
    /// ```
    pub fn move_list(&self) -> String {
        self.size().labels(self.moves())
    }

    /// Goes on with moves that have been played, and so may end on a forbidden one.
    pub fn with_recorded_list(mut self, list: &str) -> Result<Self, MoveListError> {
        self.play_words(words(&typed::fold(list)), Self::replay)?;
        Ok(self)
    }

    /// Hands cells to `play` until one fails.
    pub(crate) fn play_words<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        play: fn(&mut Self, Cell) -> Result<(), PlayError>,
    ) -> Result<(), MoveListError> {
        for (number, word) in (1..).zip(words) {
            let failed = |fault| MoveListError { number, fault };
            let cell = self.size().parse_cell(word);
            let cell = cell.map_err(|error| failed(error.text()))?;
            play(self, cell).map_err(|error| failed(error.text()))?;
        }
        Ok(())
    }
}

/// The cells of a folded move list, not yet read.
pub(crate) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .flat_map(split_coordinates)
}

/// Cuts `h8i9` into `h8` and `i9`. A word that doesn't start with a letter stays whole, so that a
/// slip such as `8h` is not read as cell 8.
fn split_coordinates(mut word: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let bytes = word.as_bytes();
        let is_coordinate = bytes.first()?.is_ascii_lowercase();
        let seam = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_lowercase();
        let end = match bytes.windows(2).position(seam) {
            Some(digit) if is_coordinate => digit + 1,
            _ => word.len(),
        };
        let (first, rest) = word.split_at(end);
        word = rest;
        Some(first)
    })
}
