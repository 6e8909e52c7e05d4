//! A position as the prover sees it: only the lines that each side can still complete.

use noughts_rules::{Cell, Game, Mark};

use super::cells::Cells;
use crate::board::scramble;

/// The attacker tries to win. The defender is content with anything else.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

/// K cells in a row with none of the opponent's marks.
#[derive(Clone, Copy)]
pub(super) struct Line<const N: usize> {
    /// Its free cells.
    pub(super) needs: Cells<N>,
    /// How many they are.
    pub(super) lacking: usize,
    /// Where it must be exact, the free cells at its ends. Its owner spoils it by playing one.
    spoilers: Cells<N>,
}

pub(super) struct Position<const N: usize> {
    /// Lines along the same row, column or diagonal are next to each other, in order.
    lines: [Vec<Line<N>>; 2],
    pub(super) free: Cells<N>,
}

impl<const N: usize> Position<N> {
    /// A cell's place in `free` is its number. It lists every free cell, and may list others.
    pub(super) fn new(game: &Game, attacker: Mark, free: &[Cell]) -> Self {
        let (size, rules) = (game.size(), game.rules());
        let numbers = |cells: &[Cell]| {
            let unmarked = cells.iter().filter(|&&cell| game.mark_at(cell).is_none());
            let positions = unmarked.map(|cell| free.iter().position(|other| other == cell));
            positions.flatten().collect::<Cells<N>>()
        };
        let mut lines = [Vec::new(), Vec::new()];
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            for edge in size
                .cells()
                .filter(|&cell| size.step(cell, -right, -up).is_none())
            {
                let track: Vec<_> =
                    std::iter::successors(Some(edge), |&cell| size.step(cell, right, up)).collect();
                for (start, cells) in track.windows(rules.k()).enumerate() {
                    let ends = [start.wrapping_sub(1), start + rules.k()];
                    let ends = ends.iter().filter_map(|&end| track.get(end).copied());
                    let ends: Vec<_> = ends.collect();
                    let holds = |cells: &[Cell], mark| {
                        cells.iter().any(|&cell| game.mark_at(cell) == Some(mark))
                    };
                    for (lines, mark) in lines.iter_mut().zip([attacker, attacker.other()]) {
                        let ends = if rules.is_exact_for(mark) {
                            &ends[..]
                        } else {
                            &[]
                        };
                        if !holds(cells, mark.other()) && !holds(ends, mark) {
                            let needs = numbers(cells);
                            lines.push(Line {
                                needs,
                                lacking: needs.len(),
                                spoilers: numbers(ends),
                            });
                        }
                    }
                }
            }
        }
        Self {
            lines,
            free: (0..free.len())
                .filter(|&cell| game.mark_at(free[cell]).is_none())
                .collect(),
        }
    }

    pub(super) fn lines(&self, side: Side) -> &[Line<N>] {
        &self.lines[side as usize]
    }

    /// A game of only these lines of the attacker's, on only their cells.
    pub(super) fn of_attacker(mut lines: Vec<Line<N>>) -> Self {
        let mut free = Cells::NONE;
        for line in &mut lines {
            (free, line.spoilers) = (free | line.needs, Cells::NONE);
        }
        let lines = [lines, Vec::new()];
        Self { lines, free }
    }

    pub(super) fn into_lines(mut self, side: Side) -> Vec<Line<N>> {
        std::mem::take(&mut self.lines[side as usize])
    }

    /// The memory that its lines hold.
    pub(super) fn bytes(&self) -> usize {
        let lines: usize = self.lines.iter().map(Vec::capacity).sum();
        lines * size_of::<Line<N>>()
    }

    /// Whether an extra mark can never hurt its owner. Most shortcuts depend on it.
    pub(super) fn is_monotone(&self) -> bool {
        self.lines
            .iter()
            .flatten()
            .all(|line| line.spoilers.is_empty())
    }

    pub(super) fn after(&self, side: Side, cell: usize) -> Self {
        let taken = Cells::one(cell);
        let lines = [Side::Attacker, Side::Defender].map(|owner| {
            let mut lines = Vec::with_capacity(self.lines(owner).len());
            for line in self.lines(owner) {
                let is_on = line.needs.has(cell);
                let is_spoilt = if owner == side {
                    line.spoilers.has(cell)
                } else {
                    is_on
                };
                if !is_spoilt {
                    lines.push(Line {
                        needs: line.needs - taken,
                        lacking: line.lacking - usize::from(is_on),
                        spoilers: line.spoilers - taken,
                    });
                }
            }
            lines
        });
        Self {
            lines,
            free: self.free - taken,
        }
    }

    /// The cells of those lines of `side` that lack at most `lacking` marks.
    pub(super) fn cells_within(&self, side: Side, lacking: usize) -> Cells<N> {
        let near = self
            .lines(side)
            .iter()
            .filter(|line| line.lacking <= lacking);
        near.fold(Cells::NONE, |all, line| all | line.needs)
    }

    /// The cells where `side` would threaten to win in two places, each with those places.
    pub(super) fn forks(&self, side: Side) -> impl Iterator<Item = (usize, Cells<N>)> {
        let short = move || self.lines(side).iter().filter(|line| line.lacking == 2);
        let (_, shared) = short().fold((Cells::NONE, Cells::NONE), |(once, twice), line| {
            (once | line.needs, twice | (once & line.needs))
        });
        shared.iter().filter_map(move |cell| {
            let through = short().filter(|line| line.needs.has(cell));
            let wins = through.fold(Cells::NONE, |all, line| all | line.needs) - Cells::one(cell);
            (wins.len() > 1).then_some((cell, wins))
        })
    }

    /// A hash of the lines, so positions that differ only in dead cells share it. Where marks can
    /// hurt, dead cells are spare moves and count too.
    pub(super) fn key(&self, monotone: bool) -> u128 {
        let mix = |hash: u128, cells: Cells<N>| {
            cells.0.iter().fold(hash, |hash, &word| {
                let (low, high) = (hash as u64, (hash >> 64) as u64);
                u128::from(scramble(low ^ word)) << 64
                    | u128::from(high.wrapping_add(low.rotate_left(17)))
            })
        };
        let mut hash = 1;
        for lines in &self.lines {
            for line in lines {
                hash = mix(hash, line.needs);
                if !monotone {
                    hash = mix(hash, line.spoilers);
                }
            }
            hash = mix(hash, Cells([u64::MAX; N]));
        }
        if monotone { hash } else { mix(hash, self.free) }
    }
}
