//! Memory for the bodies of requests. Large ones take turns, and are not read while they wait.

use std::{sync::Arc, time::Duration};

use axum::{
    body::HttpBody,
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::{sync::Semaphore, time::timeout};

use super::log;
use crate::searches::Busy;

/// All the large bodies at once.
const BYTES: u32 = 32 << 20;
/// A body of up to this size never waits.
const SMALL: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub(crate) struct Uploads(Arc<Semaphore>);

impl Default for Uploads {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BYTES as usize)))
    }
}

/// A body of unknown length counts as the longest that a route accepts, which is about half.
pub(crate) async fn take_turns(
    State(Uploads(memory)): State<Uploads>,
    request: Request,
    next: Next,
) -> Response {
    let length = request.body().size_hint().upper().unwrap_or(u64::MAX);
    if length <= SMALL {
        return next.run(request).await;
    }
    let share = length.min(u64::from(BYTES / 2)) as u32;
    if memory.available_permits() < share as usize {
        log::reached("memory for uploads");
    }
    match timeout(PATIENCE, memory.acquire_many(share)).await {
        Ok(_share) => next.run(request).await,
        Err(_) => Busy.into_response(),
    }
}
