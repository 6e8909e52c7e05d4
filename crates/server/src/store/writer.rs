//! The one task that updates rooms. Writes that arrive during a commit share the next one, so a
//! busy server syncs the disk far less than once a move.

use std::time::Duration;

use sqlx::QueryBuilder;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{Pool, Row, Unavailable, attempt, hints, on_pool};
use crate::time::now;

/// Each size of batch is its own prepared statement, and sqlx keeps 100 of those.
const LARGEST_BATCH: usize = 80;

/// A commit costs as much processor time as many moves do, so a busy server waits this long from
/// one to the next, unless writes were left over. A quiet one commits at once.
const PACE: Duration = Duration::from_millis(20);

pub(super) struct Write {
    pub(super) row: Row,
    /// Told whether the room was still at the version before the row's.
    pub(super) done: oneshot::Sender<Result<bool, Unavailable>>,
}

pub(super) async fn run(pool: Pool, mut writes: mpsc::Receiver<Write>, hints: hints::Sender) {
    let mut batch = Vec::new();
    while writes.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let has_left_some = !writes.is_empty();
        // A writer that gave up waiting has told its player that nothing changed.
        batch.retain(|write| !write.done.is_closed());
        if batch.is_empty() {
            continue;
        }
        // Nodes that lock rows in the same order can't deadlock.
        batch.sort_unstable_by(|a, b| a.row.id.cmp(&b.row.id));
        let next = Instant::now() + PACE;
        let mut written = attempt(commit(&pool, &batch)).await;
        for Write { row, done } in batch.drain(..) {
            let result = written.as_mut().map_err(|_| Unavailable).map(|ids| {
                let index = ids.iter().position(|id| *id == row.id);
                index.map(|index| ids.swap_remove(index)).is_some()
            });
            if matches!(result, Ok(true)) {
                hints.send(row.id, row.version);
            }
            let _ = done.send(result);
        }
        if !has_left_some {
            sleep_until(next).await;
        }
    }
}

/// The ids of the rooms that were updated.
async fn commit(pool: &Pool, batch: &[Write]) -> sqlx::Result<Vec<String>> {
    on_pool!(pool, {
        let mut query = QueryBuilder::new(
            "UPDATE rooms SET version = new.column2, state = new.column3, deadline = new.column4, touched = ",
        );
        query.push_bind(now() as i64).push(" FROM (");
        query.push_values(batch, |mut values, Write { row, .. }| {
            values
                .push_bind(&row.id)
                .push_bind(row.version)
                .push_bind(&row.state)
                .push_bind(row.deadline);
        });
        query.push(") AS new WHERE id = new.column1 AND version = new.column2 - 1 RETURNING id");
        query.build_query_scalar().fetch_all(pool).await
    })
}
