//! Two ways to show without search that the attacker, to move, can never complete a line. Both
//! only block, so they hold under the exact rule too.

use super::{cells::Cells, position::Line};

/// The Erdős–Selfridge bound: if the chances of filling each line at random add up to less than a
/// half, the defender can keep them so by always taking the cell that lowers them most.
pub(super) fn is_too_sparse<const N: usize>(lines: &[Line<N>]) -> bool {
    lines
        .iter()
        .map(|line| 1_u64 << (32 - line.lacking))
        .sum::<u64>()
        < 1 << 31
}

/// Looks for disjoint pairs of cells such that every line holds a pair, and returns their cells.
/// The defender then answers each cell with its partner.
pub(super) fn find<const N: usize>(lines: &[Line<N>]) -> Option<Cells<N>> {
    attempt(lines, 1).ok()
}

/// The cells of a pairing, or else how many the best that could be found still lacks. If that is
/// plainly `enough` or more, it gives up with a rough figure.
pub(super) fn attempt<const N: usize>(lines: &[Line<N>], enough: usize) -> Result<Cells<N>, usize> {
    let mut pairing = Pairing::new(lines);
    let plain = (2 * pairing.groups.len()).saturating_sub(pairing.cells.len());
    if plain >= enough {
        return Err(plain);
    }
    match pairing.shortfall(enough) {
        0 => Ok(pairing.claims.used),
        shortfall => Err(shortfall),
    }
}

/// Neighbouring lines that are to share one pair.
#[derive(Clone, Copy)]
struct Group<const N: usize> {
    start: usize,
    end: usize,
    common: Cells<N>,
}

/// Which group has each of the cells that are used.
#[derive(Clone, Copy)]
struct Claims<const N: usize> {
    used: Cells<N>,
    owners: [[u16; 64]; N],
}

/// A bipartite matching that gives each group two of its common cells.
struct Pairing<'a, const N: usize> {
    lines: &'a [Line<N>],
    cells: Cells<N>,
    groups: Vec<Group<N>>,
    claims: Claims<N>,
}

impl<'a, const N: usize> Pairing<'a, N> {
    /// Starts with the longest runs of lines that have two or more cells in common.
    fn new(lines: &'a [Line<N>]) -> Self {
        let (mut groups, mut cells) = (Vec::<Group<N>>::with_capacity(lines.len()), Cells::NONE);
        for (index, line) in lines.iter().enumerate() {
            cells = cells | line.needs;
            match groups.last_mut() {
                Some(group) if (group.common & line.needs).has_two() => {
                    (group.end, group.common) = (index + 1, group.common & line.needs);
                }
                _ => groups.push(Group {
                    start: index,
                    end: index + 1,
                    common: line.needs,
                }),
            }
        }
        let claims = Claims {
            used: Cells::NONE,
            owners: [[0; 64]; N],
        };
        Self {
            lines,
            cells,
            groups,
            claims,
        }
    }

    /// Matches the groups, and counts the cells that they still lack, up to `most`.
    fn shortfall(&mut self, most: usize) -> usize {
        let mut wanting = Vec::new();
        for group in 0..self.groups.len() {
            for _ in 0..2 {
                if !self.grant(group, &mut { Cells::NONE }) {
                    wanting.push(group);
                }
            }
        }
        let unserved = wanting.into_iter().filter(|&group| !self.make_room(group));
        unserved.take(most).count()
    }

    /// Finds `group` one more cell, moving other groups on if need be.
    fn grant(&mut self, group: usize, asked: &mut Cells<N>) -> bool {
        let cells = self.groups[group].common;
        let cell = (cells - self.claims.used).first().or_else(|| {
            let unasked = cells - *asked;
            *asked = *asked | cells;
            unasked.iter().find(|&cell| {
                let owner = self.owner(cell);
                let has_more = !(self.groups[owner].common - *asked).is_empty();
                has_more && self.grant(owner, asked)
            })
        });
        if let Some(cell) = cell {
            self.claims.used = self.claims.used | Cells::one(cell);
            self.claims.owners.as_flattened_mut()[cell] = group as u16;
        }
        cell.is_some()
    }

    fn owner(&self, cell: usize) -> usize {
        usize::from(self.claims.owners.as_flattened()[cell])
    }

    /// Finds `group` one more cell by splitting some group in two. The halves need a pair each, but
    /// can take them nearer the edge, and so leave the crowded middle to others.
    fn make_room(&mut self, group: usize) -> bool {
        let mut crowded = Cells::NONE;
        if self.grant(group, &mut crowded) {
            return true;
        }
        let Some((split, [first, second])) = self.best_split(group, crowded) else {
            return false;
        };
        // The first half keeps the cells of the whole, which are common to it too.
        let (claims, whole) = (self.claims, self.groups[split]);
        self.groups[split] = first;
        self.groups.push(second);
        let added = self.groups.len() - 1;
        let is_served = [group, added, added]
            .into_iter()
            .all(|group| self.grant(group, &mut { Cells::NONE }));
        if !is_served {
            (self.claims, self.groups[split]) = (claims, whole);
            self.groups.pop();
        }
        is_served
    }

    /// Of `group` and its rivals for the `crowded` cells, the one whose halves have most other cells.
    fn best_split(&self, group: usize, crowded: Cells<N>) -> Option<(usize, [Group<N>; 2])> {
        if (self.cells - self.claims.used).len() < 3 {
            return None;
        }
        let (mut best, mut best_room) = (None, 0);
        for (index, whole) in self.groups.iter().enumerate() {
            if index != group && !(whole.common - crowded).is_empty() {
                continue;
            }
            for middle in whole.start + 1..whole.end {
                let halves = [
                    self.group(whole.start, middle),
                    self.group(middle, whole.end),
                ];
                let [a, b] = halves.map(|half| half.common - crowded);
                // Three of their four cells must move out.
                if a.is_empty() || b.is_empty() || !(a.has_two() || b.has_two()) {
                    continue;
                }
                let (a, b) = (a.len(), b.len());
                let unused = ((halves[0].common | halves[1].common) - self.claims.used).len();
                let room = 4 * (a.min(2) + b.min(2) + unused) + a + b;
                if room > best_room {
                    (best, best_room) = (Some((index, halves)), room);
                }
            }
        }
        best
    }

    fn group(&self, start: usize, end: usize) -> Group<N> {
        let lines = self.lines[start..end].iter();
        let common = lines.fold(self.cells, |common, line| common & line.needs);
        Group { start, end, common }
    }
}
