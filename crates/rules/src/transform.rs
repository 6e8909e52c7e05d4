//! Turning, mirroring and shifting the marks on a board.

use crate::{Cell, Size};

/// A way to move all the marks at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// A quarter turn clockwise, or half a turn on a board that isn't square.
    Turn,
    /// Left and right change places.
    Mirror,
    Left,
    Right,
    Up,
    Down,
}

impl Transform {
    pub const ALL: [Self; 6] = [
        Self::Turn,
        Self::Mirror,
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
    ];

    /// Where the mark in `cell` goes, unless that is off the board.
    ///
    /// ```
    /// use noughts_rules::{Size, Transform};
    ///
    /// let size = Size::CLASSIC;
    /// assert_eq!(Transform::Turn.apply(size, size.parse_cell("1")?), size.numbered(3));
    /// assert_eq!(Transform::Up.apply(size, size.parse_cell("1")?), None);
    /// # Ok::<(), noughts_rules::CellError>(())
    /// ```
    pub fn apply(self, size: Size, cell: Cell) -> Option<Cell> {
        let from_right = size.width().checked_sub(cell.column() + 1)?;
        let from_top = size.height().checked_sub(cell.row() + 1)?;
        match self {
            Self::Turn if size.width() == size.height() => size.cell(cell.row(), from_right),
            Self::Turn => size.cell(from_right, from_top),
            Self::Mirror => size.cell(from_right, cell.row()),
            Self::Left => size.step(cell, -1, 0),
            Self::Right => size.step(cell, 1, 0),
            Self::Up => size.step(cell, 0, 1),
            Self::Down => size.step(cell, 0, -1),
        }
    }
}
