//! A start that is not the empty board with X to move.

use noughts_words::{Text, ToText, t};

use crate::{Cell, Mark, Size};

/// Marks in no order, and who is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// X's cells and O's, each in the order of their numbers.
    cells: [Vec<Cell>; 2],
    next: Mark,
}

/// Why some marks are no start for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum SetupError {
    /// Only one player can win.
    BothWon,
    /// The cell belongs to a larger board.
    OffBoard(Cell),
    /// The cell is given to both players.
    Shared(Cell),
}

impl ToText for SetupError {
    fn text(&self) -> Text {
        match self {
            Self::BothWon => t!("position-both-won"),
            Self::OffBoard(cell) => t!("cell-off-board", cell),
            Self::Shared(cell) => t!("position-shared-cell", cell),
        }
    }
}

impl Setup {
    /// The marks that `mark_at` gives. Without a `next`, whoever has fewer moves, or else X.
    pub fn new(size: Size, mark_at: impl Fn(Cell) -> Option<Mark>, next: Option<Mark>) -> Self {
        let mut cells = [Vec::new(), Vec::new()];
        for cell in size.cells() {
            if let Some(mark) = mark_at(cell) {
                cells[mark.index()].push(cell);
            }
        }
        let mut setup = Self {
            cells,
            next: Mark::X,
        };
        setup.next = next.unwrap_or(setup.usual_next());
        setup
    }

    /// The same from X's cells and O's.
    pub fn listed(
        size: Size,
        [x, o]: [&[Cell]; 2],
        next: Option<Mark>,
    ) -> Result<Self, SetupError> {
        let mut marks = vec![None; size.area()];
        for (mark, cells) in [(Mark::X, x), (Mark::O, o)] {
            for &cell in cells {
                let number = size.number(cell).ok_or(SetupError::OffBoard(cell))?;
                if marks[number - 1].replace(mark) == Some(mark.other()) {
                    return Err(SetupError::Shared(cell));
                }
            }
        }
        Ok(Self::new(size, |cell| marks[size.number(cell)? - 1], next))
    }

    /// The cells that hold `mark`, in the order of their numbers.
    pub fn cells(&self, mark: Mark) -> &[Cell] {
        &self.cells[mark.index()]
    }

    /// The mark in `cell`, if it has one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.cells(mark).contains(&cell))
    }

    /// Each mark with its cell, X's first.
    pub fn marks(&self) -> impl Iterator<Item = (Mark, Cell)> {
        let own = |mark| self.cells(mark).iter().map(move |&cell| (mark, cell));
        Mark::BOTH.into_iter().flat_map(own)
    }

    /// Who moves first.
    pub fn next(&self) -> Mark {
        self.next
    }

    /// Who would move first if nobody said.
    pub fn usual_next(&self) -> Mark {
        let [x, o] = &self.cells;
        if x.len() > o.len() { Mark::O } else { Mark::X }
    }

    /// Whether it is the empty board with X to move, which is how a game starts anyway.
    pub(crate) fn is_usual(&self) -> bool {
        self.next == Mark::X && self.marks().next().is_none()
    }
}
