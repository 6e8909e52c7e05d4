//! The cells behind a pattern.

use noughts_rules::{Cell, Game, Mark, Rules};

use crate::board::{Board, Pattern, Spot};

/// Steps right and up, in the order of [`Board::patterns`].
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Every stretch of K cells in a row, with its direction.
pub(crate) fn stretches(rules: Rules) -> impl Iterator<Item = (usize, Vec<Cell>)> {
    rules.size().cells().flat_map(move |start| {
        (0..DIRECTIONS.len()).filter_map(move |direction| stretch(rules, start, direction))
    })
}

/// Those that pass through `cell`.
fn stretches_through(rules: Rules, cell: Cell) -> impl Iterator<Item = (usize, Vec<Cell>)> {
    let starts = (0..DIRECTIONS.len()).flat_map(move |direction| {
        let (right, up) = DIRECTIONS[direction];
        let back = move |steps: isize| rules.size().step(cell, -steps * right, -steps * up);
        (0..rules.k() as isize).filter_map(move |steps| Some((direction, back(steps)?)))
    });
    starts.filter_map(move |(direction, start)| stretch(rules, start, direction))
}

fn stretch(rules: Rules, start: Cell, direction: usize) -> Option<(usize, Vec<Cell>)> {
    let (right, up) = DIRECTIONS[direction];
    let steps = 0..rules.k() as isize;
    let cells = steps.map(|steps| rules.size().step(start, steps * right, steps * up));
    Some((direction, cells.collect::<Option<_>>()?))
}

/// One position, seen both ways.
pub(super) struct Lines<'a> {
    pub(super) game: &'a Game,
    pub(super) board: &'a Board,
}

impl Lines<'_> {
    /// The direction in which `mark` would make the most at `cell`, and what that is.
    pub(super) fn strongest(&self, cell: Cell, mark: Mark) -> (usize, Pattern) {
        let patterns = self
            .board
            .patterns(Spot::of(cell), mark)
            .into_iter()
            .enumerate();
        let strongest = patterns.rev().max_by_key(|&(_, pattern)| pattern);
        strongest.unwrap_or((0, Pattern::Dead))
    }

    /// The marks that would make at `least` this pattern with a `mark` at `cell`, and the cells
    /// where it could then win.
    pub(super) fn marks(&self, cell: Cell, mark: Mark, least: Pattern) -> Vec<Cell> {
        let (game, spot) = (self.game, Spot::of(cell));
        let patterns = self.board.patterns(spot, mark);
        let mut fullest: [Vec<Cell>; 4] = Default::default();
        let mut most = [0; 4];
        for (direction, mut cells) in stretches_through(game.rules(), cell) {
            let is_blocked = |&cell: &Cell| game.mark_at(cell) == Some(mark.other());
            if patterns[direction] < least || cells.iter().any(is_blocked) {
                continue;
            }
            cells.retain(|&cell| game.mark_at(cell).is_some());
            if cells.len() > most[direction] {
                (most[direction], fullest[direction]) = (cells.len(), cells);
            } else if cells.len() == most[direction] {
                fullest[direction].extend(cells);
            }
        }
        let mut cells = fullest.concat();
        if least < Pattern::Five {
            self.board
                .each_completion(spot, mark, |spot| cells.extend(spot.cell(game.size())));
        }
        cells
    }
}
