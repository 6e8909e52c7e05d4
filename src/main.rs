//! The `noughts` binary: runs a command and turns its result into an exit status.

mod args;
mod choice;
mod commands;
mod gomocup;
mod keep;
mod line;
mod online;
mod progress;
mod runner;
mod screen;
#[cfg(unix)]
mod signals;
mod source;
mod text;
mod thinker;
mod today;

use std::{io, process::ExitCode};

fn main() -> ExitCode {
    let Err(error) = commands::Cli::from_environment().run() else {
        return ExitCode::SUCCESS;
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    let reader_left = error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
    if !reader_left {
        report(&error);
    }
    ExitCode::FAILURE
}

fn report(error: &anyhow::Error) {
    // With stderr closed too, the exit status is all that is left to tell.
    let _ = text::print_line(io::stderr(), &format!("error: {error:#}"));
}
