//! Line mode: the game as questions and answers, for scripts, screen readers and simple terminals.

mod choice;
mod console;
mod game;
pub(crate) mod input;
mod names;

pub(crate) use choice::choose_game;
pub(crate) use console::Console;
pub(crate) use game::play;
pub(crate) use names::greet;
