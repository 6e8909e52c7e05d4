//! Proof that games can be saved, and the time back for when they couldn't.
//!
//! While it has rooms or a clock is running, a node writes a beat to the database twice a second.
//! A gap between all nodes' beats is an outage, whether of the servers or of the database, and the
//! next beat gives that time back. No room is judged until there has been one, so no flag falls first.
//! After a restart the players have yet to reconnect, so the clocks wait a little longer for them.

use std::time::Duration;

use tokio::{
    sync::{Notify, watch},
    time::{sleep, timeout},
};

use super::{Hub, catch_up::take_hints};
use crate::{store::Unavailable, time::now};

const PERIOD: Duration = Duration::from_millis(500);
/// However many ask, beats are this far apart.
const REST: Duration = Duration::from_millis(100);
/// A longer gap, in milliseconds, is an outage.
const GAP: u64 = 1200;
/// After a restart, a clock waits for its player for up to this many milliseconds.
const RECONNECTING: u64 = 5000;

#[derive(Clone, Copy, Default)]
struct Beat {
    started: u64,
    was_saved: bool,
    /// When a beat last failed.
    failed: u64,
}

impl Beat {
    fn covers(self, now: u64) -> bool {
        self.was_saved && now <= self.started + GAP
    }
}

#[derive(Default)]
pub(crate) struct Heartbeat {
    latest: watch::Sender<Beat>,
    wanted: Notify,
}

impl Heartbeat {
    /// The time to judge a room at. Any outage before it has been made up for.
    pub(crate) async fn now(&self) -> Result<u64, Unavailable> {
        let asked = now();
        if self.latest.borrow().covers(asked) {
            return Ok(asked);
        }
        Box::pin(self.after(asked)).await
    }

    async fn after(&self, asked: u64) -> Result<u64, Unavailable> {
        let mut beats = self.latest.subscribe();
        self.wanted.notify_one();
        let beat = beats.wait_for(|beat| beat.started >= asked || beat.covers(now()));
        let beat = *beat.await.map_err(|_| Unavailable)?;
        beat.was_saved
            .then(|| beat.started.max(asked))
            .ok_or(Unavailable)
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.latest.borrow().covers(now())
    }

    /// A write has failed, so the last beat proves nothing any more.
    pub(super) fn doubt(&self) {
        self.latest.send_modify(|beat| beat.was_saved = false);
    }

    pub(super) fn has_failed_since(&self, moment: u64) -> bool {
        self.latest.borrow().failed >= moment
    }
}

/// Runs for ever.
pub(super) async fn run(hub: &Hub) {
    let (heartbeat, mut grace) = (&hub.heartbeat, RECONNECTING);
    // If this fails, so will the first beat.
    let _ = wait_for_other_nodes(hub).await;
    loop {
        let is_wanted = timeout(PERIOD - REST, heartbeat.wanted.notified())
            .await
            .is_ok();
        if !is_wanted
            && !hub.holds_rooms()
            && matches!(hub.store.has_running_clocks().await, Ok(false))
        {
            continue;
        }
        let started = now();
        let was_saved = beat(hub, started, grace).await.is_ok();
        if was_saved {
            grace = 0;
        }
        heartbeat.latest.send_modify(|beat| {
            let failed = if was_saved { beat.failed } else { now() };
            *beat = Beat {
                started,
                was_saved,
                failed,
            };
        });
        sleep(REST).await;
    }
}

/// Waits until another node beats or the gap has become an outage, which tells a node that joins
/// others from a restart, however quick that was.
async fn wait_for_other_nodes(hub: &Hub) -> Result<(), Unavailable> {
    if hub.store.has_running_clocks().await? {
        let last = hub.store.last_beat().await?;
        let end = last.min(now()) + GAP;
        while now() <= end && hub.store.last_beat().await? == last {
            sleep(REST).await;
        }
    }
    Ok(())
}

async fn beat(hub: &Hub, now: u64, grace: u64) -> Result<(), Unavailable> {
    let outage = Some(hub.store.last_beat().await?).filter(|&last| now > last + GAP);
    let refunded = hub.store.refund(outage, now + grace).await?;
    hub.store.beat(hub.node, now).await?;
    if !refunded.is_empty() {
        tracing::info!(rooms = refunded.len(), "gave back the time of an outage");
    }
    take_hints(hub, refunded).await
}
