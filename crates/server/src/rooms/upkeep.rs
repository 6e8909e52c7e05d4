//! What must happen to rooms while nobody acts. Every node does all of it, so none is special.

use std::{
    sync::{Arc, PoisonError},
    time::Duration,
};

use super::{Hub, Live, Snapshot};
use crate::{
    limits::Limits,
    store::{Hint, Unavailable},
    time::now,
};

const FLAG_CHECK: Duration = Duration::from_millis(250);
const ROLL_CALL: Duration = Duration::from_secs(2);
/// A node that has missed this much of the roll call has stopped.
const SILENCE: Duration = Duration::from_secs(7);
const EXPIRY_CHECK: Duration = Duration::from_secs(600);

/// Runs for ever. Rooms that are idle for `lifetime` are deleted.
pub(crate) async fn run(hub: &Arc<Hub>, limits: &Limits, lifetime: Duration) {
    let expire = || {
        limits.tidy();
        hub.store.expire(ago(lifetime))
    };
    tokio::join!(
        every(FLAG_CHECK, || drop_flags(hub)),
        every(ROLL_CALL, || call_roll(hub)),
        every(EXPIRY_CHECK, expire),
        hub.store.listen(|hints| take_hints(hub, hints)),
    );
}

fn ago(time: Duration) -> u64 {
    now().saturating_sub(time.as_millis() as u64)
}

async fn every<F: Future<Output = Result<(), Unavailable>>>(
    period: Duration,
    work: impl Fn() -> F,
) {
    loop {
        let pause = if work().await.is_ok() {
            period
        } else {
            ROLL_CALL
        };
        tokio::time::sleep(pause).await;
    }
}

async fn drop_flags(hub: &Arc<Hub>) -> Result<(), Unavailable> {
    for id in hub.store.overdue().await? {
        // A room that can't be opened has been logged, and must not hold up the others.
        if let Ok(live) = hub.open(&id).await {
            live.refresh();
        }
    }
    Ok(())
}

/// Finds the nodes that have stopped, and the rooms that have changed without a hint.
async fn call_roll(hub: &Arc<Hub>) -> Result<(), Unavailable> {
    let mut held = hub.all_held();
    if hub.store.is_shared() {
        hub.store.beat(hub.node).await?;
        // The rooms are read first, so that a node too new for the list isn't in them either.
        let mut mentioned: Vec<i64> = held
            .iter()
            .flat_map(|live| live.snapshot().room.nodes().collect::<Vec<_>>())
            .collect();
        mentioned.sort_unstable();
        mentioned.dedup();
        let alive = hub.store.nodes(ago(SILENCE)).await?;
        mentioned.retain(|node| !alive.contains(node));
        *hub.dead.write().unwrap_or_else(PoisonError::into_inner) = mentioned;
    }
    // A busy room catches up at its next change, or else at the next roll call.
    held.retain(|live| live.has_been_quiet());
    catch_up(hub, &held).await
}

async fn take_hints(hub: &Hub, hints: Vec<Hint>) -> Result<(), Unavailable> {
    let behind = |(id, version): Hint| {
        hub.held(&id)
            .filter(|live| live.snapshot().version < version)
    };
    let rooms: Vec<_> = hints.into_iter().filter_map(behind).collect();
    catch_up(hub, &rooms).await
}

/// Brings `rooms` up to date with the database, and it with who is connected to them.
async fn catch_up(hub: &Hub, rooms: &[Arc<Live>]) -> Result<(), Unavailable> {
    // In parts, so that moves get their turn at the database in between.
    for part in rooms.chunks(100) {
        let known: Vec<_> = part
            .iter()
            .map(|live| (live.id.as_str(), live.snapshot().version))
            .collect();
        for (id, version, room) in hub.store.newer(&known).await? {
            if let Some(live) = hub.held(&id) {
                live.publish(Snapshot { version, room });
            }
        }
        for live in part.iter().filter(|live| live.is_misattended()) {
            Arc::clone(live).refresh();
        }
    }
    Ok(())
}
