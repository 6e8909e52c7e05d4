//! What depends on today's date.

use std::time::SystemTime;

use noughts_play::local::PuzzleRequest;

pub(crate) fn daily_puzzle() -> PuzzleRequest {
    PuzzleRequest::daily(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}
