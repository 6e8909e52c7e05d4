//! Memory for the bodies of requests. Large ones take turns, are not read while they wait, and must
//! then arrive at a fair pace.

use std::{
    future::pending,
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    body::{Body, HttpBody},
    extract::{Request, State},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Response},
};
use http_body_util::BodyExt;
use noughts_words::t;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout},
};

use super::log;
use crate::searches::Busy;

/// All the large bodies at once.
const BYTES: u32 = 32 << 20;
/// A body of up to this size never waits.
const SMALL: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(20);
/// A body must keep a pace that would fill its share of the memory in this long, but may lag a little.
const WHOLE_BODY: Duration = Duration::from_secs(45);
const LAG: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Uploads(Arc<Semaphore>);

impl Default for Uploads {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BYTES as usize)))
    }
}

/// A body of unknown length counts as half of the memory, which is about the longest form. A longer
/// one holds the RIF's database, and counts as so much that no second can join it.
pub(crate) async fn take_turns(
    State(Uploads(memory)): State<Uploads>,
    request: Request,
    next: Next,
) -> Response {
    let length = request
        .body()
        .size_hint()
        .upper()
        .unwrap_or((BYTES / 2).into());
    if length <= SMALL {
        return next.run(request).await;
    }
    let share = length.min(u64::from(BYTES / 4 * 3)) as u32;
    if memory.available_permits() < share as usize {
        log::reached("memory for uploads");
    }
    match timeout(PATIENCE, memory.acquire_many(share)).await {
        Ok(_share) => keep_pace(request, share, next).await,
        Err(_) => Busy.into_response(),
    }
}

async fn keep_pace(request: Request, share: u32, next: Next) -> Response {
    let received = Arc::new(AtomicU64::new(0));
    let watched = Arc::downgrade(&received);
    let request = request.map(|body| {
        Body::new(body.inspect_frame(move |frame| {
            let length = frame.data_ref().map_or(0, |data| data.len());
            received.fetch_add(length as u64, Relaxed);
        }))
    });
    tokio::select! {
        response = next.run(request) => response,
        () = falls_behind(watched, share) => {
            log::reached("the pace of an upload");
            (StatusCode::REQUEST_TIMEOUT, t!("upload-too-slow").to_string()).into_response()
        }
    }
}

/// `received` goes with the body, so once that has been read this never ends.
async fn falls_behind(received: Weak<AtomicU64>, share: u32) {
    let start = Instant::now();
    while let Some(bytes) = received.upgrade().map(|bytes| bytes.load(Relaxed)) {
        let due = start + LAG + WHOLE_BODY.mul_f64(bytes as f64 / f64::from(share));
        if Instant::now() >= due {
            return;
        }
        sleep_until(due).await;
    }
    pending().await
}

#[cfg(test)]
mod tests {
    use axum::{Router, body::Bytes, middleware::from_fn_with_state, routing::post};
    use http_body_util::Channel;
    use hyper::service::Service;
    use hyper_util::service::TowerToHyperService;
    use tokio::time::sleep;

    use super::*;

    /// Sends 64 parts with a `pause` before each, to a route that then works for a long time.
    async fn upload(part: usize, pause: Duration) -> (StatusCode, Duration) {
        let uploads = Uploads::default();
        let route = post(async |body: Body| {
            body.collect().await.unwrap();
            sleep(WHOLE_BODY * 2).await;
        });
        let layer = from_fn_with_state(uploads.clone(), take_turns);
        let router = TowerToHyperService::new(Router::new().route("/", route).layer(layer));
        let (mut sender, body) = Channel::<Bytes>::new(1);
        tokio::spawn(async move {
            for _ in 0..64 {
                sleep(pause).await;
                let _ = sender.send_data(vec![0; part].into()).await;
            }
        });
        let (start, request) = (Instant::now(), Request::post("/").body(Body::new(body)));
        let status = router.call(request.unwrap()).await.unwrap().status();
        assert_eq!(uploads.0.available_permits(), BYTES as usize);
        (status, start.elapsed())
    }

    #[tokio::test(start_paused = true)]
    async fn an_upload_that_trickles_loses_its_memory_and_one_that_keeps_pace_does_not() {
        let (status, held) = upload(100, Duration::from_secs(1)).await;
        assert_eq!(
            (status, held.as_secs()),
            (StatusCode::REQUEST_TIMEOUT, LAG.as_secs())
        );
        let (status, _) = upload(256 << 10, Duration::from_millis(500)).await;
        assert_eq!(status, StatusCode::OK);
    }
}
