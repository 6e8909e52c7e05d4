//! The manager's lines, read on their own thread so that a search can be told to stop.

use std::{
    io,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Instant,
};

use crate::line::input::{Line, read_line};

/// How many lines may wait their turn. A whole board is 678.
const WAITING: usize = 1024;

pub(super) struct Input {
    lines: Receiver<io::Result<String>>,
    /// How many lines have been taken.
    taken: u64,
    ahead: Arc<Ahead>,
}

/// What has been read, whether or not its turn has come.
#[derive(Default)]
struct Ahead {
    /// The number of the last line that said YXSTOP.
    stop: AtomicU64,
    /// When END came.
    end: OnceLock<Instant>,
    /// The same, or when the input closed.
    closed: OnceLock<Instant>,
}

/// What has come since the line that started a search.
pub(super) struct Interruptions {
    since: u64,
    ahead: Arc<Ahead>,
}

impl Input {
    pub(super) fn start() -> Self {
        let (sender, lines) = mpsc::sync_channel(WAITING);
        let ahead = Arc::<Ahead>::default();
        let shared = Arc::clone(&ahead);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            for number in 1.. {
                let Some(line) = read_line(&mut input).transpose() else {
                    break;
                };
                let line = line.map(text);
                let says = |word| {
                    line.as_ref()
                        .is_ok_and(|line| line.eq_ignore_ascii_case(word))
                };
                if says("YXSTOP") {
                    shared.stop.store(number, Relaxed);
                }
                if says("END") {
                    shared.end.get_or_init(Instant::now);
                }
                if says("END") || sender.send(line).is_err() {
                    break;
                }
            }
            shared.closed.get_or_init(Instant::now);
        });
        Self {
            lines,
            taken: 0,
            ahead,
        }
    }

    /// `None` at END, or at the end of the input.
    pub(super) fn next(&mut self) -> io::Result<Option<String>> {
        self.taken += 1;
        self.lines.recv().ok().transpose()
    }

    /// The lines before DONE, unless the input ends first. No more are kept than any board needs.
    pub(super) fn until_done(&mut self) -> io::Result<Option<Vec<String>>> {
        let mut lines = Vec::new();
        while let Some(line) = self.next()? {
            if line.eq_ignore_ascii_case("DONE") {
                return Ok(Some(lines));
            } else if !line.is_empty() && lines.len() < WAITING {
                lines.push(line);
            }
        }
        Ok(None)
    }

    pub(super) fn interruptions(&self) -> Interruptions {
        Interruptions {
            since: self.taken,
            ahead: Arc::clone(&self.ahead),
        }
    }
}

impl Interruptions {
    pub(super) fn has_stop(&self) -> bool {
        self.ahead.stop.load(Relaxed) > self.since
    }

    pub(super) fn end(&self) -> Option<Instant> {
        self.ahead.end.get().copied()
    }

    pub(super) fn closed(&self) -> Option<Instant> {
        self.ahead.closed.get().copied()
    }
}

fn text(line: Line) -> String {
    match line {
        Line::Text(text) => text.trim().to_owned(),
        Line::TooLong => "(too long)".to_owned(),
    }
}
