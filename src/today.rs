//! What depends on today's date.

use std::time::{Duration, SystemTime};

use noughts_play::local::PuzzleRequest;

/// Since the start of 1970.
pub(crate) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(crate) fn daily_puzzle() -> PuzzleRequest {
    PuzzleRequest::daily(now())
}
