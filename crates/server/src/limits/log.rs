//! Logging what can happen thousands of times a second, without flooding the log.

use std::sync::LazyLock;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::count;

const REPORTS: Quota = Quota::per_minute(count(6)).allow_burst(count(1));

static TOPICS: LazyLock<DefaultKeyedRateLimiter<&str>> =
    LazyLock::new(|| RateLimiter::keyed(REPORTS));

/// Whether it is time for another line about `topic`.
pub(crate) fn is_due(topic: &'static str) -> bool {
    TOPICS.check_key(&topic).is_ok()
}

pub(crate) fn reached(limit: &'static str) {
    if is_due(limit) {
        tracing::warn!("reached the limit on {limit}");
    }
}
