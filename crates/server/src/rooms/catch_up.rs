//! Bringing this node's rooms up to date with what other nodes have written.

use std::sync::Arc;

use super::{Hub, Live};
use crate::store::{Hint, Unavailable};

/// Only the rooms that can't follow their hints are read.
pub(super) async fn take_hints(hub: &Hub, hints: Vec<Hint>) -> Result<(), Unavailable> {
    let behind = |hint: Hint| hub.held(&hint.room).filter(|live| !live.follow(&hint));
    let rooms: Vec<_> = hints.into_iter().filter_map(behind).collect();
    catch_up(hub, &rooms).await
}

/// Brings `rooms` up to date with the database, and it with who is connected to them.
pub(super) async fn catch_up(hub: &Hub, rooms: &[Arc<Live>]) -> Result<(), Unavailable> {
    // In parts, so that moves get their turn at the database in between.
    for part in rooms.chunks(100) {
        let known: Vec<_> = part
            .iter()
            .map(|live| (live.id.as_str(), live.snapshot().version))
            .collect();
        for stored in hub.store.newer(&known).await? {
            hub.publish(stored);
        }
        part.iter().for_each(Live::check_attendance);
    }
    Ok(())
}
