//! How a game gets its result: from its room, or by a ruling. A game has one result, so hearing it twice changes nothing.

use noughts_rules::Mark;

use super::{Event, Pairing, PlayerId, Refusal, Stage, Status};
use crate::room::{Grounds, Outcome, Report};

impl Event {
    /// The running games, each with the progress that its room must pass to be worth a report.
    pub fn awaited(&self, now: u64) -> impl Iterator<Item = (usize, i64)> {
        // Then it also matters which of them have begun.
        let wants_all = self.is_time_up(now);
        self.running().map(move |(game, pairing)| {
            (
                game,
                if wants_all {
                    -1
                } else {
                    pairing.is_swapped.into()
                },
            )
        })
    }

    /// Takes in the `reports` of its rooms, and does whatever has fallen due.
    pub fn catch_up(&mut self, reports: &[(usize, Report)], now: u64) {
        for &(game, report) in reports {
            self.hear(game, report, now);
        }
        self.move_on(now);
    }

    fn hear(&mut self, game: usize, report: Report, now: u64) {
        let Some(pairing) = self
            .pairings
            .get_mut(game)
            .filter(|pairing| pairing.is_running())
        else {
            return;
        };
        pairing.is_swapped = report.is_swapped;
        match report.outcome {
            Some(outcome) => self.conclude(
                game,
                outcome,
                report.is_no_show.then_some(Grounds::NoShow),
                now,
            ),
            None if !report.has_begun && self.is_time_up(now) => {
                self.rule(game, Outcome::Void, Grounds::Unfinished, now);
            }
            None => {}
        }
    }

    pub(super) fn decide(
        &mut self,
        game: usize,
        outcome: Outcome,
        now: u64,
    ) -> Result<(), Refusal> {
        let pairing = self.pairings.get(game).filter(|pairing| !pairing.is_bye());
        if pairing.ok_or(Refusal::NoGame)?.result != Some(outcome) {
            self.rule(game, outcome, Grounds::Organiser, now);
        }
        Ok(())
    }

    pub(super) fn rule(&mut self, game: usize, outcome: Outcome, grounds: Grounds, now: u64) {
        self.conclude(game, outcome, Some(grounds), now);
    }

    fn conclude(&mut self, game: usize, outcome: Outcome, grounds: Option<Grounds>, now: u64) {
        let pairing = &mut self.pairings[game];
        let is_correction = pairing.result.is_some();
        (pairing.result, pairing.grounds) = (Some(outcome), grounds);
        let pairing = *pairing;
        if is_correction {
            return;
        }
        for (mark, id) in Mark::BOTH
            .into_iter()
            .zip(pairing.players().into_iter().flatten())
        {
            let player = &mut self.players[id.index()];
            player.free_since = now;
            let has_missed_it = grounds == Some(Grounds::NoShow) && outcome.winner() != Some(mark);
            // So that they don't keep one opponent after another waiting.
            if has_missed_it && player.status == Status::Active {
                player.status = Status::Absent;
            }
        }
        let goes_on = self.stage() == Stage::Running && !self.is_time_up(now);
        if goes_on && self.settings().games == 2 && !pairing.is_second {
            self.pairings.extend(self.second_game(pairing));
        }
    }

    /// Whoever missed the `first`, or has been removed, loses this one too without a wait.
    fn second_game(&self, first: Pairing) -> Option<Pairing> {
        let (opener, other) = (first.other?, first.opener);
        let has_gone = |id: PlayerId| self.players[id.index()].status == Status::Removed;
        let is_settled =
            first.grounds == Some(Grounds::NoShow) || has_gone(opener) || has_gone(other);
        let same_result = first.result.map(|outcome| {
            if first.is_swapped {
                outcome
            } else {
                outcome.swapped()
            }
        });
        Some(Pairing {
            opener,
            other: Some(other),
            is_second: true,
            is_swapped: false,
            result: same_result.filter(|_| is_settled),
            grounds: first.grounds.filter(|_| is_settled),
            ..first
        })
    }
}
