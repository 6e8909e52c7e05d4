//! Line mode: the game as questions and answers, for scripts, screen readers and simple terminals.

mod coach;
mod console;
pub(crate) mod game;
mod help;
pub(crate) mod input;
pub(crate) mod room;
mod swap2;

pub(crate) use console::Console;
