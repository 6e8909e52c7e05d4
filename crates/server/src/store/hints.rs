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
const LARGEST_PAYLOAD: usize = 100;
/// The commits that can wait to be told of.
const QUEUE: usize = 100;
/// A listener that has heard nothing for this long checks that its connection is alive.
const QUIET: Duration = Duration::from_secs(5);

/// A room has a new version.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) room: String,
    pub(crate) version: i64,
    /// If nothing but a move has made it, another node can repeat that and needn't read the room.
    pub(crate) only_move: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub(crate) cell: i64,
    /// The time that the room was given for it.
    pub(crate) at: u64,
}

impl Hint {
    pub(super) fn new(room: String, version: i64) -> Self {
        Self {
            room,
            version,
            only_move: None,
        }
    }

    fn write(&self) -> String {
        let Self { room, version, .. } = self;
        match self.only_move {
            Some(Move { cell, at }) => format!(" {room}:{version}:{cell}:{at}"),
            None => format!(" {room}:{version}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split(':');
        let (room, version) = (fields.next()?.to_owned(), fields.next()?.parse().ok()?);
        let mut only_move = || {
            Some(Move {
                cell: fields.next()?.parse().ok()?,
                at: fields.next()?.parse().ok()?,
            })
        };
        Some(Self {
            room,
            version,
            only_move: only_move(),
        })
    }
}

#[derive(Clone)]
pub(super) struct Sender {
    /// Starts each of this node's payloads, so that it can pass over them.
    signature: String,
    commits: Option<mpsc::Sender<Vec<Hint>>>,
}

impl Sender {
    /// Notifies from its own task: a notifying transaction holds a server-wide lock while it
    /// commits, which a move must not wait for.
    pub(super) fn start(database: &Arc<Database>) -> Self {
        let signature = format!("{:016x}", fastrand::u64(..));
        let commits = matches!(database.pool(), Pool::Postgres(_)).then(|| {
            let (sender, commits) = mpsc::channel(QUEUE);
            tokio::spawn(notify(Arc::clone(database), signature.clone(), commits));
            sender
        });
        Self { signature, commits }
    }

    /// Tells the other nodes of one commit.
    pub(super) fn send(&self, hints: Vec<Hint>) {
        if let Some(commits) = self.commits.as_ref().filter(|_| !hints.is_empty()) {
            let _ = commits.try_send(hints);
        }
    }
}

async fn notify(
    database: Arc<Database>,
    signature: String,
    mut commits: mpsc::Receiver<Vec<Hint>>,
) {
    let mut batch = Vec::new();
    while commits.recv_many(&mut batch, QUEUE).await > 0
        && let Pool::Postgres(pool) = database.pool()
    {
        let hints = Vec::from_iter(batch.drain(..).flatten());
        let payload =
            |part: &[Hint]| signature.clone() + &String::from_iter(part.iter().map(Hint::write));
        let payloads = Vec::from_iter(hints.chunks(LARGEST_PAYLOAD).map(payload));
        let sql = "SELECT pg_notify($1, payload), set_config('synchronous_commit', 'off', true) \
            FROM unnest($2::text[]) AS payload";
        let notify = sqlx::query(sql).bind(CHANNEL).bind(payloads);
        let _ = database.attempt(notify.execute(&pool)).await;
    }
}

impl Store {
    /// On PostgreSQL, passes the other nodes' hints to `heard` in batches, for ever.
    pub(crate) async fn listen<F: Future>(&self, heard: impl Fn(Vec<Hint>) -> F) {
        while let Pool::Postgres(pool) = self.database.pool() {
            let pool = postgres::single(&pool.connect_options());
            let Err(Unavailable) = self.listen_until_error(&pool, &heard).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn listen_until_error<F: Future>(
        &self,
        pool: &PgPool,
        heard: impl Fn(Vec<Hint>) -> F,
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
            if !notification.payload().starts_with(&self.hints.signature) {
                let hints = notification.payload().split(' ').filter_map(Hint::read);
                heard(hints.collect()).await;
            }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_hints_fit_a_payload_and_are_read_back() {
        let only_move = Some(Move {
            cell: 676,
            at: 9_999_999_999_999,
        });
        let longest = Hint {
            only_move,
            ..Hint::new("a".repeat(32), i64::MAX)
        };
        assert!(16 + LARGEST_PAYLOAD * longest.write().len() < 8000);
        for hint in [longest, Hint::new("b".into(), 1)] {
            assert_eq!(Hint::read(hint.write().trim()), Some(hint));
        }
    }
}
