//! Rooms in a database, SQLite or PostgreSQL, through the same SQL.

mod hints;
mod open;
mod writer;

use std::time::Duration;

use noughts_play::room::Room;
use sqlx::{PgPool, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use crate::time::now;
pub(crate) use hints::Hint;
pub(crate) use open::OpenError;

/// How long the database gets to answer.
const PATIENCE: Duration = Duration::from_secs(3);

/// The database failed or didn't answer. The cause has been logged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unavailable;

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Compiles the same code for each kind of pool.
macro_rules! on_pool {
    ($pool:ident, $code:expr) => {
        match $pool {
            Pool::Sqlite($pool) => $code,
            Pool::Postgres($pool) => $code,
        }
    };
}
use on_pool;

struct Row {
    id: String,
    version: i64,
    state: String,
    deadline: Option<i64>,
}

impl Row {
    fn new(id: &str, version: i64, room: &Room) -> Result<Self, Unavailable> {
        let state = serde_json::to_string(room).map_err(unavailable)?;
        let deadline = room.deadline().map(|deadline| deadline as i64);
        Ok(Self {
            id: id.to_owned(),
            version,
            state,
            deadline,
        })
    }
}

fn unavailable(error: impl std::fmt::Display) -> Unavailable {
    tracing::warn!(%error, "the database failed");
    Unavailable
}

async fn attempt<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Unavailable> {
    // On the heap, or every idle connection's task would keep room for a query.
    let answer = tokio::time::timeout(PATIENCE, Box::pin(work)).await;
    answer.map_err(unavailable)?.map_err(unavailable)
}

pub(crate) struct Store {
    pool: Pool,
    writes: mpsc::Sender<writer::Write>,
}

impl Store {
    /// Opens a file's path or a `postgres://` URL.
    pub(crate) async fn open(location: &str) -> Result<Self, OpenError> {
        let pool = open::open(location).await?;
        let (writes, queue) = mpsc::channel(4096);
        tokio::spawn(writer::run(
            pool.clone(),
            queue,
            hints::Sender::start(&pool),
        ));
        Ok(Self { pool, writes })
    }

    /// Whether other nodes may be using the same rooms.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.pool, Pool::Postgres(_))
    }

    /// Stores a new room, at version 0.
    pub(crate) async fn create(&self, id: &str, room: &Room) -> Result<(), Unavailable> {
        let (row, pool) = (Row::new(id, 0, room)?, &self.pool);
        on_pool!(pool, {
            let insert = sqlx::query(
                "INSERT INTO rooms (id, version, state, touched) VALUES ($1, 0, $2, $3)",
            );
            attempt(
                insert
                    .bind(row.id)
                    .bind(row.state)
                    .bind(now() as i64)
                    .execute(pool),
            )
            .await
            .map(drop)
        })
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Option<(i64, Room)>, Unavailable> {
        let (pool, sql) = (&self.pool, "SELECT version, state FROM rooms WHERE id = $1");
        let row: Option<(i64, String)> = on_pool!(
            pool,
            attempt(sqlx::query_as(sql).bind(id).fetch_optional(pool)).await?
        );
        let parse = |(version, state): (i64, String)| {
            serde_json::from_str(&state).map(|room| (version, room))
        };
        row.map(parse).transpose().map_err(unavailable)
    }

    /// Commits `room` as `version`, and says so, if the stored room is still the one before that.
    pub(crate) async fn save(
        &self,
        id: &str,
        version: i64,
        room: &Room,
    ) -> Result<bool, Unavailable> {
        let (done, result) = oneshot::channel();
        let write = writer::Write {
            row: Row::new(id, version, room)?,
            done,
        };
        let saved = async {
            self.writes.send(write).await.map_err(unavailable)?;
            result.await.map_err(unavailable)?
        };
        tokio::time::timeout(2 * PATIENCE, saved)
            .await
            .map_err(unavailable)?
    }

    /// Those of these rooms that are past the version given, each with its id and its version now.
    pub(crate) async fn newer(
        &self,
        known: &[(&str, i64)],
    ) -> Result<Vec<(String, i64, Room)>, Unavailable> {
        let rows: Vec<(String, i64, String)> = match &self.pool {
            Pool::Postgres(pool) => {
                let (ids, versions): (Vec<_>, Vec<_>) = known.iter().copied().unzip();
                let select = sqlx::query_as(
                    "SELECT id, version, state FROM unnest($1::text[], $2::bigint[]) AS known (room, seen) \
                     JOIN rooms ON id = room WHERE version > seen",
                );
                attempt(select.bind(ids).bind(versions).fetch_all(pool)).await?
            }
            Pool::Sqlite(pool) => {
                let select = sqlx::query_as(
                    "SELECT rooms.id, version, state FROM json_each($1) AS known \
                     CROSS JOIN rooms ON rooms.id = known.value ->> 0 WHERE version > known.value ->> 1",
                );
                let known = serde_json::json!(known).to_string();
                attempt(select.bind(known).fetch_all(pool)).await?
            }
        };
        // A room that can't be read is logged, and must not hold up the others.
        let read = |(id, version, state): (String, i64, String)| {
            Some((
                id,
                version,
                serde_json::from_str(&state).map_err(unavailable).ok()?,
            ))
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Some of the rooms whose flag has fallen.
    pub(crate) async fn overdue(&self) -> Result<Vec<String>, Unavailable> {
        let (pool, sql) = (
            &self.pool,
            "SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 500",
        );
        on_pool!(
            pool,
            attempt(sqlx::query_scalar(sql).bind(now() as i64).fetch_all(pool)).await
        )
    }

    /// Deletes the rooms and nodes that nothing has happened to since `moment`.
    pub(crate) async fn expire(&self, moment: u64) -> Result<(), Unavailable> {
        let pool = &self.pool;
        for sql in [
            "DELETE FROM rooms WHERE touched < $1",
            "DELETE FROM nodes WHERE seen < $1",
        ] {
            on_pool!(
                pool,
                attempt(sqlx::query(sql).bind(moment as i64).execute(pool))
                    .await
                    .map(drop)
            )?;
        }
        Ok(())
    }

    /// Records that `node` is alive. It is a real write, so it fails on a full disk.
    pub(crate) async fn beat(&self, node: i64) -> Result<(), Unavailable> {
        let pool = &self.pool;
        let sql = "INSERT INTO nodes (id, seen) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen = excluded.seen";
        on_pool!(
            pool,
            attempt(sqlx::query(sql).bind(node).bind(now() as i64).execute(pool))
                .await
                .map(drop)
        )
    }

    /// The nodes that have been alive since `moment`.
    pub(crate) async fn nodes(&self, moment: u64) -> Result<Vec<i64>, Unavailable> {
        let (pool, sql) = (&self.pool, "SELECT id FROM nodes WHERE seen >= $1");
        on_pool!(
            pool,
            attempt(sqlx::query_scalar(sql).bind(moment as i64).fetch_all(pool)).await
        )
    }

    /// Tells `heard` of rooms' new versions for as long as it runs, if there are other nodes.
    pub(crate) async fn listen<F: Future>(&self, heard: impl Fn(Vec<Hint>) -> F) {
        if let Pool::Postgres(pool) = &self.pool {
            hints::listen(pool, heard).await;
        }
    }

    pub(crate) async fn close(&self) {
        let pool = &self.pool;
        let _ = on_pool!(pool, tokio::time::timeout(PATIENCE, pool.close()).await);
    }
}
