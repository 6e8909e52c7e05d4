//! What the manager's INFO lines ask for.

use std::time::Duration;

use anyhow::{Result, bail};
use noughts_engine::Engine;

/// What the program needs besides its tables.
const OVERHEAD: i64 = 16 << 20;
/// The time left in a match is spread over this many moves.
const MOVES_AHEAD: i64 = 20;

#[derive(Default)]
pub(super) struct Limits {
    turn: Option<i64>,
    left: Option<i64>,
    memory: i64,
    rule: i64,
    pub(super) threads: usize,
}

impl Limits {
    pub(super) fn new(threads: usize) -> Self {
        Self {
            threads,
            ..Self::default()
        }
    }

    /// Anything unknown is ignored, as the protocol asks.
    pub(super) fn note(&mut self, key: &str, value: &str) {
        let Ok(number) = value.trim().parse() else {
            return;
        };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn = Some(number),
            "timeout_match" => self.left = (number > 0).then_some(number),
            "time_left" => self.left = Some(number),
            "max_memory" => self.memory = number,
            "rule" => self.rule = number,
            "thread_num" => self.threads = number.clamp(1, 255) as usize,
            _ => {}
        }
    }

    pub(super) fn exact(&self) -> Result<bool> {
        match self.rule {
            0 | 1 => Ok(self.rule == 1),
            rule => bail!(
                "rule {rule} is not supported; only 0 (five or more) and 1 (exactly five) are"
            ),
        }
    }

    /// The time to think, less a tenth or 50 ms in reserve.
    pub(super) fn time(&self) -> Duration {
        let share = self.left.map_or(i64::MAX, |left| left / MOVES_AHEAD);
        let limit = self.turn.unwrap_or(1000).min(share).max(0) as u64;
        Duration::from_millis(limit - limit.div_ceil(10).min(50))
    }

    /// Takes time off the match, for a manager that doesn't say how much is left.
    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self
            .left
            .map(|left| left.saturating_sub(time.as_millis() as i64));
    }

    pub(super) fn table_bytes(&self) -> usize {
        match self.memory {
            ..=0 => Engine::DEFAULT_MEMORY,
            memory => ((memory - OVERHEAD).max(1 << 18) as usize).min(Engine::DEFAULT_MEMORY),
        }
    }
}
