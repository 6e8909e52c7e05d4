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

/// When the roll was last called, and who answered.
#[derive(Default)]
pub(super) struct Roll(RwLock<Option<(Instant, Vec<i64>)>>);

impl Roll {
    /// Whether `node` may be alive, where a room that was read at `moment` names it. A node beats
    /// before it writes to a room, so only a later roll can prove that it has stopped.
    pub(super) fn may_be_alive(&self, node: i64, moment: Instant) -> bool {
        let roll = self.0.read().unwrap_or_else(PoisonError::into_inner);
        roll.as_ref()
            .is_none_or(|(called, alive)| *called < moment || alive.contains(&node))
    }
}

impl Hub {
    pub(super) async fn call_roll(&self) -> Result<(), Unavailable> {
        // After an outage the others need a moment to be heard from again.
        if !self.pulse.has_failed_since(ago(SILENCE)) {
            let called = Instant::now();
            let alive = self.store.nodes(ago(SILENCE)).await?;
            *self.roll.0.write().unwrap_or_else(PoisonError::into_inner) = Some((called, alive));
        }
        Ok(())
    }
}
