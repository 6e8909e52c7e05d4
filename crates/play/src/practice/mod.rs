//! What there is to practise: the course, sets of puzzles, and drills from one's own mistakes.
//!
//! All three are a [`Set`] of [`Task`]s. A local game poses them one by one, and notes each
//! [`Outcome`] in the device's [`Progress`].

mod course;
mod faults;
mod file;
mod goal;
mod progress;
mod recipe;
mod set;
mod task;

pub use course::{Help, Lesson};
pub use faults::{Fault, Finding, Findings, Tally};
pub use goal::{Goal, Standard};
pub use progress::{Outcome, Progress};
pub use recipe::{Miss, Recipe, Theme};
pub use set::{Kind, Set};
pub use task::{Task, board, read_board};
