//! The running score.

use noughts_rules::{Ending, Mark};
use serde::{Deserialize, Serialize};

/// Games won by the players who now hold X and O, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// A score from its three counts.
    pub const fn new(x: u32, o: u32, draws: u32) -> Self {
        let wins = [x, o];
        Self { wins, draws }
    }

    /// Games won, with either mark, by whoever now holds `mark`.
    pub const fn wins(self, mark: Mark) -> u32 {
        self.wins[mark.index()]
    }

    /// Games drawn.
    pub const fn draws(self) -> u32 {
        self.draws
    }

    pub(crate) fn games(self) -> u32 {
        self.wins.into_iter().fold(self.draws, u32::saturating_add)
    }

    pub(crate) fn counting(self, ending: Option<Ending>) -> Self {
        self.adding(ending, 1)
    }

    pub(crate) fn without(self, ending: Option<Ending>) -> Self {
        self.adding(ending, -1)
    }

    fn adding(mut self, ending: Option<Ending>, games: i32) -> Self {
        let Some(ending) = ending else {
            return self;
        };
        let count = match ending.winner() {
            Some(mark) => &mut self.wins[mark.index()],
            None => &mut self.draws,
        };
        *count = count.saturating_add_signed(games);
        self
    }

    pub(crate) fn swapped(mut self) -> Self {
        self.wins.reverse();
        self
    }
}
