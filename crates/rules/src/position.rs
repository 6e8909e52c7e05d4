//! A game from marks that were put on the board in no order.

use noughts_words::{Text, ToText, t};

use crate::{Cell, Foul, Game, Mark, Rules, Size, game::line_through};

/// Why no game leads to some marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum PositionError {
    /// The players can't have taken turns.
    Counts {
        /// How many marks X has.
        x: usize,
        /// How many marks O has.
        o: usize,
    },
    /// Only one player can win.
    BothWon,
    /// The other player has moved since this mark won.
    PlayedOn(Mark),
    /// No single move completes all of this mark's lines.
    WonTwice(Mark),
    /// Under renju, X can't have made its marks by allowed moves.
    Forbidden,
}

impl ToText for PositionError {
    fn text(&self) -> Text {
        match self {
            Self::Counts { x, o } => t!("position-counts", x, o),
            Self::BothWon => t!("position-both-won"),
            Self::PlayedOn(mark) => t!("position-played-on", other = mark.other(), mark),
            Self::WonTwice(mark) => t!("position-won-twice", mark),
            Self::Forbidden => t!("position-forbidden"),
        }
    }
}

impl Game {
    /// A game that ends with the marks that `mark_at` gives. The order of its moves is made up.
    ///
    /// ```
    /// use noughts_rules::{Game, Mark, Rules, Size};
    ///
    /// let centre = |cell| (cell == Size::CLASSIC.centre()).then_some(Mark::X);
    /// assert_eq!(Game::from_marks(Rules::CLASSIC, centre)?.status().next(), Some(Mark::O));
    /// # Ok::<(), noughts_rules::PositionError>(())
    /// ```
    pub fn from_marks(
        rules: Rules,
        mark_at: impl Fn(Cell) -> Option<Mark>,
    ) -> Result<Self, PositionError> {
        let mut marks = Mark::BOTH.map(|mark| {
            let cells = rules.size().cells();
            Vec::from_iter(cells.filter(|&cell| mark_at(cell) == Some(mark)))
        });
        let [x, o] = [marks[0].len(), marks[1].len()];
        let winners = Mark::BOTH.map(|mark| has_line(rules, mark, &marks[mark.index()]));
        let next = Mark::after(x + o);
        if winners == [true, true] {
            return Err(PositionError::BothWon);
        } else if x != o && x != o + 1 {
            return Err(PositionError::Counts { x, o });
        } else if winners[next.index()] {
            return Err(PositionError::PlayedOn(next));
        }
        // Moves are taken back so that no line is left. Under the exact rule that matters all the
        // way, because a longer run can shrink to a line.
        let mut moves = Vec::new();
        for mover in (0..x + o).rev().map(Mark::after) {
            moves.push(take_back(rules, mover, &mut marks)?);
        }
        let mut game = Self::new(rules);
        for cell in moves.into_iter().rev() {
            // Each is free and allowed, and no position before the last has a line.
            let _ = game.play(cell);
        }
        Ok(game)
    }
}

/// Removes a mark that `mover` may have played last: an allowed one, without which it has no line.
fn take_back(rules: Rules, mover: Mark, marks: &mut [Vec<Cell>; 2]) -> Result<Cell, PositionError> {
    let (own, grid) = (&marks[mover.index()], Grid::of(marks));
    let mut error = PositionError::WonTwice(mover);
    for (index, &cell) in own.iter().enumerate().rev() {
        if has_line(rules, mover, &[&own[..index], &own[index + 1..]].concat()) {
            continue;
        }
        let is_restricted = rules.is_renju() && mover == Mark::X;
        if !is_restricted || Foul::among(rules.size(), |at| grid.at(at), cell).is_none() {
            return Ok(marks[mover.index()].remove(index));
        }
        error = PositionError::Forbidden;
    }
    Err(error)
}

fn has_line(rules: Rules, mark: Mark, cells: &[Cell]) -> bool {
    let grid = Grid::of(&[cells]);
    let is_own = |cell| grid.at(cell).is_some();
    let mut lines = cells
        .iter()
        .map(|&cell| line_through(rules, mark, cell, is_own));
    lines.any(|line| line.is_some())
}

struct Grid([[Option<Mark>; Size::MAX_SIDE]; Size::MAX_SIDE]);

impl Grid {
    /// From X's cells and then O's.
    fn of(marks: &[impl AsRef<[Cell]>]) -> Self {
        let mut grid = [[None; Size::MAX_SIDE]; Size::MAX_SIDE];
        for (mark, cells) in Mark::BOTH.into_iter().zip(marks) {
            for cell in cells.as_ref() {
                grid[cell.row()][cell.column()] = Some(mark);
            }
        }
        Self(grid)
    }

    fn at(&self, cell: Cell) -> Option<Mark> {
        self.0[cell.row()][cell.column()]
    }
}
