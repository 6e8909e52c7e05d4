//! What must happen to rooms while nobody acts. Every node does all of it, so none is special.

use std::{sync::Arc, time::Duration};

use super::{
    Hub,
    catch_up::{catch_up, take_hints},
    heartbeat,
};
use crate::{limits::Limits, store::Unavailable, time::ago};

const FILE_CHECK: Duration = Duration::from_millis(50);
const FLAG_CHECK: Duration = Duration::from_millis(250);
const ROUNDS: Duration = Duration::from_secs(2);
const EXPIRY_CHECK: Duration = Duration::from_secs(600);
/// An event is kept at least this long, however soon rooms expire.
const EVENT_LIFETIME: Duration = Duration::from_hours(30 * 24);

/// Runs for ever. Rooms that are idle for `lifetime` are deleted.
pub(crate) async fn run(hub: &Arc<Hub>, limits: &Limits, lifetime: Option<Duration>) {
    tokio::join!(
        heartbeat::run(hub),
        every(FILE_CHECK, || follow_file(hub)),
        every(FLAG_CHECK, || drop_flags(hub)),
        every(ROUNDS, || make_rounds(hub)),
        every(EXPIRY_CHECK, || expire(hub, limits, lifetime)),
        hub.store.listen(|hints| take_hints(hub, hints)),
    );
}

async fn every<F: Future<Output = Result<(), Unavailable>>>(
    period: Duration,
    work: impl Fn() -> F,
) {
    loop {
        let pause = if work().await.is_ok() { period } else { ROUNDS };
        tokio::time::sleep(pause).await;
    }
}

/// `noughts host` may be writing to the same SQLite file.
async fn follow_file(hub: &Hub) -> Result<(), Unavailable> {
    if hub.holds_rooms() && hub.store.has_file_changed().await? {
        catch_up(hub, &hub.all_held()).await?;
    }
    Ok(())
}

async fn drop_flags(hub: &Arc<Hub>) -> Result<(), Unavailable> {
    for id in hub.store.overdue().await? {
        hub.heartbeat.now().await?;
        // A room that can't be opened has been logged, and must not hold up the others.
        if let Ok(live) = hub.open(&id).await {
            live.refresh();
        }
    }
    Ok(())
}

/// Finds the nodes that have stopped, and the rooms that have changed without a hint.
async fn make_rounds(hub: &Hub) -> Result<(), Unavailable> {
    let mut held = hub.all_held();
    if !held.is_empty() {
        hub.refresh_nodes().await?;
    }
    // A busy room catches up at its next change, or else in the next round.
    held.retain(|live| live.has_been_quiet());
    catch_up(hub, &held).await
}

async fn expire(hub: &Hub, limits: &Limits, lifetime: Option<Duration>) -> Result<(), Unavailable> {
    limits.tidy();
    let Some(lifetime) = lifetime else {
        return Ok(());
    };
    if let events @ 1.. = hub
        .store
        .expire_events(ago(lifetime.max(EVENT_LIFETIME)))
        .await?
    {
        tracing::info!(events, "expired idle events");
    }
    if let rooms @ 1.. = hub.store.expire(ago(lifetime)).await? {
        tracing::info!(rooms, "expired idle rooms");
    }
    Ok(())
}
