//! Which other nodes are alive. A seat names the nodes that its player is connected to, and one that
//! has stopped can't take its own name off.

use std::{
    sync::{PoisonError, RwLock},
    time::{Duration, Instant},
};

use super::Hub;
use crate::{store::Unavailable, time::ago};

/// A node that hasn't beaten for this long has stopped.
const SILENCE: Duration = Duration::from_secs(4);

/// When the database was last asked which nodes are alive, and its answer.
#[derive(Default)]
pub(super) struct NodeRegistry(RwLock<Option<(Instant, Vec<i64>)>>);

impl NodeRegistry {
    /// Whether `node` may be alive, where a room that was read at `moment` names it. A node beats
    /// before it writes to a room, so only a later answer can prove that it has stopped.
    pub(super) fn may_be_alive(&self, node: i64, moment: Instant) -> bool {
        let nodes = self.0.read().unwrap_or_else(PoisonError::into_inner);
        nodes
            .as_ref()
            .is_none_or(|(asked, alive)| *asked < moment || alive.contains(&node))
    }
}

impl Hub {
    pub(super) async fn refresh_nodes(&self) -> Result<(), Unavailable> {
        // After an outage the others need a moment to be heard from again.
        if !self.heartbeat.has_failed_since(ago(SILENCE)) {
            let asked = Instant::now();
            let alive = self.store.nodes(ago(SILENCE)).await?;
            *self.nodes.0.write().unwrap_or_else(PoisonError::into_inner) = Some((asked, alive));
        }
        Ok(())
    }
}
