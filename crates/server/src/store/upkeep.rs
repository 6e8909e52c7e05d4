//! What the nodes ask of the database by themselves: about clocks, each other, and idle rooms.

use std::time::Duration;

use super::{Hint, Store, Unavailable, database::ask};
use crate::time::now;

/// Expiry goes through this many rooms at a time, and then leaves the database to the players.
const EXPIRY_BATCH: i64 = 1000;
const EXPIRY_PAUSE: Duration = Duration::from_millis(20);

impl Store {
    /// When any node last recorded that it could save, or 0.
    pub(crate) async fn last_beat(&self) -> Result<u64, Unavailable> {
        let sql = "SELECT coalesce(max(seen), 0) FROM nodes";
        let seen: i64 = ask!(self.database, |pool| sqlx::query_scalar(sql)
            .fetch_one(pool))?;
        Ok(seen as u64)
    }

    /// Records that `node` could save at `now`. It is a real write, so it fails on a full disk.
    pub(crate) async fn beat(&self, node: i64, now: u64) -> Result<(), Unavailable> {
        let sql = "INSERT INTO nodes (id, seen) VALUES ($1, $2) \
            ON CONFLICT (id) DO UPDATE SET seen = excluded.seen";
        ask!(self.database, |pool| async {
            let upsert = sqlx::query(sql).bind(node).bind(now as i64);
            upsert.execute(pool).await.map(drop)
        })
    }

    /// Gives every running clock the time back from the start of an `outage` until its `end`, and returns
    /// the rooms' new versions. Time before a room's last change isn't counted, so two nodes that do
    /// this give no more than one would. With no outage it still fails if the rooms are locked.
    pub(crate) async fn refund(
        &self,
        outage: Option<u64>,
        end: u64,
    ) -> Result<Vec<Hint>, Unavailable> {
        let sql = "UPDATE rooms SET version = version + 1, touched = $2, \
            deadline = deadline + $2 - CASE WHEN touched > $1 THEN touched ELSE $1 END \
            WHERE deadline > $1 AND touched < $2 RETURNING id, version";
        let start = outage.map_or(i64::MAX, |start| start as i64);
        let refunded: Vec<(String, i64)> = ask!(self.database, |pool| {
            sqlx::query_as(sql)
                .bind(start)
                .bind(end as i64)
                .fetch_all(pool)
        })?;
        let hints = Vec::from_iter(
            refunded
                .into_iter()
                .map(|(room, version)| Hint::new(room, version)),
        );
        self.hints.send(hints.clone());
        Ok(hints)
    }

    /// The nodes that have been alive since `moment`.
    pub(crate) async fn nodes(&self, moment: u64) -> Result<Vec<i64>, Unavailable> {
        let sql = "SELECT id FROM nodes WHERE seen >= $1";
        ask!(self.database, |pool| sqlx::query_scalar(sql)
            .bind(moment as i64)
            .fetch_all(pool))
    }

    pub(crate) async fn has_running_clocks(&self) -> Result<bool, Unavailable> {
        let sql = "SELECT EXISTS (SELECT 1 FROM rooms WHERE deadline IS NOT NULL)";
        ask!(self.database, |pool| sqlx::query_scalar(sql)
            .fetch_one(pool))
    }

    /// Some of the rooms whose flag has fallen.
    pub(crate) async fn overdue(&self) -> Result<Vec<String>, Unavailable> {
        let sql = "SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 500";
        ask!(self.database, |pool| sqlx::query_scalar(sql)
            .bind(now() as i64)
            .fetch_all(pool))
    }

    /// Deletes the rooms and nodes that nothing has happened to since `moment`, and counts the rooms.
    /// An event's rooms stay as long as it does. It walks the ids, because an index on the time would be rewritten at every move.
    pub(crate) async fn expire(&self, moment: u64) -> Result<u64, Unavailable> {
        let (mut after, mut count) = (String::new(), 0);
        while let Some(last) = self.end_of_batch(&after).await? {
            let sql = "DELETE FROM rooms WHERE id > $1 AND id <= $2 AND touched < $3 \
                AND NOT EXISTS (SELECT 1 FROM event_codes WHERE event_codes.id = substr(rooms.id, 1, 26))";
            count += ask!(self.database, |pool| async {
                let delete = sqlx::query(sql)
                    .bind(&after)
                    .bind(&last)
                    .bind(moment as i64);
                Ok(delete.execute(pool).await?.rows_affected())
            })?;
            after = last;
            tokio::time::sleep(EXPIRY_PAUSE).await;
        }
        ask!(self.database, |pool| async {
            let delete = sqlx::query("DELETE FROM nodes WHERE seen < $1").bind(moment as i64);
            delete.execute(pool).await.map(|_| count)
        })
    }

    async fn end_of_batch(&self, after: &str) -> Result<Option<String>, Unavailable> {
        let sql = "SELECT max(id) FROM (SELECT id FROM rooms WHERE id > $1 ORDER BY id LIMIT $2) AS batch";
        ask!(self.database, |pool| {
            sqlx::query_scalar(sql)
                .bind(after)
                .bind(EXPIRY_BATCH)
                .fetch_one(pool)
        })
    }
}
