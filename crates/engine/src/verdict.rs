//! What is known about a position, and how surely.

use noughts_rules::{Mark, Status};

/// A guess within this many chances out of 100 of the best move's is as good.
const LEEWAY: u8 = 10;

/// How a game ends when both players are perfect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// This mark wins whatever the other does.
    Win(Mark),
    /// Neither can force a win.
    Draw,
}

impl Value {
    /// The result of a game that is over.
    pub fn of(status: &Status) -> Option<Self> {
        status
            .is_over()
            .then(|| status.winner().map_or(Self::Draw, Self::Win))
    }
}

/// A proof or a guess. A search that skipped moves only ever guesses, even when it sees a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every defence was examined.
    Proven(Value),
    /// The share of the points that X can expect, from 0 to 100.
    Estimated(u8),
}

impl Verdict {
    /// The share of the points that `mark` can expect, from 0 to 100.
    pub fn chances(self, mark: Mark) -> u8 {
        let x = match self {
            Self::Proven(Value::Win(Mark::X)) => 100,
            Self::Proven(Value::Win(Mark::O)) => 0,
            Self::Proven(Value::Draw) => 50,
            Self::Estimated(x) => x.min(100),
        };
        if mark == Mark::X { x } else { 100 - x }
    }

    /// Whether it is about as good for `mark` as a move that has these chances.
    pub fn is_as_good_as(self, wanted: u8, mark: Mark) -> bool {
        self.chances(mark) >= wanted - LEEWAY.min(wanted / 2)
    }

    /// Who is proven to win.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Proven(Value::Win(mark)) => Some(mark),
            _ => None,
        }
    }

    /// Whether it is a proof.
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }

    /// This as the best of two moves. A draw is proven only if the `other` can't be a win.
    pub(crate) fn over(self, other: Self) -> Self {
        match (self, other) {
            (Self::Proven(Value::Draw), Self::Estimated(_)) => Self::Estimated(50),
            _ => self,
        }
    }

    /// Larger is better for `mark`. A proven win outranks any guess, and a fast win a slow one.
    pub(crate) fn merit(self, mark: Mark, wins_in: Option<usize>) -> i32 {
        let haste = 1000 - wins_in.unwrap_or(0) as i32;
        match self.winner() {
            Some(winner) if winner == mark => 100 + haste,
            Some(_) => -haste,
            None => self.chances(mark).into(),
        }
    }
}
