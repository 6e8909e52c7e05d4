//! Telling other nodes which rooms have changed, through PostgreSQL's NOTIFY.
//!
//! A hint may be lost; the periodic check of versions covers that.

use std::time::Duration;

use sqlx::{PgPool, postgres::PgListener};
use tokio::sync::mpsc;

use super::{Pool, attempt};

const CHANNEL: &str = "noughts_rooms";
/// Keeps a payload under NOTIFY's limit of 8,000 bytes.
const LARGEST_BATCH: usize = 150;

/// A room's id and its new version.
pub(crate) type Hint = (String, i64);

pub(super) struct Sender(Option<mpsc::Sender<Hint>>);

impl Sender {
    /// Notifies from its own task: a notifying transaction holds a server-wide lock while it
    /// commits, which a move must not wait for.
    pub(super) fn start(pool: &Pool) -> Self {
        let Pool::Postgres(pool) = pool.clone() else {
            return Self(None);
        };
        let (sender, mut hints) = mpsc::channel::<Hint>(10_000);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while hints.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let payload: String = batch
                    .drain(..)
                    .map(|(id, version)| format!("{id}:{version} "))
                    .collect();
                let notify = sqlx::query(
                    "SELECT pg_notify($1, $2), set_config('synchronous_commit', 'off', true)",
                );
                let _ = attempt(notify.bind(CHANNEL).bind(payload).execute(&pool)).await;
            }
        });
        Self(Some(sender))
    }

    pub(super) fn send(&self, id: String, version: i64) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send((id, version));
        }
    }
}

/// Passes every node's hints to `heard` in batches, for ever.
pub(super) async fn listen<F: Future>(pool: &PgPool, heard: impl Fn(Vec<Hint>) -> F) {
    loop {
        let Err(error) = listen_until_error(pool, &heard).await;
        tracing::debug!(%error, "not hearing from other nodes");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn listen_until_error<F: Future>(
    pool: &PgPool,
    heard: impl Fn(Vec<Hint>) -> F,
) -> sqlx::Result<std::convert::Infallible> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.listen(CHANNEL).await?;
    loop {
        let notification = listener.recv().await?;
        let hints = notification.payload().split(' ').filter_map(|hint| {
            let (id, version) = hint.split_once(':')?;
            Some((id.to_owned(), version.parse().ok()?))
        });
        heard(hints.collect()).await;
    }
}
