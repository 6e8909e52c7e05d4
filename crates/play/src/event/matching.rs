//! What every format pairs by: the players' past, and the cheapest way to pair them all.
//!
//! A format puts a cost on each possible pair. Edmonds's blossom algorithm for a maximum-weight
//! matching, from the `integer-blossom` crate, then finds the pairs that cost least together.

use integer_blossom::min_weight_perfect_matching;
use noughts_rules::Mark;

use super::{Event, PlayerId};

/// Who plays whom in one round, X first, and who sits out.
#[derive(Default)]
pub(super) struct Draw {
    pub(super) games: Vec<[PlayerId; 2]>,
    pub(super) byes: Vec<PlayerId>,
}

/// Counts of faults, the gravest first. Any amount of one is better than the least of the one before.
pub(super) type Cost = [u32; 6];

/// Each count is cut to this, so that its sum over a round stays within its share of the bits.
const LARGEST_COUNT: u32 = (1 << 12) - 1;
const BITS: u32 = 20;
const _: () = assert!((LARGEST_COUNT as usize) * Event::MOST_PLAYERS.div_ceil(2) < 1 << BITS);

/// The cheapest pairs of `0..count`, which is even. Each has the lower number first.
pub(super) fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Cost) -> Vec<(usize, usize)> {
    let mut costs = vec![0_i128; count * count];
    for a in 0..count {
        for b in a + 1..count {
            let faults = cost(a, b).map(|faults| i128::from(faults.min(LARGEST_COUNT)));
            costs[a * count + b] = faults
                .into_iter()
                .fold(0, |sum, faults| (sum << BITS) + faults);
        }
    }
    let mates = min_weight_perfect_matching(&costs, count);
    mates
        .into_iter()
        .enumerate()
        .filter(|(a, b)| a < b)
        .collect()
}

/// What one player has done so far.
pub(super) struct Past {
    pub(super) id: PlayerId,
    pub(super) halves: u32,
    pub(super) games: u32,
    pub(super) byes: u32,
    pub(super) last_opponent: Option<PlayerId>,
    /// How often they have been paired with each player, by that player's index.
    meetings: Vec<u16>,
    /// How many more games they have begun as X than as O, and their last two marks, the latest first.
    balance: i32,
    marks: [Option<Mark>; 2],
}

impl Past {
    pub(super) fn meetings_with(&self, other: &Self) -> u32 {
        self.meetings[other.id.index()].into()
    }

    /// The square of the gap between their scores, so that two small gaps beat one large one.
    pub(super) fn distance_to(&self, other: &Self) -> u32 {
        self.halves.abs_diff(other.halves).saturating_pow(2)
    }

    /// Whether `mark` would be their third in a row or put it three ahead, and how uneven it leaves them.
    fn cost_of(&self, mark: Mark) -> [u32; 2] {
        let lead = if mark == Mark::X {
            self.balance + 1
        } else {
            1 - self.balance
        };
        let breaches = u32::from(self.marks == [Some(mark); 2]) + u32::from(lead >= 3);
        [
            breaches,
            lead.unsigned_abs().pow(2) + u32::from(self.marks[0] == Some(mark)),
        ]
    }
}

/// The better way to give two players their marks, X first, and what it costs as in [`Past::cost_of`].
pub(super) fn marks(a: &Past, b: &Past) -> ([PlayerId; 2], [u32; 2]) {
    let way = |x: &Past, o: &Past| {
        let (own, other) = (x.cost_of(Mark::X), o.cost_of(Mark::O));
        ([x.id, o.id], [own[0] + other[0], own[1] + other[1]])
    };
    std::cmp::min_by_key(way(a, b), way(b, a), |&(_, cost)| cost)
}

/// The draw for these `pairs` of a `field`. The number after its last player stands for a bye.
pub(super) fn draw(field: &[Past], pairs: &[(usize, usize)]) -> Draw {
    let mut draw = Draw::default();
    for &(a, b) in pairs {
        match field.get(b) {
            Some(other) => draw.games.push(marks(&field[a], other).0),
            None => draw.byes.push(field[a].id),
        }
    }
    draw
}

impl Event {
    /// The past of each of these players, the best placed first.
    pub(super) fn field(&self, ids: &[PlayerId]) -> Vec<Past> {
        let standings = self.standings();
        let mut pasts = Vec::from_iter(self.players().map(|_| None));
        for &id in ids {
            pasts[id.index()] = Some(Past {
                id,
                halves: standings.of(id).map_or(0, |standing| standing.halves),
                games: 0,
                byes: 0,
                last_opponent: None,
                meetings: vec![0; self.players.len()],
                balance: 0,
                marks: [None; 2],
            });
        }
        for pairing in &self.pairings {
            let sides = [
                (Mark::X, Some(pairing.opener), pairing.other),
                (Mark::O, pairing.other, Some(pairing.opener)),
            ];
            for (mark, own, opponent) in sides {
                if let Some(past) = own.and_then(|own| pasts[own.index()].as_mut()) {
                    past.note(mark, opponent, pairing.is_second);
                }
            }
        }
        standings
            .in_order()
            .filter_map(|standing| pasts[standing.id.index()].take())
            .collect()
    }
}

impl Past {
    fn note(&mut self, mark: Mark, opponent: Option<PlayerId>, is_second: bool) {
        let Some(opponent) = opponent else {
            self.byes += 1;
            return;
        };
        let meetings = &mut self.meetings[opponent.index()];
        *meetings = meetings.saturating_add((!is_second).into());
        (self.games, self.last_opponent) = (self.games + 1, Some(opponent));
        self.balance += if mark == Mark::X { 1 } else { -1 };
        self.marks = [Some(mark), self.marks[0]];
    }
}
