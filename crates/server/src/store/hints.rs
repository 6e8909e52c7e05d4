//! Learning of other nodes' changes: from PostgreSQL's NOTIFY, or from SQLite's count of commits.
//!
//! A hint may be lost; the periodic check of versions covers that.

use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use sqlx::{PgPool, postgres::PgListener};
use tokio::{sync::mpsc, time::timeout};

use super::{Database, Pool, Store, Unavailable, database::unavailable, postgres};

const CHANNEL: &str = "noughts_rooms";
/// Keeps a payload under NOTIFY's limit of 8,000 bytes.
const LARGEST_BATCH: usize = 150;
/// A listener that has heard nothing for this long checks that its connection is alive.
const QUIET: Duration = Duration::from_secs(5);

/// A room's id and its new version.
pub(crate) type RoomVersion = (String, i64);

#[derive(Clone)]
pub(super) struct Sender(Option<mpsc::Sender<RoomVersion>>);

impl Sender {
    /// Notifies from its own task: a notifying transaction holds a server-wide lock while it
    /// commits, which a move must not wait for.
    pub(super) fn start(database: &Arc<Database>) -> Self {
        if matches!(database.pool(), Pool::Sqlite(_)) {
            return Self(None);
        }
        let (sender, hints) = mpsc::channel(10_000);
        tokio::spawn(notify(Arc::clone(database), hints));
        Self(Some(sender))
    }

    pub(super) fn send(&self, hint: RoomVersion) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send(hint);
        }
    }
}

async fn notify(database: Arc<Database>, mut hints: mpsc::Receiver<RoomVersion>) {
    let mut batch = Vec::new();
    while hints.recv_many(&mut batch, LARGEST_BATCH).await > 0
        && let Pool::Postgres(pool) = database.pool()
    {
        let payload: String = batch
            .drain(..)
            .map(|(id, version)| format!("{id}:{version} "))
            .collect();
        let sql = "SELECT pg_notify($1, $2), set_config('synchronous_commit', 'off', true)";
        let notify = sqlx::query(sql).bind(CHANNEL).bind(payload);
        let _ = database.attempt(notify.execute(&pool)).await;
    }
}

impl Store {
    /// On PostgreSQL, passes every node's hints to `heard` in batches, for ever.
    pub(crate) async fn listen<F: Future>(&self, heard: impl Fn(Vec<RoomVersion>) -> F) {
        while let Pool::Postgres(pool) = self.database.pool() {
            let pool = postgres::single(&pool.connect_options());
            let Err(Unavailable) = self.listen_until_error(&pool, &heard).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn listen_until_error<F: Future>(
        &self,
        pool: &PgPool,
        heard: impl Fn(Vec<RoomVersion>) -> F,
    ) -> Result<Infallible, Unavailable> {
        let database = &self.database;
        let mut listener = database.attempt(PgListener::connect_with(pool)).await?;
        database.attempt(listener.listen(CHANNEL)).await?;
        loop {
            let Ok(notification) = timeout(QUIET, listener.recv()).await else {
                database
                    .attempt(sqlx::raw_sql("SELECT 1").execute(&mut listener))
                    .await?;
                continue;
            };
            let notification = notification.map_err(unavailable)?;
            let hints = notification.payload().split(' ').filter_map(|hint| {
                let (id, version) = hint.split_once(':')?;
                Some((id.to_owned(), version.parse().ok()?))
            });
            heard(hints.collect()).await;
        }
    }

    /// Whether another program has written to a SQLite file since this was last asked.
    pub(crate) async fn has_file_changed(&self) -> Result<bool, Unavailable> {
        let Pool::Sqlite(pool) = self.database.pool() else {
            return Ok(false);
        };
        let count = sqlx::query_scalar("PRAGMA data_version").fetch_one(&pool);
        let count = self.database.attempt(count).await?;
        Ok(self.data_version.swap(count, Relaxed) != count)
    }
}
