//! Exact answers to "can this player win within so many moves?"
//!
//! Every move that could matter is tried, so a no is as sure as a yes. That is what makes a win the
//! fastest one, and a puzzle's answer its only one. `moves` always counts the winner's alone.

use std::collections::HashMap;

use noughts_rules::Mark;

use crate::{
    board::{Board, Pattern, Spot, threat::*},
    budget::{Meter, Stopped},
};

/// How soon a move is tried, for each pattern that it makes and each that it stops. A defender's
/// own threats come early, because each uses up one of the attacker's moves.
const MAKING: [u32; 12] = [0, 2, 3, 6, 10, 12, 16, 70, 74, 110, 900, 20_000];
const STOPPING: [u32; 12] = [0, 1, 2, 4, 8, 10, 12, 30, 34, 32, 200, 4_000];

/// How a position ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Win(usize),
    /// Nobody wins in time.
    Open,
    Loss(usize),
}

pub(crate) struct MateSearch<'a> {
    pub(crate) board: Board,
    pub(crate) meter: Meter<'a>,
    /// Attack with fours and open threes only. It is far quicker, but a no is then only a guess.
    pub(crate) is_hasty: bool,
    /// For an attacker to move: the most moves known to be too few, and the fewest known to do.
    known: HashMap<u64, (usize, usize)>,
}

impl<'a> MateSearch<'a> {
    pub(crate) fn new(board: Board, meter: Meter<'a>) -> Self {
        Self {
            board,
            meter,
            is_hasty: false,
            known: HashMap::new(),
        }
    }

    pub(crate) fn forget(&mut self) {
        self.known.clear();
    }

    /// Whether the mover can win within `moves`.
    pub(crate) fn wins(&mut self, moves: usize) -> Result<bool, Stopped> {
        let (board, own) = (&self.board, self.board.mover());
        let moves = moves.min(board.free().div_ceil(2));
        if moves == 0 || board.count(own, FIVE) > 0 {
            return Ok(moves > 0);
        }
        match board.count(own.other(), FIVE) {
            0 if moves >= 2 && board.count(own, FORK) > 0 => return Ok(true),
            0 if moves >= 3 => {}
            1 if moves >= 2 => {}
            // Under renju, a four that is no sure fork may win too.
            0 if moves == 2 && board.is_renju() => {}
            0 | 1 if self.may_strand(own, moves) => {}
            _ => return Ok(false),
        }
        let key = board.key() ^ u64::from(self.is_hasty);
        let (too_few, enough) = self.known.get(&key).copied().unwrap_or((0, usize::MAX));
        if moves <= too_few || moves >= enough {
            return Ok(moves >= enough);
        }
        let (mut attacks, mut wins) = (self.attacks(moves), false);
        while !wins && let Some(spot) = take_best(&mut attacks) {
            wins = self.wins_by(spot, moves)?;
        }
        let bounds = if wins {
            (too_few, moves)
        } else {
            (moves, enough)
        };
        self.known.insert(key, bounds);
        Ok(wins)
    }

    /// Whether the mover wins within `moves`, of which `spot` is the first.
    pub(crate) fn wins_by(&mut self, spot: Spot, moves: usize) -> Result<bool, Stopped> {
        if self.board.makes(spot, self.board.mover(), FIVE) {
            return Ok(true);
        }
        self.after(spot, |mate_search| mate_search.loses(moves - 1))
    }

    /// Whether playing `spot` keeps the other player from winning within `moves`.
    pub(crate) fn holds_by(&mut self, spot: Spot, moves: usize) -> Result<bool, Stopped> {
        if self.board.makes(spot, self.board.mover(), FIVE) {
            return Ok(true);
        }
        Ok(!self.after(spot, |mate_search| mate_search.wins(moves))?)
    }

