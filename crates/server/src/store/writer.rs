//! The one task that updates rooms. Writes that arrive during a commit share the next one, so a
//! busy server syncs the disk far less than once a move.

use std::{collections::HashSet, iter, sync::Arc, time::Duration};

use noughts_play::room::{Report, Room};
use sqlx::{PgConnection, QueryBuilder, Sqlite};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    Database, Hint, Move, Pool, Unavailable,
    database::{STATEMENT, unavailable},
    hints,
};
use crate::time::now;

/// A commit to PostgreSQL takes several round trips, and on a busy machine each waits its turn. So
/// the size of a batch is what limits the moves in a second.
const LARGEST_BATCH: usize = 2000;
const LARGEST_SQLITE_BATCH: usize = 200;
/// On SQLite each size of batch is its own prepared statement, and sqlx keeps 100 of those. So a batch
/// is padded to a multiple of this, with rows that match no room.
const BATCH_STEP: usize = 8;

/// A commit costs as much processor time as many moves do, so a busy server waits this long from
/// one to the next, unless writes were left over. A quiet one commits at once.
const PACE: Duration = Duration::from_millis(20);

/// Why a write can't be confirmed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unsaved {
    /// It was not committed, and never will be.
    Failed,
    /// The database was asked to commit it, and didn't say whether it had.
    Unknown,
}

impl From<Unavailable> for Unsaved {
    fn from(_: Unavailable) -> Self {
        Self::Failed
    }
}

pub(super) struct Update {
    pub(super) id: String,
    pub(super) version: i64,
    pub(super) state: String,
    pub(super) deadline: Option<i64>,
    pub(super) progress: i64,
}

impl Update {
    pub(super) fn new(id: &str, version: i64, room: &Room) -> Result<Self, Unavailable> {
        Ok(Self {
            id: id.to_owned(),
            version,
            state: serde_json::to_string(room).map_err(unavailable)?,
            deadline: room.deadline().map(|deadline| deadline as i64),
            progress: room.report().map_or(0, Report::progress),
        })
    }
}

struct Write {
    update: Update,
    only_move: Option<Move>,
    asked: Instant,
    done: oneshot::Sender<Result<bool, Unsaved>>,
}

pub(super) struct Writer(mpsc::Sender<Write>);

impl Writer {
    pub(super) fn start(database: Arc<Database>, hints: hints::Sender) -> Self {
        let (writes, queue) = mpsc::channel(4096);
        tokio::spawn(run(database, queue, hints));
        Self(writes)
    }

    /// Says whether the room was still at the version before the update's. It has no time limit of
    /// its own, since only the task can know that a write won't be made.
    pub(super) async fn write(
        &self,
        update: Update,
        only_move: Option<Move>,
    ) -> Result<bool, Unsaved> {
        let ((done, result), asked) = (oneshot::channel(), Instant::now());
        let write = Write {
            update,
            only_move,
            asked,
            done,
        };
        self.0.send(write).await.map_err(unavailable)?;
        result.await.unwrap_or(Err(Unsaved::Unknown))
    }
}

async fn run(database: Arc<Database>, mut writes: mpsc::Receiver<Write>, hints: hints::Sender) {
    let mut batch = Vec::new();
    let largest = match database.pool() {
        Pool::Sqlite(_) => LARGEST_SQLITE_BATCH,
        Pool::Postgres(_) => LARGEST_BATCH,
    };
    while writes.recv_many(&mut batch, largest).await > 0 {
        let (has_left_some, start) = (!writes.is_empty(), Instant::now());
        for stale in batch.extract_if(.., |write| write.asked + STATEMENT < start) {
            let _ = stale
                .done
                .send(Err(unavailable("writes are piling up").into()));
        }
        if batch.is_empty() {
            continue;
        }
        // Nodes that lock rows in the same order can't deadlock.
        batch.sort_unstable_by(|a, b| a.update.id.cmp(&b.update.id));
        let (mut written, mut saved) = (commit(&database, &batch).await, Vec::new());
        for Write {
            update,
            only_move,
            done,
            ..
        } in batch.drain(..)
        {
            let was_written = |ids: &mut Option<HashSet<String>>| {
                ids.as_mut().is_none_or(|ids| ids.remove(&update.id))
            };
            let result = written.as_mut().map(was_written).map_err(|why| *why);
            if matches!(result, Ok(true)) {
                saved.push(Hint {
                    only_move,
                    ..Hint::new(update.id, update.version)
                });
            }
            let _ = done.send(result);
        }
        hints.send(saved);
        if !has_left_some {
            sleep_until(start + PACE).await;
        }
    }
}

