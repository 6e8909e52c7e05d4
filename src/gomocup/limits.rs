//! What the manager's INFO lines ask for.

use std::time::Duration;

use anyhow::{Result, bail};
use noughts_engine::Engine;
use noughts_rules::{Rules, Size};

/// What the program needs besides its tables.
const OVERHEAD: i64 = 16 << 20;
/// The time left in a match is spread over this many moves.
const MOVES_AHEAD: i64 = 20;
pub(super) const MOST_THREADS: i64 = 255;
pub(super) const MOST_HASH_KIB: i64 = 1 << 20;

/// Five, or where that doesn't fit, the board's default.
pub(crate) fn usual_k(size: Size) -> Option<usize> {
    (size.width().max(size.height()) >= 5).then_some(5)
}

#[derive(Default)]
pub(super) struct Limits {
    turn: Option<i64>,
    left: Option<i64>,
    memory: i64,
    rule: i64,
    hash_kib: i64,
    pub(super) threads: usize,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    pub(super) shows_detail: bool,
    /// Whether the manager has shown that it speaks Yixin's protocol.
    pub(super) is_yixin: bool,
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
            "thread_num" => self.threads = number.clamp(1, MOST_THREADS) as usize,
            "hash_size" => self.hash_kib = number.min(MOST_HASH_KIB),
            "max_node" => self.nodes = number.try_into().ok().filter(|&nodes| nodes > 0),
            "max_depth" => self.depth = number.try_into().ok().filter(|&depth| depth > 0),
            "show_detail" => self.shows_detail = number != 0,
            _ => {}
        }
    }

    /// Gomocup's rule is a sum of 1 for exact, 2 for a continuous game and 4 for renju. Yixin's 2 is renju.
    pub(super) fn rules(&self, size: Size) -> Result<Rules> {
        Ok(match self.rule {
            0 | 1 => Rules::new(size, usual_k(size), self.rule == 1)?,
            4 | 5 => Rules::renju(size)?,
            2 if self.is_yixin => Rules::renju(size)?,
            rule => bail!(
                "rule {rule} is not supported; only 0 (five or more), 1 (exactly five) and 4 (renju) are"
            ),
        })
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
        let wanted = match self.hash_kib {
            ..=0 => Engine::DEFAULT_MEMORY as i64,
            kib => kib << 10,
        };
        let room = match self.memory {
            ..=0 => i64::MAX,
            memory => memory - OVERHEAD,
        };
        wanted.min(room).max(1 << 18) as usize
    }
}
