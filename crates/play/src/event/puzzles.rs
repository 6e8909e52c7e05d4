//! An event in which everyone solves the same set. Each pupil's work is a local game that only the
//! server holds, so no result is ever taken on a browser's word.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Event, Format, PlayerId, Refusal, Stage, Status};
use crate::{local::Local, practice::Outcome};

/// Databases hold its serde form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// How often it has changed. Two moves from the same position can't both count.
    step: u64,
    state: String,
    /// The digits of its outcomes, which the state has too.
    outcomes: String,
}

/// The puzzle that the most pupils didn't solve at their first try.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hardest {
    /// From 1.
    pub puzzle: usize,
    pub tried: usize,
    pub first_try: usize,
}

impl Work {
    /// What follows this, where `local` has come of it. `None` if nothing has changed.
    pub fn followed_by(&self, local: &Local) -> Option<Self> {
        let state = Some(local.state(0)).filter(|state| *state != self.state)?;
        Some(Self {
            step: self.step + 1,
            state,
            outcomes: Outcome::digits(local.practice()?.outcomes()),
        })
    }

    /// A first try is two halves of a point, and a later one is one.
    pub(super) fn halves(&self) -> u32 {
        let worth = |outcome| match outcome {
            Outcome::FirstTry => 2,
            Outcome::Later => 1,
            Outcome::Missed | Outcome::NotYet => 0,
        };
        self.outcomes(self.outcomes.len())
            .into_iter()
            .map(worth)
            .sum()
    }

    fn outcomes(&self, count: usize) -> Vec<Outcome> {
        Outcome::from_digits(&self.outcomes, count)
    }
}

impl Event {
    pub fn is_puzzles(&self) -> bool {
        self.settings().format == Format::Puzzles
    }

    /// The work of the pupil with this `key`, as it is kept and as a game to go on with.
    pub fn work_of(&self, key: &str) -> Result<(Work, Local), Refusal> {
        let work = &self.players[self.pupil_with(key)?.index()].work;
        let resumed = Local::from_state(&work.state)
            .ok()
            .filter(|local| local.practice().is_some());
        Ok((
            work.clone(),
            resumed.unwrap_or_else(|| Local::for_class(self.settings().chosen_set())),
        ))
    }

    fn pupil_with(&self, key: &str) -> Result<PlayerId, Refusal> {
        self.check_stage(Stage::Running)?;
        let is_pupil =
            |id: &PlayerId| self.is_puzzles() && self.players[id.index()].status != Status::Removed;
        self.player_with(key)
            .filter(is_pupil)
            .ok_or(Refusal::NoPlayer)
    }

    pub(super) fn take_work(&mut self, key: &str, work: Work) -> Result<(), Refusal> {
        let id = self.pupil_with(key)?;
        let own = &mut self.players[id.index()].work;
        if work.step != own.step + 1 {
            return Err(Refusal::Overtaken);
        }
        *own = work;
        Ok(())
    }

    /// Each pupil, as they joined, with the outcome of each puzzle. It is empty in any other format.
    pub fn grid(&self) -> Vec<(PlayerId, Vec<Outcome>)> {
        let Some(set) = self.settings().puzzles() else {
            return Vec::new();
        };
        let row = |id: PlayerId| (id, self.players[id.index()].work.outcomes(set.tasks.len()));
        self.members().into_iter().map(row).collect()
    }

    /// Among equals it is the one that the fewest solved at once, and then the first.
    pub fn hardest(&self) -> Option<Hardest> {
        let grid = self.grid();
        let tally = |place: usize| {
            let count = |wanted| grid.iter().filter(|(_, row)| row[place] == wanted).count();
            let [missed, later, first_try] =
                [Outcome::Missed, Outcome::Later, Outcome::FirstTry].map(count);
            let hardest = Hardest {
                puzzle: place + 1,
                tried: missed + later + first_try,
                first_try,
            };
            ((missed + later, Reverse(first_try)), hardest)
        };
        let tallies = (0..grid.first()?.1.len()).rev().map(tally);
        let ((failures, _), hardest) = tallies.max_by_key(|&(trouble, _)| trouble)?;
        (failures > 0).then_some(hardest)
    }
}
