//! Pairing a Swiss round.

use std::collections::VecDeque;

use super::{
    Event,
    matching::{Cost, Draw, Past, cheapest, draw, marks},
};

/// In a larger field, a Swiss of any sensible length can't run out of new pairs.
const SMALL_FIELD: usize = 16;
/// How many other pairings are tried when the best would force a repeat later, and how many steps each check may take.
const ALTERNATIVES: usize = 200;
const STEPS: u32 = 5000;

type Pairs = Vec<(usize, usize)>;

/// In the order of their weight: a second bye, a second meeting, marks badly out of balance, a bye for
/// any but the lowest, unequal scores, and the small preferences.
fn cost(field: &[Past], a: usize, b: usize) -> Cost {
    let own = &field[a];
    let Some(other) = field.get(b) else {
        // Among equals, someone who has come late gets to play.
        let most_games = field.iter().map(|past| past.games).max().unwrap_or(0);
        let preference = 16 * (most_games - own.games);
        return [own.byes, 0, 0, own.halves, 0, preference];
    };
    let [breaches, unevenness] = marks(own, other).1;
    [
        0,
        own.meetings_with(other),
        breaches,
        0,
        own.distance_to(other),
        unevenness,
    ]
}

impl Event {
    pub(super) fn swiss_round(&self) -> Draw {
        let field = self.field(&self.active());
        let count = field.len().next_multiple_of(2);
        let best = cheapest(count, |a, b| cost(&field, a, b));
        let later = self.rounds().unwrap_or(0).saturating_sub(self.round() + 1);
        let safer = (count <= SMALL_FIELD).then(|| without_dead_end(&field, best.clone(), later));
        draw(&field, &safer.flatten().unwrap_or(best))
    }
}

/// A cheap pairing that leaves `later` more rounds without a repeat, starting the search from the `best`.
///
/// Three rounds can split six players into two threes who have only each other left to play.
fn without_dead_end(field: &[Past], best: Pairs, later: u32) -> Option<Pairs> {
    let count = field.len().next_multiple_of(2);
    let is_new = |a: usize, b: usize| cost(field, a.min(b), a.max(b))[..2] == [0, 0];
    let unmet = |a| {
        (0..count)
            .filter(|&b| a != b && is_new(a, b))
            .fold(0_u32, |set, b| set | 1 << b)
    };
    let unmet = Vec::from_iter((0..count).map(unmet));
    // More rounds than that have repeats whatever is done.
    let later = later.min(
        unmet
            .iter()
            .map(|set| set.count_ones())
            .min()?
            .checked_sub(1)?,
    );
    let total = |pairs: &Pairs| {
        let costs = pairs.iter().map(|&(a, b)| cost(field, a, b));
        costs.fold(Cost::default(), |sum, one| {
            std::array::from_fn(|tier| sum[tier] + one[tier])
        })
    };
    let mut waiting = VecDeque::from([(best, Pairs::new())]);
    for _ in 0..ALTERNATIVES {
        let (pairs, barred) = waiting.pop_front()?;
        if !pairs.iter().all(|&(a, b)| is_new(a, b)) {
            return None;
        }
        let mut rest = unmet.clone();
        pairs.iter().for_each(|&(a, b)| toggle(&mut rest, a, b));
        if can_go_on(&mut rest, 0, later, &mut { STEPS }) {
            return Some(pairs);
        }
        for &pair in &pairs {
            let barred = [&barred[..], &[pair]].concat();
            let other = cheapest(count, |a, b| {
                if barred.contains(&(a, b)) {
                    [u32::MAX; 6]
                } else {
                    cost(field, a, b)
                }
            });
            let is_fresh = other.iter().all(|pair| !barred.contains(pair))
                && waiting.iter().all(|(known, _)| *known != other);
            if is_fresh {
                let place = waiting.partition_point(|(known, _)| total(known) <= total(&other));
                waiting.insert(place, (other, barred));
            }
        }
    }
    None
}

fn toggle(unmet: &mut [u32], a: usize, b: usize) {
    unmet[a] ^= 1 << b;
    unmet[b] ^= 1 << a;
}

/// Whether the set of players who are `free` in one round, and then everyone in `rounds` more, can be
/// paired with players from their `unmet` sets. If that takes too many `steps` to tell, it is assumed.
fn can_go_on(unmet: &mut [u32], free: u32, rounds: u32, steps: &mut u32) -> bool {
    if free == 0 {
        return rounds == 0 || can_go_on(unmet, (1 << unmet.len()) - 1, rounds - 1, steps);
    }
    let a = free.trailing_zeros() as usize;
    (0..unmet.len()).any(|b| {
        if unmet[a] & free & 1 << b == 0 {
            return false;
        }
        *steps = steps.saturating_sub(1);
        toggle(unmet, a, b);
        let works = *steps == 0 || can_go_on(unmet, free ^ 1 << a ^ 1 << b, rounds, steps);
        toggle(unmet, a, b);
        works
    })
}
