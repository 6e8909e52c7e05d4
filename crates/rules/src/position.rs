//! A game from marks that were put on the board in no order.

use crate::{Cell, Foul, Game, Mark, Rules, Setup, SetupError, Size, game::line_through};

impl Game {
    /// A game that has come to `position`. If moves in turn can reach it, those are its moves, in an
    /// order that is made up. Otherwise it starts there.
    ///
    /// ```
    /// use noughts_rules::{Game, Mark, Rules, Setup, Size};
    ///
    /// let centre = |cell| (cell == Size::CLASSIC.centre()).then_some(Mark::X);
    /// let at = |next| Game::at(Rules::CLASSIC, Setup::new(Size::CLASSIC, centre, Some(next)));
    /// assert_eq!(at(Mark::O)?.moves().len(), 1);
    /// assert!(at(Mark::X)?.setup().is_some());
    /// # Ok::<(), noughts_rules::SetupError>(())
    /// ```
    pub fn at(rules: Rules, position: Setup) -> Result<Self, SetupError> {
        match in_turn(rules, &position) {
            Some(game) => Ok(game),
            None => Self::starting(rules, position),
        }
    }

    /// The marks on the board, and whose turn it is or would be.
    pub fn position(&self) -> Setup {
        Setup::new(self.size(), |cell| self.mark_at(cell), Some(self.mover()))
    }
}

fn in_turn(rules: Rules, position: &Setup) -> Option<Game> {
    let mut marks = Mark::BOTH.map(|mark| position.cells(mark).to_vec());
    let ([x, o], next) = ([marks[0].len(), marks[1].len()], position.next());
    if x != o + next.index() || has_line(rules, next, &marks[next.index()]) {
        return None;
    }
    // Moves are taken back so that no line is left. Under the exact rule that matters all the
    // way, because a longer run can shrink to a line.
    let mut moves = Vec::new();
    for mover in (0..x + o).rev().map(Mark::after) {
        moves.push(take_back(rules, mover, &mut marks)?);
    }
    moves.reverse();
    Game::new(rules).after(&moves).ok()
}

/// Removes a mark that `mover` may have played last: an allowed one, without which it has no line.
fn take_back(rules: Rules, mover: Mark, marks: &mut [Vec<Cell>; 2]) -> Option<Cell> {
    let (own, grid) = (&marks[mover.index()], Grid::of(marks));
    let is_restricted = rules.is_renju() && mover == Mark::X;
    let index = (0..own.len()).rfind(|&index| {
        let others = [&own[..index], &own[index + 1..]].concat();
        let foul = || Foul::among(rules.size(), |at| grid.at(at), own[index]);
        !has_line(rules, mover, &others) && (!is_restricted || foul().is_none())
    })?;
    Some(marks[mover.index()].remove(index))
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
