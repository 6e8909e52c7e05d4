//! One game of an event, or a bye.

use noughts_rules::Mark;
use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::room::{Grounds, Outcome};

/// Databases hold its serde form, so a new field needs a default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub round: u32,
    /// Who begins as X, or has the bye.
    pub(super) opener: PlayerId,
    pub(super) other: Option<PlayerId>,
    /// It is the second game of the two that a pair plays.
    pub is_second: bool,
    /// A swap2 has given the opener O.
    pub(super) is_swapped: bool,
    /// By the marks as they are now. A Swiss's bye is X's win, and a round robin's has none.
    pub result: Option<Outcome>,
    /// Why it has that result, if its players didn't reach it.
    pub grounds: Option<Grounds>,
    /// Which of the event's dealt openings it starts from, if there are any.
    pub(super) opening: usize,
}

impl Pairing {
    pub fn is_bye(&self) -> bool {
        self.other.is_none()
    }

    pub fn is_running(&self) -> bool {
        !self.is_bye() && self.result.is_none()
    }

    /// X and O, unless it is a bye.
    pub fn players(&self) -> Option<[PlayerId; 2]> {
        let (opener, other) = (self.opener, self.other?);
        Some(if self.is_swapped {
            [other, opener]
        } else {
            [opener, other]
        })
    }

    pub fn mark_of(&self, id: PlayerId) -> Option<Mark> {
        let players = self.players()?;
        Mark::BOTH
            .into_iter()
            .find(|mark| players[mark.index()] == id)
    }

    pub fn has(&self, id: PlayerId) -> bool {
        self.opener == id || self.other == Some(id)
    }

    /// The half points that it has given the holder of `mark`.
    pub(super) fn halves(&self, mark: Mark) -> u32 {
        match self.result {
            Some(Outcome::Draw) => 1,
            Some(outcome) if outcome.winner() == Some(mark) => 2,
            _ => 0,
        }
    }
}
