//! Line mode: the game as questions and answers, for scripts, screen readers and simple terminals.

mod choice;
mod coach;
mod console;
mod entry;
pub(crate) mod game;
mod help;
pub(crate) mod input;
pub(crate) mod room;
mod swap2;

pub(crate) use choice::choose_game;
pub(crate) use console::Console;
