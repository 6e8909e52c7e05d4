//! The reflections and rotations that leave a position as it is.

use noughts_rules::{Cell, Game};

use super::cells::Cells;

/// Where each free cell goes.
pub(super) type Symmetry = Vec<usize>;

/// Every symmetry of `game` but the identity. `free` numbers its free cells.
pub(super) fn of(game: &Game, free: &[Cell]) -> Vec<Symmetry> {
    let size = game.size();
    let image = |cell: Cell, kind: u8| {
        let flip =
            |bit: u8, at: usize, length: usize| if kind & bit == 0 { at } else { length - 1 - at };
        let (x, y) = (
            flip(1, cell.column(), size.width()),
            flip(2, cell.row(), size.height()),
        );
        if kind & 4 == 0 {
            size.cell(x, y)
        } else {
            size.cell(y, x)
        }
    };
    let keeps_marks = |&kind: &u8| {
        let same =
            |cell| image(cell, kind).is_some_and(|to| game.mark_at(to) == game.mark_at(cell));
        size.cells().all(same)
    };
    let renumber = |kind| {
        // A cell that has been taken since it was numbered is never looked up.
        let number = |&cell| match game.mark_at(cell) {
            Some(_) => Some(0),
            None => free.iter().position(|&to| Some(to) == image(cell, kind)),
        };
        free.iter().map(number).collect::<Option<Symmetry>>()
    };
    (1..8).filter(keeps_marks).filter_map(renumber).collect()
}

/// The symmetries that remain after a move in `cell`.
pub(super) fn after<'a>(symmetries: &[&'a Symmetry], cell: usize) -> Vec<&'a Symmetry> {
    symmetries
        .iter()
        .copied()
        .filter(|symmetry| symmetry[cell] == cell)
        .collect()
}

pub(super) fn image<const N: usize>(symmetry: &Symmetry, cells: Cells<N>) -> Cells<N> {
    cells.iter().map(|cell| symmetry[cell]).collect()
}
