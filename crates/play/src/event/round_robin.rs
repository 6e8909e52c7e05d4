//! Pairing a round robin. Those who start follow a Berger table. Latecomers, and games that a pause
//! has put off, fill its gaps and then extra rounds.

use super::{
    Event, PlayerId, Stage,
    matching::{Draw, cheapest, marks},
};

/// The rounds in a table for this many players.
fn table_length(players: usize) -> usize {
    players.max(2).next_multiple_of(2) - 1
}

/// The round in which the table's places `a < b` meet, from 0, and whether `a` has X.
fn in_table(a: usize, b: usize, players: usize) -> (usize, bool) {
    let length = table_length(players);
    if b == length {
        (2 * a % length, 2 * a < length)
    } else {
        ((a + b) % length, (a + b) % 2 == 1)
    }
}

impl Event {
    pub(super) fn round_robin_round(&self) -> Draw {
        let mut field = self.field(&self.active());
        field.sort_by_key(|past| past.id);
        let starters = &self.head.starters;
        let places = Vec::from_iter(
            field
                .iter()
                .map(|past| starters.binary_search(&past.id).ok()),
        );
        let entry =
            |a: usize, b: usize| Some(in_table(places[a]?, (*places.get(b)?)?, starters.len()));
        let is_new = |a: usize, b: usize| {
            field
                .get(b)
                .is_some_and(|other| field[a].meetings_with(other) == 0)
        };
        let left = Vec::from_iter(
            (0..field.len())
                .map(|a| (0..field.len()).filter(|&b| a != b && is_new(a, b)).count() as u32),
        );
        // A pair that can't play stands for two byes, which should go to those with the fewest games left.
        let cost = |a: usize, b: usize| {
            let is_due = is_new(a, b)
                && entry(a, b).is_some_and(|(round, _)| round == self.round() as usize);
            let idle = if is_new(a, b) {
                0
            } else {
                left[a] + left.get(b).unwrap_or(&0)
            };
            [0, 0, 0, (!is_due).into(), (!is_new(a, b)).into(), idle]
        };
        let mut draw = Draw::default();
        for (a, b) in cheapest(field.len().next_multiple_of(2), cost) {
            match entry(a, b) {
                _ if !is_new(a, b) => draw.byes.extend(
                    [a, b]
                        .iter()
                        .filter_map(|&index| Some(field.get(index)?.id)),
                ),
                Some((_, true)) => draw.games.push([field[a].id, field[b].id]),
                Some((_, false)) => draw.games.push([field[b].id, field[a].id]),
                None => draw.games.push(marks(&field[a], &field[b]).0),
            }
        }
        draw
    }

    /// The most of these players that any one of them has yet to meet.
    pub(super) fn most_games_left(&self, ids: &[PlayerId]) -> usize {
        let mut met = Vec::from_iter(
            self.players()
                .map(|(id, _)| ids.binary_search(&id).ok().map(|_| 0)),
        );
        for pairing in self.pairings.iter().filter(|pairing| !pairing.is_second) {
            let pair = pairing.players().map(|pair| pair.map(PlayerId::index));
            if let Some([x, o]) = pair
                && let (Some(x_met), Some(o_met)) = (met[x], met[o])
            {
                (met[x], met[o]) = (Some(x_met + 1), Some(o_met + 1));
            }
        }
        met.into_iter()
            .flatten()
            .map(|met: usize| ids.len() - 1 - met)
            .max()
            .unwrap_or(0)
    }

    /// While the table lasts, it waits for those who have paused. After that it doesn't.
    pub(super) fn is_round_robin_over(&self) -> bool {
        let is_table_over = self.round() as usize >= table_length(self.head.starters.len());
        let awaited = if is_table_over {
            self.active()
        } else {
            self.members()
        };
        self.most_games_left(&awaited) == 0
    }

    pub(super) fn round_robin_length(&self, starters: usize) -> u32 {
        let planned = table_length(starters) as u32;
        match self.stage() {
            Stage::Waiting => planned,
            Stage::Running => {
                planned.max(self.round() + self.most_games_left(&self.active()) as u32)
            }
            Stage::Finished => self.round(),
        }
    }
}