    /// Whether the other player wins within `moves`, whatever the mover does.
    pub(crate) fn loses(&mut self, moves: usize) -> Result<bool, Stopped> {
        let (board, own) = (&self.board, self.board.mover());
        if board.is_stranded() {
            return Ok(board.is_lost_by_stranding());
        } else if moves == 0 || board.free() == 0 || board.count(own, FIVE) > 0 {
            return Ok(false);
        }
        match board.count(own.other(), FIVE) {
            2.. => return Ok(true),
            1 if board.is_restricted() && board.choices(0, FIVE).is_empty() => return Ok(true),
            _ if moves == 1 && !self.may_strand(own.other(), moves) => return Ok(false),
            0 if moves == 2 && !board.is_threatened() && !board.is_renju() => return Ok(false),
            _ => {}
        }
        // A move that loses to a fork still holds out for one.
        let mut defences = if moves == 1 {
            self.promising(board.choices(FREE, 0))
        } else {
            self.replies(|_| true)
        };
        while let Some(spot) = take_best(&mut defences) {
            if !self.after(spot, |mate_search| mate_search.wins(moves))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The best move outside `except`, looking for a win by either player within `moves`: the
    /// fastest win, or else a move that doesn't lose, or else the longest defence.
    pub(crate) fn best(
        &mut self,
        except: &[Spot],
        moves: usize,
    ) -> Result<Option<(Spot, Count)>, Stopped> {
        match self.fastest(except, moves)? {
            None => self.longest(except, moves),
            win => Ok(win),
        }
    }

    /// The move outside `except` that wins soonest, if one does within `moves`.
    pub(crate) fn fastest(
        &mut self,
        except: &[Spot],
        moves: usize,
    ) -> Result<Option<(Spot, Count)>, Stopped> {
        let spots = self.in_order(except);
        for moves in 1..=moves {
            for &spot in &spots {
                if self.wins_by(spot, moves)? {
                    return Ok(Some((spot, Count::Win(moves))));
                }
            }
        }
        Ok(None)
    }

    /// The move outside `except` that holds out longest. None of them may win at once.
    pub(crate) fn longest(
        &mut self,
        except: &[Spot],
        moves: usize,
    ) -> Result<Option<(Spot, Count)>, Stopped> {
        let (mut best, mut longest) = (None, 0);
        for spot in self.in_order(except) {
            let mut needed = longest.max(1);
            while !self.after(spot, |mate_search| mate_search.wins(needed))? {
                if needed >= moves {
                    return Ok(Some((spot, Count::Open)));
                }
                needed += 1;
            }
            if needed > longest {
                (best, longest) = (Some((spot, Count::Loss(needed))), needed);
            }
        }
        Ok(best)
    }

    /// `first` and the best play after it, given how it ends. The board is left as it was.
    pub(crate) fn variation(&mut self, first: Spot, count: Count) -> Result<Vec<Spot>, Stopped> {
        if self.board.makes(first, self.board.mover(), FIVE) {
            return Ok(vec![first]);
        }
        self.after(first, |mate_search| {
            let next = match count {
                Count::Win(moves) => mate_search.longest(&[], moves - 1)?,
                Count::Loss(moves) => mate_search.best(&[], moves)?,
                Count::Open => mate_search.longest(&[], mate_search.board.free())?,
            };
            let mut variation = vec![first];
            if let Some((spot, count)) = next {
                variation.extend(mate_search.variation(spot, count)?);
            }
            Ok(variation)
        })
    }

    pub(crate) fn after<T>(
        &mut self,
        spot: Spot,
        ask: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.meter.count_node()?;
        self.board.play(spot);
        let answer = ask(self);
        self.board.undo();
        answer
    }

    /// The moves that could start a win within `moves`, where no fork is to be had at once.
    fn attacks(&self, moves: usize) -> Vec<(u32, Spot)> {
        let (board, own) = (&self.board, self.board.mover());
        // The least that the first move must make on some line. With three moves it prepares a
        // fork, but under renju it may only change what X is allowed.
        let least = match moves {
            4.. => Pattern::Dead,
            3 if board.is_renju() => Pattern::Dead,
            3 => Pattern::Three,
            _ if self.may_strand(own, moves) => Pattern::Dead,
            _ => Pattern::Four,
        };
        self.replies(|spot| {
            if self.is_hasty {
                board.makes(spot, own, FOUR | THREE | DOUBLE)
            } else {
                least == Pattern::Dead
                    || board.patterns(spot, own).iter().any(|&line| line >= least)
            }
        })
    }

    /// Whether `attacker` might win within `moves` by leaving X no allowed move.
    fn may_strand(&self, attacker: Mark, moves: usize) -> bool {
        attacker == Mark::O && self.board.may_be_stranded(moves)
    }

    /// The forced block, or else the moves that are `wanted` and don't lose to a fork at once.
    fn replies(&self, is_wanted: impl Fn(Spot) -> bool) -> Vec<(u32, Spot)> {
        let board = &self.board;
        if board.count(board.mover().other(), FIVE) > 0 {
            let block = board.any(0, FIVE).filter(|&block| board.allows(block));
            return Vec::from_iter(block.map(|block| (0, block)));
        }
        let mut spots = Vec::new();
        let add = |spot| {
            if is_wanted(spot) && board.allows(spot) {
                spots.push((self.promise(spot), spot));
            }
        };
        if board.is_threatened() {
            board.each_defence(add);
        } else {
            board.each(FREE, 0, add);
        }
        spots
    }

    /// The allowed moves outside `except`, most promising first.
    fn in_order(&self, except: &[Spot]) -> Vec<Spot> {
        let mut spots = self.board.choices(FREE, 0);
        spots.retain(|spot| !except.contains(spot));
        let mut spots = self.promising(spots);
        std::iter::from_fn(|| take_best(&mut spots)).collect()
    }

    fn promising(&self, spots: Vec<Spot>) -> Vec<(u32, Spot)> {
        let spots = spots.into_iter();
        spots.map(|spot| (self.promise(spot), spot)).collect()
    }

    fn promise(&self, spot: Spot) -> u32 {
        let sum = |mark: Mark, worth: [u32; 12]| {
            let patterns = self.board.patterns(spot, mark).into_iter();
            patterns.map(|pattern| worth[pattern as usize]).sum::<u32>()
        };
        sum(self.board.mover(), MAKING) + sum(self.board.mover().other(), STOPPING)
    }
}

/// Most nodes need only their first move, so this beats sorting.
fn take_best(spots: &mut Vec<(u32, Spot)>) -> Option<Spot> {
    let best = (0..spots.len()).max_by_key(|&index| spots[index].0)?;
    Some(spots.swap_remove(best).1)
}
