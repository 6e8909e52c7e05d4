//! The search's board. It knows, for every free cell, what each player would make by playing there,
//! and a move updates only the cells in line with it.

mod pattern;
mod shape;
mod spot;
mod weights;

use noughts_rules::{Game, Mark};

pub(crate) use pattern::Pattern;
use pattern::Reader;
use shape::{SHAPES, Shapes};
pub(crate) use shape::{Shape, threat};
pub(crate) use spot::Spot;

/// What is known of one cell, for X and for O.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Prospects {
    /// Four bits for the pattern in each direction.
    patterns: [u16; 2],
    shapes: [u16; 2],
}

/// Sums over all free cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    /// For each mark, the sum of [`Shape::tally`].
    tallies: [u64; 2],
    /// The score for each mark, were it to move.
    values: [i32; 2],
}

#[derive(Clone, Copy)]
struct Played {
    spot: Spot,
    totals: Totals,
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Board {
    reader: Reader,
    shapes: &'static Shapes,
    /// For each direction and line, the cells that hold X and O. Both bits are set off the board.
    lines: [[[u64; 2]; 64]; 4],
    cells: [Prospects; Spot::COUNT],
    /// Each cell's [`threat`] bits for each mark, packed so that eight can be tested at once.
    threats: [[u8; Spot::COUNT]; 2],
    totals: Totals,
    height: usize,
    free: usize,
    mover: Mark,
    key: u64,
    played: Vec<Played>,
    /// What the moves in `played` overwrote.
    changes: Vec<(Spot, Prospects)>,
}

impl Board {
    pub(crate) fn new(game: &Game) -> Self {
        let size = game.size();
        let mut board = Self {
            reader: Reader::new(game.rules()),
            shapes: &SHAPES,
            lines: [[[u64::MAX; 2]; 64]; 4],
            cells: [Prospects::default(); Spot::COUNT],
            threats: [[0; Spot::COUNT]; 2],
            totals: Totals::default(),
            height: size.height(),
            free: size.area(),
            mover: Mark::X,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for spot in size.cells().map(Spot::of) {
            Mark::BOTH
                .into_iter()
                .for_each(|mark| board.flip(spot, mark));
        }
        for spot in size.cells().map(Spot::of) {
            (0..4).for_each(|direction| board.reread(spot, direction));
        }
        game.moves()
            .iter()
            .for_each(|&cell| board.play(Spot::of(cell)));
        board
    }

    pub(crate) fn mover(&self) -> Mark {
        self.mover
    }

    /// How many in a row win.
    pub(crate) fn k(&self) -> usize {
        self.reader.k as usize
    }

    /// The number of free cells.
    pub(crate) fn free(&self) -> usize {
        self.free
    }

    /// A hash of the position.
    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    /// The move made `back` moves before the last.
    pub(crate) fn recent(&self, back: usize) -> Option<Spot> {
        Some(self.played.iter().nth_back(back)?.spot)
    }

    /// A guess at how well the mover stands.
    pub(crate) fn value(&self) -> i32 {
        self.totals.values[self.mover.index()]
    }

    /// How promising `spot` looks to the mover, for attack and defence together.
    #[inline]
    pub(crate) fn urge(&self, spot: Spot) -> i32 {
        let [own, other] = [self.mover, self.mover.other()].map(|mark| self.shape(spot, mark));
        i32::from(own.weights.urge[0]) + i32::from(other.weights.urge[1])
    }

    #[inline]
    pub(crate) fn shape(&self, spot: Spot, mark: Mark) -> &'static Shape {
        self.shapes
            .get(self.cells[spot.index()].shapes[mark.index()])
    }

    /// What `mark` would make at `spot` along a row, a column, `/` and `\`.
    pub(crate) fn patterns(&self, spot: Spot, mark: Mark) -> [Pattern; 4] {
        let code = usize::from(self.cells[spot.index()].patterns[mark.index()]);
        [0, 4, 8, 12].map(|shift| Pattern::ALL[code >> shift & 15])
    }

    /// Whether `mark` would make any of `threats` at `spot`.
    #[inline]
    pub(crate) fn makes(&self, spot: Spot, mark: Mark, threats: u8) -> bool {
        self.threats[mark.index()][spot.index()] & threats != 0
    }

    /// The number of cells where `mark` would make `threat`, which is one of the first four.
    #[inline]
    pub(crate) fn count(&self, mark: Mark, threat: u8) -> u16 {
        debug_assert!(threat <= threat::FOUR);
        (self.totals.tallies[mark.index()] >> (16 * threat.trailing_zeros())) as u16
    }

    /// Visits each cell where the mover would make one of `own`, or the other player one of `other`.
    #[inline]
    pub(crate) fn each(&self, own: u8, other: u8, mut visit: impl FnMut(Spot)) {
        let words = |mark: Mark, threats: u8| {
            let (words, _) = self.threats[mark.index()][..self.height * Spot::STRIDE].as_chunks();
            let mask = u64::from_le_bytes([threats; 8]);
            words
                .iter()
                .map(move |&word| u64::from_le_bytes(word) & mask)
        };
        let both = words(self.mover, own).zip(words(self.mover.other(), other));
        for (index, (own, other)) in both.enumerate() {
            let mut word = own | other;
            while word != 0 {
                let byte = word.trailing_zeros() / 8;
                word &= !(0xff << (8 * byte));
                visit(Spot(8 * index as u16 + byte as u16));
            }
        }
    }

