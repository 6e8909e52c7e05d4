//! Creating, reading and saving rooms.

use noughts_play::room::Room;

use super::{
    Move, Pool, Store, Unavailable, Unsaved,
    database::{ask, unavailable},
    writer::Update,
};
use crate::time::now;

/// A room as the database has it.
pub(crate) struct Stored {
    pub(crate) id: String,
    pub(crate) version: i64,
    pub(crate) room: Room,
    pub(crate) code: Option<String>,
    /// When it last changed.
    pub(crate) touched: u64,
}

/// The id, version, state, deadline, time of the last change, and code.
pub(super) type Row = (String, i64, String, Option<i64>, i64, Option<String>);

fn read((id, version, state, deadline, touched, code): Row) -> Result<Stored, Unavailable> {
    let mut room: Room = serde_json::from_str(&state).map_err(unavailable)?;
    // Time is given back after an outage by moving these two columns alone.
    if let Some(deadline) = deadline {
        room.postpone(deadline as u64, touched as u64);
    }
    Ok(Stored {
        id,
        version,
        room,
        code,
        touched: touched as u64,
    })
}

/// A room that can't be read is logged, and must not hold up the others.
pub(super) fn read_all(rows: Vec<Row>) -> Vec<Stored> {
    rows.into_iter().flat_map(read).collect()
}

impl Store {
    /// Stores a new room at version 0, and says so, unless another has its `code`.
    pub(crate) async fn create(
        &self,
        id: &str,
        code: &str,
        room: &Room,
    ) -> Result<bool, Unavailable> {
        let state = serde_json::to_string(room).map_err(unavailable)?;
        let sql = "INSERT INTO rooms (id, version, state, touched, code) SELECT $1, 0, $2, $3, $4 \
            WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $4) \
            AND NOT EXISTS (SELECT 1 FROM event_codes WHERE code = $4) RETURNING id";
        let created: Vec<String> = ask!(self.database, |pool| {
            let insert = sqlx::query_scalar(sql).bind(id).bind(state);
            insert.bind(now() as i64).bind(code).fetch_all(pool)
        })?;
        Ok(!created.is_empty())
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Option<Stored>, Unavailable> {
        let sql = "SELECT id, version, state, deadline, touched, code FROM rooms WHERE id = $1";
        let row = ask!(self.database, |pool| sqlx::query_as(sql)
            .bind(id)
            .fetch_optional(pool))?;
        row.map(read).transpose()
    }

    pub(crate) async fn with_code(&self, code: &str) -> Result<Vec<Stored>, Unavailable> {
        let sql = "SELECT id, version, state, deadline, touched, code FROM rooms WHERE code = $1";
        ask!(self.database, |pool| sqlx::query_as(sql)
            .bind(code)
            .fetch_all(pool))
        .map(read_all)
    }

    /// Those of these rooms that are past the version given.
    pub(crate) async fn newer(&self, known: &[(&str, i64)]) -> Result<Vec<Stored>, Unavailable> {
        let rows = match &self.database.pool() {
            Pool::Postgres(pool) => {
                let (ids, versions): (Vec<_>, Vec<_>) = known.iter().copied().unzip();
                let select = sqlx::query_as(
                    "SELECT id, version, state, deadline, touched, code \
                     FROM unnest($1::text[], $2::bigint[]) AS known (room, seen) \
                     JOIN rooms ON id = room WHERE version > seen",
                );
                let select = select.bind(ids).bind(versions);
                self.database.attempt(select.fetch_all(pool)).await
            }
            Pool::Sqlite(pool) => {
                let select = sqlx::query_as(
                    "SELECT rooms.id, version, state, deadline, touched, code FROM json_each($1) AS known \
                     CROSS JOIN rooms ON rooms.id = known.value ->> 0 WHERE version > known.value ->> 1",
                );
                let select = select.bind(serde_json::json!(known).to_string());
                self.database.attempt(select.fetch_all(pool)).await
            }
        };
        rows.map(read_all)
    }

    /// Commits `room` as `version`, and says so, if the stored room is still the one before that.
    pub(crate) async fn save(
        &self,
        id: &str,
        version: i64,
        room: &Room,
        only_move: Option<Move>,
    ) -> Result<bool, Unsaved> {
        self.writer
            .write(Update::new(id, version, room)?, only_move)
            .await
    }
}
