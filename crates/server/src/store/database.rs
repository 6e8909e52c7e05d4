//! Asking either kind of database, within time limits.

use std::{
    fmt::Display,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use sqlx::{PgPool, SqlitePool};
use tokio::time::timeout;

use crate::limits::log;

/// How long the database lets a statement run or wait for a lock. It then undoes the statement and
/// says so, which a limit on our side could not.
pub(super) const STATEMENT: Duration = Duration::from_secs(2);
/// A database that hasn't answered in this long has gone silent.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

/// The database failed or didn't answer. The cause has been logged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unavailable;

pub(super) fn unavailable(error: impl Display) -> Unavailable {
    if log::is_due("database") {
        tracing::warn!(%error, "the database failed");
    }
    Unavailable
}

#[derive(Clone)]
pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub(super) struct Database(Mutex<Pool>);

impl Database {
    pub(super) fn new(pool: Pool) -> Self {
        Self(Mutex::new(pool))
    }

    pub(super) fn pool(&self) -> Pool {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// A table whose `value`s are the items of the JSON array in `$1`. One statement then serves any number of rows.
    pub(super) fn items(&self) -> &'static str {
        match self.pool() {
            Pool::Sqlite(_) => "json_each($1)",
            Pool::Postgres(_) => "json_array_elements($1::json)",
        }
    }

    pub(super) async fn attempt<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Unavailable> {
        self.answer(work).await?.map_err(unavailable)
    }

    /// What the database says to `work`, unless it says nothing.
    pub(super) async fn answer<T>(&self, work: impl Future<Output = T>) -> Result<T, Unavailable> {
        // On the heap, or every idle connection's task would keep room for a query.
        timeout(PATIENCE, Box::pin(work)).await.map_err(|_| {
            self.reconnect();
            unavailable("it has not answered")
        })
    }

    /// A pool waits for ever on the connections that come back to it silent, so it is replaced.
    fn reconnect(&self) {
        if let Pool::Postgres(pool) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            let options = pool.connect_options().as_ref().clone();
            *pool = pool.options().clone().connect_lazy_with(options);
        }
    }

    pub(super) async fn close(&self) {
        let _ = match self.pool() {
            Pool::Sqlite(pool) => timeout(PATIENCE, pool.close()).await,
            Pool::Postgres(pool) => timeout(PATIENCE, pool.close()).await,
        };
    }
}

/// Attempts a query, which is compiled for each kind of `pool`.
macro_rules! ask {
    ($database:expr, |$pool:ident| $query:expr) => {
        match &$database.pool() {
            $crate::store::database::Pool::Sqlite($pool) => $database.attempt($query).await,
            $crate::store::database::Pool::Postgres($pool) => $database.attempt($query).await,
        }
    };
}
pub(super) use ask;
