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
    // Neighbouring lines can share a pair. Which ones do depends on the end that we start from.
    let forwards = group(lines.iter());
    assign(&forwards).or_else(|| {
        let mut backwards = group(lines.iter().rev());
        backwards.reverse();
        (backwards != forwards).then(|| assign(&backwards))?
    })
}

/// The cells common to each run of lines that have two or more in common.
fn group<'a, const N: usize>(lines: impl ExactSizeIterator<Item = &'a Line<N>>) -> Vec<Cells<N>> {
    let mut groups: Vec<Cells<N>> = Vec::with_capacity(lines.len());
    for line in lines {
        match groups.last_mut() {
            Some(common) if (*common & line.needs).len() >= 2 => *common = *common & line.needs,
            _ => groups.push(line.needs),
        }
    }
    groups
}

/// Gives each group two cells of its own, by bipartite matching.
fn assign<const N: usize>(groups: &[Cells<N>]) -> Option<Cells<N>> {
    let all = groups.iter().fold(Cells::NONE, |all, &group| all | group);
    if all.len() < 2 * groups.len() {
        return None;
    }
    let mut matching = Matching {
        groups,
        used: Cells::NONE,
        owners: [[0; 64]; N],
    };
    let mut twice = (0..groups.len()).flat_map(|group| [group; 2]);
    twice
        .all(|group| matching.grant(group, &mut { Cells::NONE }))
        .then_some(matching.used)
}

struct Matching<'a, const N: usize> {
    groups: &'a [Cells<N>],
    used: Cells<N>,
    owners: [[u16; 64]; N],
}

impl<const N: usize> Matching<'_, N> {
    /// Finds `group` one more cell, moving other groups on if need be.
    fn grant(&mut self, group: usize, asked: &mut Cells<N>) -> bool {
        let cells = self.groups[group];
        let cell = (cells - self.used).first().or_else(|| {
            let unasked = cells - *asked;
            *asked = *asked | cells;
            unasked.iter().find(|&cell| {
                let owner = usize::from(self.owners.as_flattened()[cell]);
                owner != group && self.grant(owner, asked)
            })
        });
        if let Some(cell) = cell {
            self.used = self.used | Cells::one(cell);
            self.owners.as_flattened_mut()[cell] = group as u16;
        }
        cell.is_some()
    }
}
