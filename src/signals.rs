//! Leaving and suspending cleanly when the terminal or a signal says so.

use std::{
    io::{self, IsTerminal},
    process, thread,
    time::Duration,
};

use anyhow::Result;
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    iterator::Signals,
    low_level::{emulate_default_handler, raise},
};

use crate::screen::terminal;

const HANG_UP_CHECK: Duration = Duration::from_millis(200);

/// On a terminal, gives it back and runs `finish` before any signal ends the program. This needs
/// its own thread, because crossterm never returns from reading a terminal that hung up.
pub(crate) fn watch(finish: impl Fn() -> Result<()> + Send + 'static) -> io::Result<()> {
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let obey = || _ = emulate_default_handler(signal);
            match signal {
                SIGCONT => terminal::retake(),
                SIGTSTP => terminal::lend(obey),
                _ => terminal::lend(|| match finish() {
                    Ok(()) => obey(),
                    Err(error) => {
                        crate::report(&error);
                        process::exit(1);
                    }
                }),
            }
        }
    });
    // Only a session's leader is sure to get SIGHUP. For the rest, it just stops being a terminal.
    thread::spawn(|| {
        while io::stdin().is_terminal() {
            thread::sleep(HANG_UP_CHECK);
        }
        raise(SIGHUP)
    });
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode: stops every process of the job.
pub(crate) fn suspend() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(
        rustix::process::Signal::TSTP,
    )?)
}
