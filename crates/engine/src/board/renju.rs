//! Renju's forbidden moves on the search's board: a fast copy of [`noughts_rules::Foul`], which a
//! test holds it to.

use noughts_rules::Mark;

use super::{
    Board, Pattern, Spot, bits,
    renju_line::{Line, MIDDLE, Standing},
    threat::{FOUR, FREE, THREE},
};

impl Board {
    #[inline]
    pub(crate) fn is_renju(&self) -> bool {
        self.reader.is_renju
    }

    /// Whether the mover has forbidden moves to mind.
    #[inline]
    pub(crate) fn is_restricted(&self) -> bool {
        self.is_renju() && self.mover == Mark::X
    }

    /// Whether the mover may play the free `spot`.
    #[inline]
    pub(crate) fn allows(&self, spot: Spot) -> bool {
        !self.is_restricted() || !self.is_forbidden(spot)
    }

    /// Whether renju forbids X the free `spot`, whoever is to move.
    pub(crate) fn is_forbidden(&self, spot: Spot) -> bool {
        // Most cells end here: a foul is a four or has a three, going by its bits.
        if !self.makes(spot, Mark::X, FOUR | THREE) {
            return false;
        }
        match Standing::of(self.cell(spot)) {
            Standing::Allowed => false,
            Standing::Doubtful => self.open_threes(spot, &[]) >= 2,
            Standing::Forbidden => true,
        }
    }

    /// How many threes that count X would make at `spot`, if it had `extra` marks too. The move that
    /// makes a three an open four must be allowed, and must not make five.
    pub(crate) fn open_threes(&self, spot: Spot, extra: &[Spot]) -> usize {
        let played = [extra, &[spot]].concat();
        let makes_open_four = |next: Spot| {
            let codes = [0, 1, 2, 3].map(|direction| self.line(next, direction, &played).code());
            match Standing::of(codes) {
                _ if codes.contains(&(Pattern::Five as u8)) => false,
                Standing::Doubtful => self.open_threes(next, &played) < 2,
                standing => standing == Standing::Allowed,
            }
        };
        let counts = |&direction: &usize| {
            let mut cells = bits(self.line(spot, direction, extra).open_four_cells());
            cells.any(|bit| makes_open_four(spot.step(direction, bit - MIDDLE as i32)))
        };
        (0..4).filter(counts).count()
    }

    fn line(&self, spot: Spot, direction: usize, extra: &[Spot]) -> Line {
        let (track, at) = spot.track(direction);
        let mut marks = self.lines[direction][track];
        for (other_track, other_at) in extra.iter().map(|other| other.track(direction)) {
            marks[0] |= u64::from(other_track == track) << other_at;
        }
        Line::new(self.reader.view(marks, at))
    }

    fn free_spots(&self) -> impl Iterator<Item = Spot> {
        let spots = (0..self.height * Spot::STRIDE).map(|index| Spot(index as u16));
        spots.filter(|&spot| self.makes(spot, Mark::X, FREE))
    }

    /// Whether the game is over, because X is to move and every free cell is forbidden.
    pub(crate) fn is_stranded(&self) -> bool {
        self.is_restricted()
            && self.free > 0
            && self.free_spots().all(|spot| self.is_forbidden(spot))
    }

    /// Whether that has happened and O has won by it, as O does if it has room for five.
    pub(crate) fn is_lost_by_stranding(&self) -> bool {
        let has_room = |spot| self.patterns(spot, Mark::O) != [Pattern::Dead; 4];
        self.is_stranded() && self.free_spots().any(has_room)
    }

    /// Whether X might be stranded within so many `moves` of O's. A no is sure: a foul takes four
    /// marks near its cell, and more cells lack too many of those than can be filled in that time.
    pub(crate) fn may_be_stranded(&self, moves: usize) -> bool {
        let near = |spot, direction| {
            let line = self.line(spot, direction, &[]);
            (line.own & 0b011_1101_1110).count_ones() as usize
        };
        let is_safe =
            |&spot: &Spot| (0..4).map(|direction| near(spot, direction)).sum::<usize>() + moves < 4;
        self.is_renju() && self.free_spots().filter(is_safe).nth(2 * moves).is_none()
    }

    /// Whether any cell could ever be forbidden. That takes room for six in a line, or for five in two.
    pub(crate) fn has_room_for_fouls(&self) -> bool {
        self.free_spots().any(|spot| {
            let rooms = [0, 1, 2, 3].map(|direction| {
                let line = self.line(spot, direction, &[]);
                Line::span(line.own | line.free).1
            });
            rooms.iter().map(|room| room.saturating_sub(4)).sum::<u32>() >= 2
        })
    }

    /// Whether O's four at `spot` would have to be blocked on a cell that now looks forbidden.
    pub(crate) fn may_trap(&self, spot: Spot) -> bool {
        let mut may_trap = false;
        self.each_completion(spot, Mark::O, |block| {
            may_trap |= Standing::of(self.cell(block)) != Standing::Allowed;
        });
        may_trap
    }
}
