//! The engine's laboratory, as a program.

use clap::Parser;
use noughts_engine::lab::{Command, Outcome};

fn main() -> Outcome<()> {
    Command::parse().run()
}
