//! The search's board. It knows, for every free cell, what each player would make by playing there,
//! and a move updates only the cells in line with it.

mod defences;
mod pattern;
mod reader;
mod renju;
mod renju_line;
mod shape;
mod spot;

use noughts_rules::{Game, Mark, Setup};
use wide::u8x32;

use crate::vector::widest;
pub(crate) use pattern::{FOUL, Pattern};
use reader::Reader;
pub(crate) use shape::threat;
pub(crate) use spot::Spot;

/// A cell's patterns: a byte for each direction, with X's in the low four bits and O's in the high.
pub(crate) type Patterns = [u8; 4];

/// The patterns of a cell that is taken or off the board.
pub(crate) const TAKEN: Patterns = [u8::MAX; 4];

/// One cell's part in a move.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) old: Patterns,
    pub(crate) new: Patterns,
    pub(crate) spot: Spot,
    old_threats: [u8; 2],
}

#[derive(Clone, Copy)]
struct Played {
    spot: Spot,
    tallies: [u64; 2],
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Board {
    reader: Reader,
    /// X's table and O's.
    threats_of: [&'static shape::Table; 2],
    /// For each direction and line, the cells that hold X and O. Both bits are set off the board.
    lines: [[[u64; 2]; 64]; 4],
    cells: [Patterns; Spot::COUNT],
    /// Each cell's [`threat`] bits for each mark, packed so that a row can be tested at once.
    threats: [[u8; Spot::COUNT]; 2],
    /// For each mark, the sum of every cell's [`shape::tally`].
    tallies: [u64; 2],
    height: usize,
    free: usize,
    mover: Mark,
    key: u64,
    played: Vec<Played>,
    changes: Vec<Change>,
    /// Room for the new patterns of the cells in line with one move.
    news: [(Spot, Patterns); 256],
}

impl Board {
    pub(crate) fn new(game: &Game) -> Self {
        let size = game.size();
        let for_x = if game.rules().is_renju() {
            &shape::RENJU_THREATS
        } else {
            &shape::THREATS
        };
        let mut board = Self {
            reader: Reader::new(game.rules()),
            threats_of: [for_x, &shape::THREATS],
            lines: [[[u64::MAX; 2]; 64]; 4],
            cells: [TAKEN; Spot::COUNT],
            threats: [[0; Spot::COUNT]; 2],
            tallies: [0; 2],
            height: size.height(),
            free: size.area(),
            mover: Mark::X,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
            news: [(Spot::default(), TAKEN); 256],
        };
        for spot in size.cells().map(Spot::of) {
            Mark::BOTH
                .into_iter()
                .for_each(|mark| board.flip(spot, mark));
        }
        for spot in size.cells().map(Spot::of) {
            let patterns = std::array::from_fn(|direction| {
                let (line, at) = spot.track(direction);
                let view = board.reader.view(board.lines[direction][line], at);
                board.reader.read(view)
            });
            board.set(spot, patterns);
        }
        if let Some(setup) = game.setup() {
            board.set_up(setup);
        }
        game.moves()
            .iter()
            .for_each(|&cell| board.play(Spot::of(cell)));
        board
    }

    fn set_up(&mut self, setup: &Setup) {
        for (mark, cell) in setup.marks() {
            self.mover = mark;
            self.play(Spot::of(cell));
        }
        // The number of marks tells whose turn it is, unless the key says otherwise.
        self.mover = Mark::after(self.moves());
        if self.mover != setup.next() {
            self.pass();
        }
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

    /// What that would be after a move in `spot`.
    #[inline]
    pub(crate) fn key_after(&self, spot: Spot) -> u64 {
        self.key ^ spot_key(spot, self.mover)
    }

    /// The move made `back` moves before the last.
    pub(crate) fn recent(&self, back: usize) -> Option<Spot> {
        Some(self.played.iter().nth_back(back)?.spot)
    }

    /// The number of moves made.
    pub(crate) fn moves(&self) -> usize {
        self.played.len()
    }

    /// What the move with this index changed.
    pub(crate) fn changes(&self, index: usize) -> &[Change] {
        let end = self
            .played
            .get(index + 1)
            .map_or(self.changes.len(), |next| next.changes);
        &self.changes[self.played[index].changes..end]
    }

    #[inline]
    pub(crate) fn cell(&self, spot: Spot) -> Patterns {
        self.cells[spot.index()]
    }

    /// What `mark` would make at the free `spot` along a row, a column, `/` and `\`.
    #[inline]
    pub(crate) fn patterns(&self, spot: Spot, mark: Mark) -> [Pattern; 4] {
        self.cell(spot)
            .map(|both| Pattern::of(both >> (4 * mark.index())))
    }

    /// The [`threat`] bits of `mark` at `spot`.
    #[inline]
    pub(crate) fn threats(&self, spot: Spot, mark: Mark) -> u8 {
        self.threats[mark.index()][spot.index()]
    }

    /// Whether `mark` would make any of `threats` at `spot`.
    #[inline]
    pub(crate) fn makes(&self, spot: Spot, mark: Mark, threats: u8) -> bool {
        self.threats(spot, mark) & threats != 0
    }

    /// The number of cells where `mark` would make `threat`, which is one of the first four.
    #[inline]
    pub(crate) fn count(&self, mark: Mark, threat: u8) -> u16 {
        debug_assert!(threat <= threat::FOUR);
        (self.tallies[mark.index()] >> (16 * threat.trailing_zeros())) as u16
    }

    /// Visits each cell where the mover would make one of `own`, or the other player one of `other`.
    #[inline(always)]
    pub(crate) fn each(&self, own: u8, other: u8, mut visit: impl FnMut(Spot)) {
        let mut rows = self.cells_with(own, other);
        // Going straight to the rows that have any spares the processor many wrong guesses.
        let mut used = (0..).zip(rows).fold(0, |used, (index, pair)| {
            used | u32::from(pair != 0) << index
        });
        while used != 0 {
            let index = used.trailing_zeros();
            let pair = &mut rows[index as usize];
            visit(Spot((u64::BITS * index + pair.trailing_zeros()) as u16));
            *pair &= *pair - 1;
            used ^= u32::from(*pair == 0) << index;
        }
    }

    /// The same cells as bits, with two rows in each word.
    fn cells_with(&self, own: u8, other: u8) -> [u64; Spot::COUNT / 64] {
        let of = |mark: Mark, threats: u8, row: usize| {
            u8x32::from_array(self.threats[mark.index()].as_chunks().0[row]) & u8x32::splat(threats)
        };
        let bits = |row| {
            let both = of(self.mover, own, row) | of(self.mover.other(), other, row);
            u64::from(!both.simd_eq(u8x32::ZERO).to_bitmask())
        };
        let mut pairs = [0; Spot::COUNT / 64];
        for (index, pair) in pairs.iter_mut().enumerate().take(self.height.div_ceil(2)) {
            *pair = bits(2 * index) | bits(2 * index + 1) << Spot::STRIDE;
        }
        pairs
    }

    /// The cells that [`Board::each`] visits.
    pub(crate) fn all(&self, own: u8, other: u8) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.each(own, other, |spot| spots.push(spot));
        spots
    }

    /// Those of them that the mover may play.
    pub(crate) fn choices(&self, own: u8, other: u8) -> Vec<Spot> {
        let mut spots = self.all(own, other);
        spots.retain(|&spot| self.allows(spot));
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
            let gaps = self.reader.gaps(view, mark);
            let cells = gaps
                .filter(|gap| gap.is_power_of_two())
                .fold(0, |all, gap| all | gap);
            bits(cells).for_each(|bit| visit(spot.step(direction, bit - self.reader.reach as i32)));
        }
    }

    /// Plays a free cell.
    pub(crate) fn play(&mut self, spot: Spot) {
        widest(
            #[inline(always)]
            |_| self.play_inline(spot),
        );
    }

    #[inline(always)]
    fn play_inline(&mut self, spot: Spot) {
        let (tallies, changes) = (self.tallies, self.changes.len());
        self.played.push(Played {
            spot,
            tallies,
            changes,
        });
        self.flip(spot, self.mover);
        self.set(spot, TAKEN);
        let count = self.reread_around::<0>(spot, 0);
        let count = self.reread_around::<1>(spot, count);
        let count = self.reread_around::<2>(spot, count);
        let count = self.reread_around::<3>(spot, count);
        for index in 0..count {
            let (spot, new) = self.news[usize::from(index)];
            self.set(spot, new);
        }
        self.key = self.key_after(spot);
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
        self.tallies = played.tallies;
        for change in self.changes.drain(played.changes..) {
            let index = change.spot.index();
            self.cells[index] = change.old;
            [self.threats[0][index], self.threats[1][index]] = change.old_threats;
        }
    }

    /// Gives the turn to the other player. A second pass takes the first back.
    pub(crate) fn pass(&mut self) {
        (self.mover, self.key) = (self.mover.other(), !self.key);
    }

    #[inline]
    fn flip(&mut self, spot: Spot, mark: Mark) {
        for direction in 0..4 {
            let (line, at) = spot.track(direction);
            self.lines[direction][line][mark.index()] ^= 1 << at;
        }
    }

    /// Adds the cells along one line whose patterns change to the first `count` of the news, and counts
    /// on. It writes every cell down, because a processor can't guess which to skip.
    #[inline(always)]
    fn reread_around<const DIRECTION: usize>(&mut self, spot: Spot, mut count: u8) -> u8 {
        let (line, at) = spot.track(DIRECTION);
        let (line, reader) = (self.lines[DIRECTION][line], self.reader);
        let [x, o] = reader.view(line, at);
        for bit in bits(!(x | o) & ((2 << (2 * reader.reach)) - 1)) {
            let steps = bit - reader.reach as i32;
            let near = spot.step(DIRECTION, steps);
            let both = reader.read(reader.view(line, at.wrapping_add_signed(steps)));
            let old = u32::from_le_bytes(self.cell(near));
            let new = old & !(0xff << (8 * DIRECTION)) | u32::from(both) << (8 * DIRECTION);
            self.news[usize::from(count)] = (near, new.to_le_bytes());
            count += u8::from(new != old);
        }
        count
    }

    #[inline(always)]
    fn set(&mut self, spot: Spot, new: Patterns) {
        let index = spot.index();
        let old = std::mem::replace(&mut self.cells[index], new);
        let old_threats = [self.threats[0][index], self.threats[1][index]];
        self.changes.push(Change {
            old,
            new,
            spot,
            old_threats,
        });
        for (mark, old) in old_threats.into_iter().enumerate() {
            // One mark's four patterns, gathered into 16 bits in some order.
            let own = u32::from_le_bytes(new) >> (4 * mark) & 0x0f0f_0f0f;
            let threats = self.threats_of[mark][usize::from((own | own >> 12) as u16)];
            self.threats[mark][index] = threats;
            self.tallies[mark] = self.tallies[mark] + shape::tally(threats) - shape::tally(old);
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
