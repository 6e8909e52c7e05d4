//! A board's size, and the geometry that follows from it.

use std::{fmt, str::FromStr};

use noughts_words::{Text, ToText, t};

use crate::{Cell, typed};

/// Steps right and up along a row, a column, `\` and `/`, each towards higher cell numbers.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, -1), (1, -1), (-1, -1)];

/// A board's width and height, each from 3 to 26.
///
/// ```
/// use noughts_rules::Size;
///
/// let size: Size = "7x6".parse()?;
/// assert_eq!((size.width(), size.height()), (7, 6));
/// assert_eq!(size.numbered(1).map(|cell| cell.to_string()), Some("a6".into()));
/// # Ok::<(), noughts_rules::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why something is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum SizeError {
    /// The text is neither `N` nor `WxH`.
    Unreadable(String),
    /// A side is too short or too long.
    OutOfRange,
}

impl Size {
    /// The shortest side.
    pub const MIN_SIDE: usize = 3;
    /// The longest side: one column for each letter.
    pub const MAX_SIDE: usize = 26;
    /// 3×3.
    pub const CLASSIC: Self = Self::square(3);

    pub(crate) const fn square(side: u8) -> Self {
        Self {
            width: side,
            height: side,
        }
    }

    /// Checks both sides.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |length: usize| match length {
            Self::MIN_SIDE..=Self::MAX_SIDE => Ok(length as u8),
            _ => Err(SizeError::OutOfRange),
        };
        Ok(Self {
            width: side(width)?,
            height: side(height)?,
        })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The cell in `column` from the left and `row` from the bottom, both counted from 0.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width() && row < self.height()).then(|| Cell::new(column, row))
    }

    /// The cell with this number: from 1, left to right and top to bottom.
    pub fn numbered(self, number: usize) -> Option<Cell> {
        let index = number.checked_sub(1)?;
        let row = self.height().checked_sub(index / self.width() + 1)?;
        self.cell(index % self.width(), row)
    }

    /// The number of `cell`, or `None` if it is off this board.
    pub fn number(self, cell: Cell) -> Option<usize> {
        self.cell(cell.column(), cell.row())?;
        Some((self.height() - 1 - cell.row()) * self.width() + cell.column() + 1)
    }

    /// The numbers of those `cells` that are on this board.
    pub fn numbers(self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().filter_map(|&cell| self.number(cell)).collect()
    }

    /// The middle cell, or the one above and left of the middle where a side is even.
    pub const fn centre(self) -> Cell {
        Cell::new((self.width() - 1) / 2, self.height() / 2)
    }

    /// The cell `right` columns and `up` rows away from `from`.
    pub fn step(self, from: Cell, right: isize, up: isize) -> Option<Cell> {
        self.cell(
            from.column().checked_add_signed(right)?,
            from.row().checked_add_signed(up)?,
        )
    }

    /// The rows from top to bottom, each from left to right.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.height())
            .rev()
            .map(move |row| (0..self.width()).map(move |column| Cell::new(column, row)))
    }

    /// Every cell, in the order of their numbers.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }

    /// What players call `cell`: its number on 3×3, and its coordinate elsewhere.
    pub fn label(self, cell: Cell) -> String {
        match self.number(cell) {
            Some(number) if self == Self::CLASSIC => number.to_string(),
            _ => cell.to_string(),
        }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let folded = typed::fold(text);
        let side = |side: &str| {
            typed::number(side).ok_or_else(|| SizeError::Unreadable(text.trim().to_owned()))
        };
        let (width, height) = folded
            .split_once(['x', '×', '*'])
            .unwrap_or((&folded, &folded));
        Self::new(side(width)?, side(height)?)
    }
}

/// Writes `WxH` in ASCII, which parses back.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// `7×6`.
impl ToText for Size {
    fn text(&self) -> Text {
        t!("board-size", width = self.width, height = self.height)
    }
}

impl ToText for SizeError {
    fn text(&self) -> Text {
        match self {
            Self::Unreadable(text) => t!("size-unreadable", typed = typed::quote(text)),
            Self::OutOfRange => t!("size-out-of-range"),
        }
    }
}

/// The sentence that tells a player which cells a board has.
pub(crate) fn choices(size: Size) -> Text {
    let (last, corner) = (size.area(), Cell::new(size.width() - 1, size.height() - 1));
    if size == Size::CLASSIC {
        t!("use-number", last)
    } else {
        t!("use-coordinate", corner, last)
    }
}
