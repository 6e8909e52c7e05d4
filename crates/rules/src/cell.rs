//! A cell, as a coordinate.

use std::fmt;

use noughts_words::{Text, ToText};

/// A coordinate such as `h8`. It names the same corner-relative place on every board that has it.
///
/// Cells come from a [`Size`](crate::Size), which also converts them to and from cell numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    pub(crate) const fn new(column: usize, row: usize) -> Self {
        Self {
            column: column as u8,
            row: row as u8,
        }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column's letter, from `a` to `z` with none skipped.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl ToText for Cell {
    fn text(&self) -> Text {
        self.to_string().text()
    }
}
