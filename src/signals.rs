//! Leaving and suspending cleanly when the terminal or a signal says so.

use std::{
    ffi::c_int,
    io::{self, IsTerminal},
    process,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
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

type Finish = Box<dyn Fn() -> Result<()> + Send>;

/// What runs before a signal ends the program.
static FINISHES: Mutex<Vec<Finish>> = Mutex::new(Vec::new());

/// The same as [`before_exit`], where there is a terminal to give back.
pub(crate) fn watch(finish: impl Fn() -> Result<()> + Send + 'static) -> io::Result<()> {
    if io::stdin().is_terminal() {
        before_exit(finish)?;
    }
    Ok(())
}

/// Gives any terminal back and runs `finish` before a signal ends the program.
pub(crate) fn before_exit(finish: impl Fn() -> Result<()> + Send + 'static) -> io::Result<()> {
    let mut finishes = finishes();
    finishes.push(Box::new(finish));
    match finishes.len() {
        1 if io::stdin().is_terminal() => {
            watch_for_hang_up();
            listen(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
        }
        // Under nohup, a hang-up must stay ignored.
        1 => listen(&[SIGINT, SIGTERM]),
        _ => Ok(()),
    }
}

fn finishes() -> MutexGuard<'static, Vec<Finish>> {
    FINISHES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// This needs its own thread, because crossterm never returns from reading a terminal that hung up.
fn listen(signals: &[c_int]) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let default_action = || _ = emulate_default_handler(signal);
            match signal {
                SIGCONT => terminal::retake(),
                SIGTSTP => terminal::lend(default_action),
                _ => terminal::lend(|| {
                    match finishes().iter().rev().try_for_each(|finish| finish()) {
                        Ok(()) => default_action(),
                        Err(error) => {
                            crate::report(&error);
                            process::exit(1);
                        }
                    }
                }),
            }
        }
    });
    Ok(())
}

/// Only a session's leader is sure to get SIGHUP. For the rest, it just stops being a terminal.
fn watch_for_hang_up() {
    thread::spawn(|| {
        while io::stdin().is_terminal() {
            thread::sleep(HANG_UP_CHECK);
        }
        raise(SIGHUP)
    });
}
