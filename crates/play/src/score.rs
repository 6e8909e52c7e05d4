//! The running score.

use noughts_engine::Value;
use noughts_rules::Mark;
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

    pub(crate) fn counting(mut self, result: Option<Value>) -> Self {
        let count = match result {
            None => return self,
            Some(Value::Win(mark)) => &mut self.wins[mark.index()],
            Some(Value::Draw) => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(crate) fn swapped(mut self) -> Self {
        self.wins.reverse();
        self
    }
}
