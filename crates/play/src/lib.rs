//! The pure state machines behind every Noughts interface. Nothing here does I/O.
//!
//! [`local`] is the game at one screen, and [`room`] the game online. [`actions`] lists what a
//! player can ask of either, and a [`view`] is what a shell draws of either. An [`event`] is a
//! tournament, whose games are rooms. [`practice`] has the lessons, sets and drills that a local game can pose.

pub mod actions;
mod computer;
pub mod drawing;
#[cfg(not(target_family = "wasm"))]
pub mod event;
pub mod fields;
pub mod local;
mod name;
pub mod open;
mod opening;
pub mod practice;
mod refusal;
pub mod room;
mod score;
mod start;
pub mod view;
pub mod words;

pub use computer::{Computer, UnknownComputer};
pub use name::{Name, NameError};
pub use opening::{Opening, UnknownOpening};
pub use refusal::Refusal;
pub use score::Score;
