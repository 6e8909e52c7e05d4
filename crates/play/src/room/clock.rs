//! A game clock. Times are milliseconds, and moments count from the Unix epoch.

use std::{fmt, str::FromStr};

use noughts_rules::{Mark, typed};
use noughts_words::{Text, ToText, t};
use serde::{Deserialize, Serialize};

/// Each player's time for the game, and what each of their moves adds.
///
/// It is written as minutes, then optionally `+` and the increment in seconds: `5`, `3+2`, `0.5+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    initial: u64,
    increment: u64,
}

/// The text is no [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct TimeControlError;

impl ToText for TimeControlError {
    fn text(&self) -> Text {
        t!("clock-unreadable")
    }
}

impl TimeControl {
    pub(crate) fn initial(self) -> u64 {
        self.initial
    }

    pub(crate) fn increment(self) -> u64 {
        self.increment
    }

    /// What menus offer: each as it is written, and its label. The first is no clock.
    pub fn usual() -> Vec<(String, Text)> {
        let timed = [(1_u8, 2_u8), (3, 2), (5, 5), (15, 10)].map(|(minutes, seconds)| {
            (
                format!("{minutes}+{seconds}"),
                t!("clock-choice", minutes, seconds),
            )
        });
        let untimed = (String::new(), t!("clock-none"));
        [untimed].into_iter().chain(timed).collect()
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let text = typed::fold(text).replace(',', ".");
        // In a link, a plus arrives as a space.
        let parts = text.split_once('+').or(text.split_once(' '));
        let (minutes, seconds) = parts.unwrap_or((&text, "0"));
        let read = |text: &str, unit: u64| {
            let number = millionths(text.trim()).filter(|&number| number <= 180 * MILLION)?;
            Some((number * unit + MILLION / 2) / MILLION)
        };
        Ok(Self {
            initial: read(minutes, 60_000)
                .filter(|&time| time > 0)
                .ok_or(TimeControlError)?,
            increment: read(seconds, 1000).ok_or(TimeControlError)?,
        })
    }
}

const MILLION: u64 = 1_000_000;

/// Reads a number like `2.5`. Reading and writing an `f64` would add 25 KB to the site.
fn millionths(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction:0<6.6}");
    let is_number = text.contains(|c: char| c.is_ascii_digit()) && !text.starts_with('+');
    digits.parse().ok().filter(|_| is_number)
}

/// `time` in a larger `unit`, exactly enough to read back.
fn decimal(time: u64, unit: u64) -> String {
    let number = (time * MILLION + unit / 2) / unit;
    let text = format!("{}.{:06}", number / MILLION, number % MILLION);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// As it is typed.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}+{}",
            decimal(self.initial, 60_000),
            decimal(self.increment, 1000)
        )
    }
}

impl ToText for TimeControl {
    fn text(&self) -> Text {
        let time = clock_face(self.initial);
        if self.increment == 0 {
            return t!("clock-plain", time);
        }
        let seconds = decimal(self.increment, 1000);
        t!("clock-with-increment", time, seconds)
    }
}

/// Milliseconds as `4:07`, rounded up so that only a fallen flag shows `0:00`.
pub fn clock_face(time: u64) -> String {
    let seconds = time.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    left: [u64; 2],
    /// Whose time is running, and since when.
    pub(super) running: Option<(Mark, u64)>,
    /// How many of the moves on the board came before it started, and so earned no increment.
    #[serde(default = "first_move_only")]
    untimed: usize,
}

/// In a room from the first release, the clock started after one move.
fn first_move_only() -> usize {
    1
}

/// A takeback leaves at least this much of the time that a player has, so it can't drop a flag.
const LEAST_AFTER_TAKEBACK: u64 = 1000;

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [control.initial; 2],
            running: None,
            untimed: 0,
        }
    }

    pub(super) fn left(&self, mark: Mark, now: u64) -> u64 {
        let since = self
            .running
            .filter(|&(runner, _)| runner == mark)
            .map_or(now, |(_, since)| since);
        self.left[mark.index()].saturating_sub(now.saturating_sub(since))
    }

    /// Whose flag falls next, and when.
    pub(super) fn deadline(&self) -> Option<(Mark, u64)> {
        self.running
            .map(|(mark, since)| (mark, since + self.left[mark.index()]))
    }

    /// Runs the time of `mark`, or of nobody.
    pub(super) fn run(&mut self, mark: Option<Mark>, now: u64) {
        if self.running.map(|(runner, _)| runner) != mark {
            self.left = Mark::BOTH.map(|mark| self.left(mark, now));
            self.running = mark.map(|mark| (mark, now));
        }
    }

    /// Adds the increment for the move that made `played` moves, if it was timed.
    pub(super) fn reward(&mut self, played: usize) {
        match self.running {
            Some((mark, _)) => self.left[mark.index()] += self.control.increment,
            None => self.untimed = played,
        }
    }

    /// Returns the increment of the move that was taken back to leave `played` moves.
    pub(super) fn take_back(&mut self, mark: Mark, played: usize, now: u64) {
        if played >= self.untimed {
            let spare = self.left(mark, now).saturating_sub(LEAST_AFTER_TAKEBACK);
            self.left[mark.index()] -= self.control.increment.min(spare);
        }
        self.untimed = self.untimed.min(played);
    }

    /// Ends any wait for `mark` to come back after a restart.
    pub(super) fn resume(&mut self, mark: Mark, now: u64) {
        if let Some((runner, since)) = &mut self.running
            && *runner == mark
        {
            *since = now.min(*since);
        }
    }

    /// Has the running time stand still until `end`, and then last until `deadline`, if that is later
    /// than it was.
    pub(super) fn postpone(&mut self, deadline: u64, end: u64) {
        if let Some((mark, old)) = self.deadline()
            && deadline > old
        {
            let since = end.min(deadline);
            self.left[mark.index()] = deadline - since;
            self.running = Some((mark, since));
        }
    }
}