    /// The cells that [`Board::each`] visits.
    pub(crate) fn all(&self, own: u8, other: u8) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.each(own, other, |spot| spots.push(spot));
        spots
    }

    /// A cell that [`Board::each`] visits.
    #[inline]
    pub(crate) fn any(&self, own: u8, other: u8) -> Option<Spot> {
        let mut found = None;
        self.each(own, other, |spot| found = Some(spot));
        found
    }

    /// Visits each cell where `mark` could win after playing `spot`.
    pub(crate) fn each_completion(&self, spot: Spot, mark: Mark, mut visit: impl FnMut(Spot)) {
        for (direction, pattern) in self.patterns(spot, mark).into_iter().enumerate() {
            if pattern < Pattern::Four {
                continue;
            }
            let (line, at) = spot.track(direction);
            let view = self.reader.view(self.lines[direction][line], at);
            let gaps = self
                .reader
                .gaps([view[mark.index()], view[mark.other().index()]]);
            let cells = gaps
                .filter(|gap| gap.is_power_of_two())
                .fold(0, |all, gap| all | gap);
            bits(cells).for_each(|bit| visit(spot.step(direction, bit - self.reader.reach as i32)));
        }
    }

    /// Plays a free cell.
    pub(crate) fn play(&mut self, spot: Spot) {
        let (totals, changes) = (self.totals, self.changes.len());
        self.played.push(Played {
            spot,
            totals,
            changes,
        });
        self.flip(spot, self.mover);
        self.set(
            spot,
            Prospects {
                patterns: [0; 2],
                shapes: [Shapes::TAKEN; 2],
            },
        );
        for direction in 0..4 {
            let (line, at) = spot.track(direction);
            let [x, o] = self.reader.view(self.lines[direction][line], at);
            let reach = self.reader.reach;
            for bit in bits(!(x | o) & ((2 << (2 * reach)) - 1)) {
                self.reread(spot.step(direction, bit - reach as i32), direction);
            }
        }
        self.key ^= spot_key(spot, self.mover);
        self.mover = self.mover.other();
        self.free -= 1;
    }

    pub(crate) fn undo(&mut self) {
        let Some(played) = self.played.pop() else {
            return;
        };
        self.free += 1;
        self.mover = self.mover.other();
        self.key ^= spot_key(played.spot, self.mover);
        self.flip(played.spot, self.mover);
        self.totals = played.totals;
        for (spot, old) in self.changes.drain(played.changes..) {
            self.cells[spot.index()] = old;
            for (threats, shape) in self.threats.iter_mut().zip(old.shapes) {
                threats[spot.index()] = self.shapes.get(shape).threats;
            }
        }
    }

    #[inline]
    fn flip(&mut self, spot: Spot, mark: Mark) {
        for direction in 0..4 {
            let (line, at) = spot.track(direction);
            self.lines[direction][line][mark.index()] ^= 1 << at;
        }
    }

    #[inline(always)]
    fn reread(&mut self, spot: Spot, direction: usize) {
        let (line, at) = spot.track(direction);
        let both = self
            .reader
            .read(self.reader.view(self.lines[direction][line], at));
        let [x, o] = self.cells[spot.index()].patterns;
        let with = |code: u16, pattern: u8| {
            code & !(15 << (4 * direction)) | u16::from(pattern) << (4 * direction)
        };
        self.set(
            spot,
            self.prospects([with(x, both & 15), with(o, both >> 4)]),
        );
    }

    #[inline]
    fn prospects(&self, patterns: [u16; 2]) -> Prospects {
        let shapes = patterns.map(|code| self.shapes.id(code));
        Prospects { patterns, shapes }
    }

    #[inline(always)]
    fn set(&mut self, spot: Spot, new: Prospects) {
        let old = std::mem::replace(&mut self.cells[spot.index()], new);
        self.changes.push((spot, old));
        for mark in 0..2 {
            let (old, new) = (
                self.shapes.get(old.shapes[mark]),
                self.shapes.get(new.shapes[mark]),
            );
            self.threats[mark][spot.index()] = new.threats;
            self.totals.tallies[mark] = self.totals.tallies[mark] + new.tally - old.tally;
            for role in 0..2 {
                let gain = new.weights.value[role] - old.weights.value[role];
                self.totals.values[mark ^ role] += i32::from(gain);
            }
        }
    }
}

#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as i32);
        word &= word.wrapping_sub(1);
        bit
    })
}

fn spot_key(spot: Spot, mark: Mark) -> u64 {
    scramble(2 * u64::from(spot.0) + mark.index() as u64 + 1)
}

/// Spreads every bit of `word` over the result.
#[inline]
pub(crate) fn scramble(word: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    (0..3)
        .fold(word, |word, _| (word ^ word >> 31).wrapping_mul(ODD))
        .rotate_left(29)
}

#[cfg(test)]
mod tests;
