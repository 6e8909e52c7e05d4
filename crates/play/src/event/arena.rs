//! Pairing an arena, where whoever is free plays again until the time is up.

use super::{
    Event, Format, PlayerId, Stage,
    matching::{Draw, Past, cheapest, draw, marks},
};

/// Free players are gathered for this long, so that there is a choice of opponents.
pub(super) const INTERVAL: u64 = 2000;
/// Two who have just played each other wait this long for anyone else to finish.
const BEFORE_REMATCH: u64 = 4000;
/// When the time is up, the games that are under way get this much longer.
const GRACE: u64 = 60_000;

fn is_rematch(a: &Past, b: &Past) -> u32 {
    u32::from(a.last_opponent == Some(b.id)) + u32::from(b.last_opponent == Some(a.id))
}

impl Event {
    /// When an arena that is running stops pairing.
    pub fn ends(&self) -> Option<u64> {
        let is_timed = self.settings().format == Format::Arena && self.stage() == Stage::Running;
        is_timed.then(|| self.head.started + (self.settings().minutes * 60_000.0) as u64)
    }

    pub fn is_time_up(&self, now: u64) -> bool {
        self.ends().is_some_and(|end| end <= now)
    }

    /// When it stops the games that are left.
    pub fn end_of_grace(&self) -> Option<u64> {
        Some(self.ends()? + GRACE)
    }

    pub(super) fn is_grace_over(&self, now: u64) -> bool {
        self.end_of_grace().is_some_and(|end| end <= now)
    }

    /// Those who want a game and have none.
    pub(super) fn free(&self) -> Vec<PlayerId> {
        let mut busy = Vec::from_iter(
            self.running()
                .filter_map(|(_, pairing)| pairing.players())
                .flatten(),
        );
        busy.sort_unstable();
        let mut free = self.active();
        free.retain(|id| busy.binary_search(id).is_err());
        free
    }

    /// In the order of their weight: a last opponent again, sitting out twice in a row, sitting out
    /// with fewer games than others, unequal scores, and old opponents and uneven marks.
    pub(super) fn arena_round(&self, now: u64) -> Draw {
        let field = self.field(&self.free());
        let free_since = |past: &Past| self.players[past.id.index()].free_since;
        let most_games = field.iter().map(|past| past.games).max().unwrap_or(0);
        let cost = |a: usize, b: usize| {
            let own = &field[a];
            let Some(other) = field.get(b) else {
                let was_passed_over = self.round() > 0 && free_since(own) <= self.head.paired;
                return [0, 0, was_passed_over.into(), most_games - own.games, 0, 0];
            };
            let [breaches, unevenness] = marks(own, other).1;
            let preference = 16 * (own.meetings_with(other) + breaches) + unevenness;
            [
                0,
                is_rematch(own, other),
                0,
                0,
                own.distance_to(other),
                preference,
            ]
        };
        let mut pairs = cheapest(field.len().next_multiple_of(2), cost);
        let may_come = self.running().next().is_some();
        pairs.retain(|&(a, b)| {
            field.get(b).is_some_and(|other| {
                let has_waited =
                    free_since(&field[a]).min(free_since(other)) + BEFORE_REMATCH <= now;
                is_rematch(&field[a], other) == 0 || has_waited || !may_come
            })
        });
        draw(&field, &pairs)
    }
}
