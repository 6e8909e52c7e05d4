//! The Noughts engine: chooses moves, explains them and proves positions, under any [`Rules`].
//!
//! It prints nothing and reads no clock. A [`Budget`] tells it when to stop.
//!
//! ```
//! use noughts_engine::{Budget, Engine, Value};
//! use noughts_rules::{Game, Mark, Rules};
//!
//! let game = Game::from_move_list(Rules::CLASSIC, "5 2")?;
//! let solution = Engine::new(0).solve(&game, Budget::nodes(100_000));
//! assert_eq!(solution.value, Some(Value::Win(Mark::X)));
//! # Ok::<(), noughts_rules::MoveListError>(())
//! ```
//!
//! [`Rules`]: noughts_rules::Rules

mod analysis;
mod board;
mod budget;
mod choose;
mod danger;
mod engine;
mod hint;
mod idea;
#[cfg(feature = "lab")]
pub mod lab;
mod ladder;
mod level;
mod mate_search;
mod network;
mod opening;
mod proof;
mod puzzle;
mod review;
mod search;
mod solve;
mod thought;
mod threats;
mod vector;
mod verdict;

pub use analysis::Candidate;
pub use budget::Budget;
pub use choose::Choice;
pub use danger::Danger;
pub use engine::Engine;
pub use hint::{Hint, Outlook};
pub use idea::{Idea, Motif};
pub use level::{Level, UnknownLevel};
pub use puzzle::Puzzle;
pub use review::{Cost, Evaluation, Mistake, MistakeKind, Review};
pub use solve::Solution;
pub use thought::Thought;
pub use verdict::{Value, Verdict};
