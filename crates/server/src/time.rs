//! The wall clock, which nodes that share rooms must agree on.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Milliseconds since the Unix epoch.
pub(crate) fn now() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

pub(crate) fn ago(time: Duration) -> u64 {
    now().saturating_sub(time.as_millis() as u64)
}

/// The day of `moment` in UTC, like `2026-01-31`.
pub(crate) fn date(moment: u64) -> String {
    let moment = time::UtcDateTime::UNIX_EPOCH + Duration::from_millis(moment);
    moment.date().to_string()
}
