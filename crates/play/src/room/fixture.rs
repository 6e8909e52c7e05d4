//! A room that is one of an event's games: its seats are given out beforehand, a player who doesn't
//! come forfeits, and the organiser can decide it.

use noughts_rules::{Ending, Mark};
use serde::{Deserialize, Serialize};

use super::{Refusal, Room, seats::Seat, wire::Cause};
use crate::Name;

/// How a game came out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Outcome {
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
    /// It counts for neither player.
    #[serde(rename = "void")]
    Void,
}

impl Outcome {
    pub fn won_by(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }

    pub fn of(ending: Ending) -> Self {
        ending.winner().map_or(Self::Draw, Self::won_by)
    }

    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
            Self::Draw | Self::Void => None,
        }
    }

    /// The same for the same players, once they have exchanged marks.
    #[must_use]
    pub fn swapped(self) -> Self {
        self.winner()
            .map_or(self, |mark| Self::won_by(mark.other()))
    }

    pub(super) fn ending(self) -> Option<Ending> {
        match self {
            Self::X | Self::O => self.winner().map(Ending::Awarded),
            Self::Draw => Some(Ending::Agreement),
            Self::Void => None,
        }
    }
}

/// Why a game has an outcome that its players didn't reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grounds {
    Organiser,
    NoShow,
    /// The event ended first.
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub outcome: Outcome,
    pub grounds: Grounds,
}

/// What an event needs to know of one of its rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// A swap2 has given O to the player who began as X.
    pub is_swapped: bool,
    pub has_begun: bool,
    pub outcome: Option<Outcome>,
    /// The loser didn't come. If the game is void, neither did.
    pub is_no_show: bool,
}

impl Report {
    /// It rises whenever there is something for the event to hear: from 0, to 1 for a swap and 2 for the end.
    pub fn progress(self) -> i64 {
        if self.outcome.is_some() {
            2
        } else {
            self.is_swapped.into()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fixture {
    pub(super) event: String,
    #[serde(default)]
    pub(super) leg: Option<u8>,
    /// How long a player has to come, and then for each step until both have moved.
    pub(super) patience: u64,
    pub(super) deadline: Option<u64>,
    /// The turn that the deadline is for, once both players have come.
    turn: Option<u64>,
    pub(super) ruling: Option<Ruling>,
}

impl Room {
    /// The room as a game of `event`. Its `players` are names and seat keys, X's first. If they play
    /// twice, `leg` is 1 or 2.
    #[must_use]
    pub fn in_event(
        self,
        event: &str,
        leg: Option<u8>,
        players: [(&Name, &str); 2],
        patience: u64,
        now: u64,
    ) -> Self {
        let fixture = Fixture {
            event: event.to_owned(),
            leg,
            patience,
            deadline: Some(now + patience),
            turn: None,
            ruling: None,
        };
        Self {
            seats: players.map(|(name, key)| Some(Seat::new(name.clone(), key))),
            fixture: Some(Box::new(fixture)),
            ..self
        }
    }

    /// Gives the seats these names and keys. The first is for whoever began as X.
    pub fn reseat(&mut self, mut players: [(&Name, &str); 2]) {
        if self.start.opener() == Mark::O {
            players.reverse();
        }
        for (seat, (name, key)) in self.seats.iter_mut().flatten().zip(players) {
            (seat.name, seat.key) = (name.clone(), key.to_owned());
        }
    }

    /// Ends or corrects the game. The ruling's X is the player who began as X, unless it `is_swapped`.
    pub fn rule(&mut self, mut ruling: Ruling, is_swapped: bool, now: u64) {
        if is_swapped != (self.start.opener() == Mark::O) {
            ruling.outcome = ruling.outcome.swapped();
        }
        let is_needed = self.played_result().map(Outcome::of) != Some(ruling.outcome);
        if let Some(fixture) = &mut self.fixture {
            fixture.ruling = is_needed.then_some(ruling);
        }
        self.update_offers_and_clock(now);
    }

    /// Has whoever the game is waiting for forfeit it now.
    pub fn stop_waiting(&mut self, now: u64) -> Result<(), Refusal> {
        let outcome = match self.awaited() {
            [false, false] => return Err(Refusal::NotWaiting),
            [true, false] => Outcome::O,
            [false, true] => Outcome::X,
            [true, true] => Outcome::Void,
        };
        let (grounds, is_swapped) = (Grounds::NoShow, self.start.opener() == Mark::O);
        self.rule(Ruling { outcome, grounds }, is_swapped, now);
        Ok(())
    }

    /// What its event is to hear, if it has one.
    pub fn report(&self) -> Option<Report> {
        let ruling = self.fixture.as_ref()?.ruling;
        let ruled = ruling.map(|ruling| ruling.outcome);
        Some(Report {
            is_swapped: self.start.opener() == Mark::O,
            has_begun: self.have_both_moved(),
            outcome: ruled.or(self.played_result().map(Outcome::of)),
            is_no_show: ruling.is_some_and(|ruling| ruling.grounds == Grounds::NoShow),
        })
    }

    pub(super) fn ruling(&self) -> Option<Ruling> {
        self.fixture.as_ref()?.ruling
    }

    /// How the game ended, if not on the board.
    pub(super) fn cause(&self) -> Option<Cause> {
        match self.ruling() {
            Some(ruling) => Some(Cause::Ruled(ruling.grounds)),
            None => self.ending.and_then(Cause::of),
        }
    }

    /// Whether X and O would forfeit if the wait ended: those who haven't come, or else whoever is to act.
    pub(super) fn awaited(&self) -> [bool; 2] {
        let has_come = |mark: Mark| {
            self.seats[mark.index()]
                .as_ref()
                .is_some_and(|seat| seat.has_come)
        };
        match self.fixture.as_deref() {
            None | Some(Fixture { deadline: None, .. }) => [false; 2],
            Some(Fixture { turn: None, .. }) => Mark::BOTH.map(|mark| !has_come(mark)),
            Some(_) => Mark::BOTH.map(|mark| self.next() == Some(mark)),
        }
    }

    pub(super) fn update_wait(&mut self, now: u64) {
        let is_needed = self.next().is_some() && !self.have_both_moved();
        let have_come = self.seats.iter().flatten().all(|seat| seat.has_come);
        let Some(fixture) = &mut self.fixture else {
            return;
        };
        if !is_needed {
            fixture.deadline = None;
        } else if have_come && fixture.turn != Some(self.turn) {
            (fixture.turn, fixture.deadline) = (Some(self.turn), Some(now + fixture.patience));
        }
    }
}
