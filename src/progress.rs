//! A progress line on stderr for long commands, and Ctrl-C as a request to wrap up.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::thinker::Work;

const TICK: Duration = Duration::from_millis(100);

pub(crate) struct Progress {
    start: Instant,
    interrupted: Arc<AtomicBool>,
    shown: usize,
}

impl Progress {
    pub(crate) fn new() -> Result<Self> {
        let interrupted = Arc::default();
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
        Ok(Self {
            interrupted,
            start: Instant::now(),
            shown: 0,
        })
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// Waits for `job`, showing `line` meanwhile if stderr is a terminal.
    pub(crate) fn wait<T>(&mut self, job: &Work<T>, line: impl Fn() -> String) -> Result<T> {
        loop {
            if io::stderr().is_terminal() && self.start.elapsed() > TICK {
                self.show(&line());
            }
            if let Some(answer) = job.poll(TICK)? {
                return Ok(answer);
            }
            if self.is_interrupted() {
                job.hurry();
            }
        }
    }

    fn show(&mut self, line: &str) {
        self.shown = self.shown.max(line.len());
        // A line that can't be shown is no reason to lose the result.
        let _ = write!(io::stderr(), "\r{line:width$}\r", width = self.shown);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown > 0 {
            self.show("");
        }
    }
}
