//! Which puzzle is wanted, and finding it.

use std::time::Duration;

use noughts_engine::{Budget, Engine, Puzzle};
use noughts_rules::Rules;

/// The nodes for each easier puzzle that is tried when there is none as hard as wanted.
const FALLBACK: Budget<'_> = Budget::nodes(200_000);
/// A win in 1 gets more, because with a long line few games get that far.
const LAST_RESORT: Budget<'_> = Budget::nodes(3_000_000);

/// Which puzzle is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// Any on this board with a win in so many moves, or else an easier one.
    Any(Rules, usize),
    /// The one for this many days after 1 January 1970. It is the same for everyone.
    Daily(u32),
}

impl PuzzleRequest {
    /// The puzzle of the day, at this `time` since 1970 began. The day changes at midnight UTC.
    pub fn daily(time: Duration) -> Self {
        Self::Daily((time.as_secs() / (24 * 60 * 60)) as u32)
    }

    /// Looks for it.
    pub fn find(self, engine: &mut Engine, budget: Budget<'_>) -> Option<Puzzle> {
        match self {
            Self::Any(rules, wins_in) => engine.puzzle(rules, wins_in, budget).or_else(|| {
                let mut easier = (1..wins_in)
                    .rev()
                    .filter(|&easier| easier <= 3 || easier + 1 == wins_in);
                let budget = |wins_in| if wins_in == 1 { LAST_RESORT } else { FALLBACK };
                easier.find_map(|wins_in| engine.puzzle(rules, wins_in, budget(wins_in)))
            }),
            // Five in a row, on a board whose cells a finger can hit. No clock may cut it short.
            Self::Daily(day) => {
                let wins_in = 3 + day as usize % 2;
                Puzzle::find(
                    Rules::RECOMMENDED[2],
                    wins_in,
                    day.into(),
                    Budget::nodes(u64::MAX),
                )
            }
        }
    }
}