/// The ids of the rooms that were updated, or `None` for all. Whatever could wait is done before the
/// step that commits, so giving up on it leaves no doubt.
async fn commit(database: &Database, batch: &[Write]) -> Result<Option<HashSet<String>>, Unsaved> {
    match database.pool() {
        Pool::Sqlite(pool) => {
            let prepared = database.attempt(async {
                // Each returned row would wake a thread, so a count has to do unless a room is stale.
                let mut transaction = pool.begin().await?;
                let done = statement(batch).build().execute(&mut *transaction).await?;
                if done.rows_affected() == batch.len() as u64 {
                    return Ok((None, transaction));
                }
                transaction.rollback().await?;
                let (mut transaction, mut update) = (pool.begin().await?, statement(batch));
                let ids = update.push(" RETURNING id").build_query_scalar();
                Ok((Some(ids.fetch_all(&mut *transaction).await?), transaction))
            });
            let (ids, transaction) = prepared.await?;
            outcome(database.answer(transaction.commit()).await)
                .map(|()| ids.map(HashSet::from_iter))
        }
        Pool::Postgres(pool) => {
            let prepared = database.attempt(async {
                let mut transaction = pool.begin().await?;
                let ids = update_by_arrays(batch, &mut transaction).await?;
                Ok((Some(ids), transaction))
            });
            let (ids, transaction) = prepared.await?;
            outcome(database.answer(transaction.commit()).await)
                .map(|()| ids.map(HashSet::from_iter))
        }
    }
}

/// Only an error from the database itself proves that a commit failed, and not all of those do.
fn outcome<T>(answer: Result<sqlx::Result<T>, Unavailable>) -> Result<T, Unsaved> {
    answer.map_err(|_| Unsaved::Unknown)?.map_err(|error| {
        // SQLITE_IOERR_FSYNC, and PostgreSQL's codes for a lost connection and a shutdown.
        let leaves_doubt = |code: &str| {
            ["1034", "08", "57P"]
                .iter()
                .any(|start| code.starts_with(start))
        };
        let code = error.as_database_error().and_then(|cause| cause.code());
        unavailable(&error);
        match code {
            Some(code) if !leaves_doubt(&code) => Unsaved::Failed,
            _ => Unsaved::Unknown,
        }
    })
}

/// Returns the ids of the rooms that were updated.
async fn update_by_arrays(
    batch: &[Write],
    connection: &mut PgConnection,
) -> sqlx::Result<Vec<String>> {
    let sql = "UPDATE rooms SET version = new.version, state = new.state, deadline = new.deadline, \
        progress = new.progress, touched = $1 \
        FROM unnest($2::text[], $3::bigint[], $4::text[], $5::bigint[], $6::bigint[]) \
            AS new (id, version, state, deadline, progress) \
        WHERE rooms.id = new.id AND rooms.version = new.version - 1 RETURNING rooms.id";
    let updates = || batch.iter().map(|write| &write.update);
    sqlx::query_scalar(sql)
        .bind(now() as i64)
        .bind(Vec::from_iter(updates().map(|update| update.id.as_str())))
        .bind(Vec::from_iter(updates().map(|update| update.version)))
        .bind(Vec::from_iter(
            updates().map(|update| update.state.as_str()),
        ))
        .bind(Vec::from_iter(updates().map(|update| update.deadline)))
        .bind(Vec::from_iter(updates().map(|update| update.progress)))
        .fetch_all(connection)
        .await
}

/// SQLite has no arrays, so each value is bound by itself.
fn statement(batch: &[Write]) -> QueryBuilder<Sqlite> {
    let mut query = QueryBuilder::new(
        "UPDATE rooms SET version = new.column2, state = new.column3, deadline = new.column4, \
        progress = new.column5, touched = ",
    );
    query.push_bind(now() as i64).push(" FROM (");
    let rows = batch.iter().map(|Write { update, .. }| {
        (
            &*update.id,
            update.version,
            &*update.state,
            update.deadline,
            update.progress,
        )
    });
    let rows = rows.chain(iter::repeat(("", 0, "", None, 0)));
    let rows = rows.take(batch.len().next_multiple_of(BATCH_STEP));
    query.push_values(
        rows,
        |mut values, (id, version, state, deadline, progress)| {
            values.push_bind(id).push_bind(version);
            values
                .push_bind(state)
                .push_bind(deadline)
                .push_bind(progress);
        },
    );
    query.push(") AS new WHERE id = new.column1 AND version = new.column2 - 1");
    query
}
