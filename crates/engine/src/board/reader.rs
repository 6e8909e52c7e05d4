//! Reading the pattern of a line's cells, under one set of rules.

use std::sync::{
    OnceLock,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use noughts_rules::{Mark, Rules};

use super::{
    pattern::{Pattern, View},
    renju_line,
};

/// Reads patterns under one set of rules, and remembers them where a table of all views is small.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub(super) k: u32,
    /// Whether a longer line fails to win, for X and for O.
    exact: [bool; 2],
    pub(super) is_renju: bool,
    /// How far a view extends to each side.
    pub(super) reach: u32,
    known: &'static [AtomicU8],
}

impl Reader {
    const LONGEST_TABLED_REACH: u32 = 5;

    pub(super) fn new(rules: Rules) -> Self {
        let (k, exact) = (
            rules.k() as u32,
            Mark::BOTH.map(|mark| rules.is_exact_for(mark)),
        );
        let reach = k - 1 + u32::from(exact.contains(&true));
        let kind = exact.iter().filter(|&&exact| exact).count();
        let known = if reach <= Self::LONGEST_TABLED_REACH {
            // Every board under the same rule shares a table, across threads too.
            static KNOWN: [[OnceLock<Vec<AtomicU8>>; 3]; 6] =
                [const { [const { OnceLock::new() }; 3] }; 6];
            let views = 0..1 << (4 * reach + 2);
            &KNOWN[reach as usize][kind].get_or_init(|| views.map(|_| 0.into()).collect())[..]
        } else {
            &[]
        };
        Self {
            k,
            exact,
            is_renju: rules.is_renju(),
            reach,
            known,
        }
    }

    /// The view from bit `at` of a line.
    #[inline]
    pub(super) fn view(&self, line: [u64; 2], at: u32) -> View {
        let mask = (2 << (2 * self.reach)) - 1;
        line.map(|marks| marks.rotate_right(at.wrapping_sub(self.reach)) & mask)
    }

    /// X's pattern in the low four bits and O's in the high.
    #[inline]
    pub(super) fn read(&self, view: View) -> u8 {
        let key = (view[0] | view[1] << (2 * self.reach + 1)) as usize;
        // Entries are stored inverted, so that the zeroes of fresh memory mean "not read yet".
        match self.known.get(key).map(|known| known.load(Relaxed)) {
            Some(known @ 1..) => !known,
            _ => self.learn(view, key),
        }
    }

    #[cold]
    fn learn(&self, view: View, key: usize) -> u8 {
        let [x, o] = Mark::BOTH.map(|mark| self.classify(view, mark));
        let x = if self.is_renju {
            renju_line::restrict(view, x)
        } else {
            x as u8
        };
        let both = x | (o as u8) << 4;
        if let Some(known) = self.known.get(key) {
            known.store(!both, Relaxed);
        }
        both
    }

    /// For each stretch of K cells through the middle that `mark` could still win with, the cells
    /// that it would lack after playing there.
    pub(super) fn gaps(&self, view: View, mark: Mark) -> impl Iterator<Item = u64> {
        let (own, blocked) = (view[mark.index()], view[mark.other().index()]);
        let own = own & !blocked | 1 << self.reach;
        let (first, stretch) = (self.reach + 1 - self.k, (1 << self.k) - 1);
        let exact = self.exact[mark.index()];
        (first..first + self.k).filter_map(move |start| {
            let cells: u64 = stretch << start;
            let too_long = exact && own & (cells << 1 | cells >> 1) & !cells != 0;
            (cells & blocked == 0 && !too_long).then_some(cells & !own)
        })
    }

    fn classify(&self, view: View, mark: Mark) -> Pattern {
        use Pattern::*;

        let Some(lacking) = self.gaps(view, mark).map(u64::count_ones).min() else {
            return Dead;
        };
        // Two stretches make an open pattern when they lack the same cells but one each.
        let (mut ways, mut previous) = (1, None);
        for gap in self
            .gaps(view, mark)
            .filter(|gap| gap.count_ones() == lacking)
        {
            ways += usize::from(previous.is_some_and(|other: u64| (gap ^ other).count_ones() == 2));
            previous = Some(gap);
        }
        let grades = match lacking {
            0 => [Five; 3],
            1 => [Four, OpenFour, OpenFour],
            2 => [Three, OpenThree, WideThree],
            3 => [Two, OpenTwo, WideTwo],
            _ if lacking + 1 < self.k => [OpenOne, Two, Two],
            _ => [One, One, OpenOne],
        };
        grades[ways.min(3) - 1]
    }
}
