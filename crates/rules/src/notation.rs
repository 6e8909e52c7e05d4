//! Cells and move lists as text.

use std::iter;

use crate::{Cell, Game, PlayError, Rules, Size, size::Choices, typed};

/// Why some text names no cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// The text is neither a number nor a coordinate.
    #[error("{} is not a cell. {}", typed::quote(.0), Choices(*.1))]
    Unreadable(String, Size),
    /// The number or coordinate is outside the board.
    #[error("{} is off the board. {}", typed::quote(.0), Choices(*.1))]
    OffBoard(String, Size),
}

/// The first move of a list that can't be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Move {number}: {fault}")]
pub struct MoveListError {
    number: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Cell(#[from] CellError),
    #[error(transparent)]
    Play(#[from] PlayError),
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
}

impl Game {
    /// Replays cells separated by spaces, commas, semicolons or line ends.
    /// Coordinates may run together, as in `h8i9`.
    pub fn from_move_list(rules: Rules, list: &str) -> Result<Self, MoveListError> {
        let mut game = Self::new(rules);
        game.play_words(words(&typed::fold(list)), Self::play)?;
        Ok(game)
    }

    /// The moves as players write them, which [`Game::from_move_list`] reads back.
    ///
    /// ```
    /// use noughts_rules::{Game, Rules};
    ///
    /// assert_eq!(Game::from_move_list(Rules::RENJU, "113, 99")?.move_list(), "h8 i9");
    /// # Ok::<(), noughts_rules::MoveListError>(())
    /// ```
    pub fn move_list(&self) -> String {
        let labels = self.moves().iter().map(|&cell| self.size().label(cell));
        labels.collect::<Vec<_>>().join(" ")
    }

    /// Replays a game that has been played, and so may end on a forbidden move.
    pub fn from_recorded_list(rules: Rules, list: &str) -> Result<Self, MoveListError> {
        let mut game = Self::new(rules);
        game.play_words(words(&typed::fold(list)), Self::replay)?;
        Ok(game)
    }

    /// Hands cells to `play` until one fails.
    pub(crate) fn play_words<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        play: fn(&mut Self, Cell) -> Result<(), PlayError>,
    ) -> Result<(), MoveListError> {
        for (number, word) in (1..).zip(words) {
            let mut step = || Ok(play(self, self.size().parse_cell(word)?)?);
            step().map_err(|fault| MoveListError { number, fault })?;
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
