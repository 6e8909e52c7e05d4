//! An event's course: its start, each round and its end.

use super::{Event, Format, Pairing, PlayerId, Refusal, Stage, arena, matching::Draw};
use crate::room::{Grounds, Outcome};

/// Between a round's last result and a round that starts by itself: time to read the standings.
const INTERVAL: u64 = 10_000;

impl Event {
    /// The event ends when it has this many pairings, which only a large arena of programs can reach.
    pub const MOST_PAIRINGS: usize = 150_000;

    /// How many rounds there will be, as far as that is known. An arena has no such number.
    pub fn rounds(&self) -> Option<u32> {
        let starters = match self.stage() {
            Stage::Waiting => self.active().len(),
            Stage::Running | Stage::Finished => self.head.starters.len(),
        };
        match self.settings().format {
            Format::Swiss => self
                .settings()
                .rounds
                .or(Some(starters.max(2).next_power_of_two().ilog2())),
            Format::RoundRobin => Some(self.round_robin_length(starters)),
            Format::Arena | Format::Puzzles => None,
        }
    }

    /// Whether [`Event::catch_up`] would change anything with no reports.
    pub fn has_work(&self, now: u64) -> bool {
        self.due().is_some_and(|due| due <= now) || self.is_time_up(now)
    }

    pub(super) fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.check_stage(Stage::Waiting)?;
        let starters = self.active();
        if starters.len() < 2 && !self.is_puzzles() {
            return Err(Refusal::TooFewPlayers);
        }
        (self.head.stage, self.head.starters, self.head.started) = (Stage::Running, starters, now);
        self.pair(now);
        Ok(())
    }

    pub(super) fn next(&mut self, now: u64) -> Result<(), Refusal> {
        self.check_stage(Stage::Running)?;
        match self.running().count() {
            games @ 1.. => return Err(Refusal::GameRunning(games)),
            _ if self.rounds().is_none() => return Err(Refusal::NoRounds),
            _ if !self.can_pair() => return Err(Refusal::TooFewPlayers),
            _ => self.pair(now),
        }
        Ok(())
    }

    /// Games that are still running don't count.
    pub(super) fn finish(&mut self, now: u64) {
        (self.head.stage, self.head.due) = (Stage::Finished, None);
        for game in Vec::from_iter(self.running().map(|(game, _)| game)) {
            self.rule(game, Outcome::Void, Grounds::Unfinished, now);
        }
    }

    /// Ends the event, pairs a round or sets the time for one, whichever is called for.
    pub(super) fn move_on(&mut self, now: u64) {
        if self.stage() != Stage::Running {
            return;
        }
        if self.is_over(now) {
            return self.finish(now);
        }
        if self.due().is_some_and(|due| due <= now) && self.pause_before_round(now).is_some() {
            self.pair(now);
        }
        let pause = self.pause_before_round(now);
        self.head.due = pause.map(|pause| self.due().unwrap_or(now + pause));
    }

    fn is_over(&self, now: u64) -> bool {
        let is_quiet = self.running().next().is_none();
        let has_played_all = match self.settings().format {
            Format::Swiss => is_quiet && Some(self.round()) >= self.rounds(),
            Format::RoundRobin => is_quiet && self.is_round_robin_over(),
            Format::Arena => self.is_time_up(now) && (is_quiet || self.is_grace_over(now)),
            Format::Puzzles => false,
        };
        has_played_all || self.pairings.len() >= Self::MOST_PAIRINGS
    }

    /// How long from now a round would start by itself, unless none is going to.
    fn pause_before_round(&self, now: u64) -> Option<u64> {
        if self.settings().format == Format::Arena {
            return (self.can_pair() && !self.is_time_up(now)).then_some(arena::INTERVAL);
        }
        let is_ready = self.settings().is_automatic && self.running().next().is_none();
        (is_ready && self.can_pair()).then_some(INTERVAL)
    }

    /// Whether there are two players to pair.
    pub fn can_pair(&self) -> bool {
        match self.settings().format {
            Format::Swiss => self.active().len() >= 2,
            Format::RoundRobin => self.most_games_left(&self.active()) > 0,
            Format::Arena => self.free().len() >= 2,
            Format::Puzzles => false,
        }
    }

    fn pair(&mut self, now: u64) {
        let format = self.settings().format;
        let Draw { games, byes } = match format {
            Format::Swiss => self.swiss_round(),
            Format::RoundRobin => self.round_robin_round(),
            Format::Arena => self.arena_round(now),
            Format::Puzzles => return self.head.round = 1,
        };
        self.head.due = None;
        if games.is_empty() {
            return;
        }
        let opening = self.round() as usize % self.head.openings.len().max(1);
        (self.head.round, self.head.paired) = (self.round() + 1, now);
        let pairing = |opener: PlayerId, other: Option<PlayerId>| Pairing {
            round: self.head.round,
            opener,
            other,
            is_second: false,
            is_swapped: false,
            result: (other.is_none() && format == Format::Swiss).then_some(Outcome::X),
            grounds: None,
            opening,
        };
        self.pairings
            .extend(games.into_iter().map(|[x, o]| pairing(x, Some(o))));
        self.pairings
            .extend(byes.into_iter().map(|id| pairing(id, None)));
    }
}
