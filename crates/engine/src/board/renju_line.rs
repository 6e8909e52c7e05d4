//! What renju makes of one line through a move of X's, and of a cell's four lines together.

use super::{
    Pattern, bits,
    pattern::{FOUL, View},
};

/// The bit of a renju view that is the cell itself.
pub(super) const MIDDLE: u32 = 5;

/// One line through X's move, with that move made.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) own: u64,
    pub(super) free: u64,
}

impl Line {
    pub(super) fn new([x, o]: View) -> Self {
        let own = x & !o | 1 << MIDDLE;
        let free = !(own | o) & ((2 << (2 * MIDDLE)) - 1);
        Self { own, free }
    }

    /// The bits just outside the unbroken `cells` through the middle, and how many lie between.
    pub(super) fn span(cells: u64) -> (u64, u32) {
        let above = (cells >> MIDDLE).trailing_ones();
        let below = (cells << (64 - MIDDLE)).leading_ones();
        (
            1 << (MIDDLE + above) | 1 << (MIDDLE - 1) >> below,
            above + below,
        )
    }

    fn run(self) -> u32 {
        Self::span(self.own).1
    }

    /// The free ends of the run, as bits, where one more mark gives a line that is `wanted`.
    fn ends(self, wanted: impl Fn(Self) -> bool) -> u64 {
        let ends = bits(Self::span(self.own).0 & self.free).map(|bit| 1 << bit);
        let longer = |end: u64| Self {
            own: self.own | end,
            free: self.free & !end,
        };
        ends.filter(|&end| wanted(longer(end))).sum()
    }

    fn ways_to_five(self) -> u32 {
        self.ends(|longer| longer.run() == 5).count_ones()
    }

    pub(super) fn open_four_cells(self) -> u64 {
        self.ends(|longer| longer.run() == 4 && longer.ways_to_five() == 2)
    }

    /// X's code for this line, telling apart only what the rule does.
    pub(super) fn code(self) -> u8 {
        let pattern = match (self.run(), self.ways_to_five()) {
            (5, _) => Pattern::Five,
            (4, 2) => Pattern::OpenFour,
            (6.., _) | (_, 2) => return FOUL,
            (_, 1) => Pattern::Four,
            _ if self.open_four_cells() != 0 => Pattern::OpenThree,
            _ => Pattern::Dead,
        };
        pattern as u8
    }
}

/// X's code for a line where it would have `pattern` under the exact rule.
pub(super) fn restrict(view: View, pattern: Pattern) -> u8 {
    match Line::new(view).code() {
        FOUL => FOUL,
        // This three could only become two fours in one line.
        code if is_three(pattern as u8) && !is_three(code) => Pattern::Three as u8,
        _ => pattern as u8,
    }
}

fn is_three(code: u8) -> bool {
    code == Pattern::OpenThree as u8 || code == Pattern::WideThree as u8
}

/// What X's codes for a cell's four lines say of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Allowed,
    /// It makes two threes, which count only if each can become an open four.
    Doubtful,
    Forbidden,
}

impl Standing {
    #[inline]
    pub(super) fn of(codes: [u8; 4]) -> Self {
        let count =
            |is_kind: fn(u8) -> bool| codes.iter().filter(|&&both| is_kind(both & 15)).count();
        let fours = count(|code| code == Pattern::Four as u8 || code == Pattern::OpenFour as u8);
        if count(|code| code == Pattern::Five as u8) > 0 {
            Self::Allowed
        } else if fours >= 2 || count(|code| code == FOUL) > 0 {
            Self::Forbidden
        } else if count(is_three) >= 2 {
            Self::Doubtful
        } else {
            Self::Allowed
        }
    }
}
