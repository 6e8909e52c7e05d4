//! Who is in an event: joining, pausing, leaving, and moving to another device.

use std::collections::HashSet;

use noughts_rules::{Mark, typed};
use serde::{Deserialize, Serialize};

use super::{Event, Pairing, Refusal, Stage, Work};
use crate::{
    Name,
    room::{Grounds, Outcome},
};

/// Players are numbered from 1, as they join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

impl PlayerId {
    pub(super) fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    Paused,
    /// Paused, for having missed a game.
    Absent,
    Removed,
}

/// Databases hold its serde form, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub status: Status,
    pub(super) key: String,
    /// When they joined, came back or last finished a game.
    pub(super) free_since: u64,
    /// The hash of a code that moves their place to another device, and when that lapses.
    pass: Option<(String, u64)>,
    /// In an event of puzzles.
    #[serde(default)]
    pub(super) work: Work,
}

impl Event {
    pub const MOST_PLAYERS: usize = 500;
    /// With those who have been removed.
    const MOST_ENTRIES: usize = 2 * Self::MOST_PLAYERS;
    pub const PASS_MINUTES: u64 = 15;

    /// Everyone who has ever joined.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        (1..).map(PlayerId).zip(&self.players)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id.index())
    }

    /// Whose key this is, even if they have been removed.
    pub fn player_with(&self, key: &str) -> Option<PlayerId> {
        self.players()
            .find_map(|(id, player)| (player.key == key).then_some(id))
    }

    /// Those who want to be paired.
    pub fn active(&self) -> Vec<PlayerId> {
        self.those_who(|status| status == Status::Active)
    }

    /// Those who haven't been removed.
    pub(super) fn members(&self) -> Vec<PlayerId> {
        self.those_who(|status| status != Status::Removed)
    }

    fn those_who(&self, fits: impl Fn(Status) -> bool) -> Vec<PlayerId> {
        let fitting = self.players().filter(|(_, player)| fits(player.status));
        fitting.map(|(id, _)| id).collect()
    }

    fn member_mut(&mut self, id: PlayerId) -> Result<&mut Player, Refusal> {
        let player = self.players.get_mut(id.index());
        player
            .filter(|player| player.status != Status::Removed)
            .ok_or(Refusal::NoPlayer)
    }

    pub(super) fn join(&mut self, key: &str, name: &Name, now: u64) -> Result<(), Refusal> {
        if let Some(id) = self.player_with(key) {
            return self.member_mut(id).map(drop);
        }
        if self.stage() == Stage::Finished {
            return Err(Refusal::EventOver);
        } else if !self.head.is_entry_open {
            return Err(Refusal::EntryClosed);
        } else if self.members().len() >= Self::MOST_PLAYERS
            || self.players.len() >= Self::MOST_ENTRIES
        {
            return Err(Refusal::EventFull);
        }
        self.players.push(Player {
            name: self.distinct(name, None),
            status: Status::Active,
            key: key.to_owned(),
            free_since: now,
            pass: None,
            work: Work::default(),
        });
        Ok(())
    }

    /// `name`, with a number if anyone but its `owner` has one that reads the same.
    fn distinct(&self, name: &Name, owner: Option<PlayerId>) -> Name {
        let reading = |name: &Name| typed::fold(name.as_str()).to_lowercase();
        let others = self
            .players()
            .filter(|&(id, player)| Some(id) != owner && player.status != Status::Removed);
        let taken = HashSet::<_>::from_iter(others.map(|(_, player)| reading(&player.name)));
        let (mut distinct, mut number) = (name.clone(), 1);
        while taken.contains(&reading(&distinct)) {
            number += 1;
            distinct = name.numbered(number);
        }
        distinct
    }

    pub(super) fn rename(&mut self, id: PlayerId, name: &Name) -> Result<(), Refusal> {
        self.member_mut(id)?.name = self.distinct(name, Some(id));
        Ok(())
    }

    /// A game that they are in goes on.
    pub(super) fn set_status(
        &mut self,
        id: PlayerId,
        status: Status,
        now: u64,
    ) -> Result<(), Refusal> {
        let player = self.member_mut(id)?;
        if player.status != status {
            (player.status, player.free_since) = (status, now);
        }
        Ok(())
    }

    /// Their results stand, and they lose a game that they are in.
    pub(super) fn remove(&mut self, id: PlayerId, now: u64) -> Result<(), Refusal> {
        self.set_status(id, Status::Removed, now)?;
        let mark_in = |(game, pairing): (usize, &Pairing)| Some((game, pairing.mark_of(id)?));
        let running: Option<(usize, Mark)> = self.running().find_map(mark_in);
        if let Some((game, mark)) = running {
            self.rule(game, Outcome::won_by(mark.other()), Grounds::Organiser, now);
        }
        Ok(())
    }

    pub(super) fn give_pass(
        &mut self,
        id: PlayerId,
        pass: String,
        now: u64,
    ) -> Result<(), Refusal> {
        self.member_mut(id)?.pass = Some((pass, now + Self::PASS_MINUTES * 60_000));
        Ok(())
    }

    /// Someone who has missed a game for want of a device is paired again at once.
    pub(super) fn take_place(&mut self, key: &str, pass: &str, now: u64) -> Result<(), Refusal> {
        // The answer to an earlier try may have been lost.
        if self.player_with(key).is_some() {
            return Ok(());
        }
        let has_pass = |player: &Player| {
            player
                .pass
                .as_ref()
                .is_some_and(|(own, end)| own == pass && now < *end)
        };
        let id = self
            .players()
            .find_map(|(id, player)| has_pass(player).then_some(id));
        let player = self.member_mut(id.ok_or(Refusal::BadPass)?)?;
        (player.key, player.pass) = (key.to_owned(), None);
        if player.status == Status::Absent {
            (player.status, player.free_since) = (Status::Active, now);
        }
        Ok(())
    }
}
