//! Creating, reading and saving events. A change to an event and to its rooms is one transaction.

use noughts_play::{
    event::{Event, Part, Stage},
    room::{Report, Room},
};
use serde_json::json;
use sqlx::AssertSqlSafe;

use super::{
    Hint, Pool, Store, Stored, Unavailable,
    database::{ask, unavailable},
    rooms::{Row, read_all},
    writer::Update,
};
use crate::time::now;

/// An event as the database has it.
pub(crate) struct StoredEvent {
    pub(crate) version: i64,
    pub(crate) code: Option<String>,
    pub(crate) event: Event,
}

/// A change to commit as `version`.
pub(crate) struct Commit<'a> {
    pub(crate) version: i64,
    pub(crate) before: &'a Event,
    pub(crate) after: &'a Event,
    pub(crate) now: u64,
}

/// The event's version and code, and one of its parts.
type PartRow = (i64, Option<String>, String);

const ROOM_COLUMNS: &str = "rooms.id, version, state, deadline, touched, code";

fn read(
    id: &str,
    before: Option<&Event>,
    rows: Vec<PartRow>,
) -> Result<Option<StoredEvent>, Unavailable> {
    let Some((version, code, _)) = rows.first().cloned() else {
        return Ok(None);
    };
    let parts = rows.iter().map(|(.., state)| serde_json::from_str(state));
    let parts = parts.collect::<Result<_, _>>().map_err(unavailable)?;
    let event =
        Event::from_parts(id, before, parts).ok_or_else(|| unavailable("an event lacks a part"))?;
    Ok(Some(StoredEvent {
        version,
        code,
        event,
    }))
}

/// Each as its number and its text.
fn write_parts(parts: &[Part]) -> String {
    json!(Vec::from_iter(
        parts
            .iter()
            .map(|part| (part.number(), json!(part).to_string()))
    ))
    .to_string()
}

/// Each as its id, version, text, deadline and progress.
fn write_rooms<'a>(rooms: impl Iterator<Item = (&'a str, i64, &'a Room)>) -> String {
    let updates = rooms.flat_map(|(id, version, room)| Update::new(id, version, room));
    let rows = updates.map(|new| (new.id, new.version, new.state, new.deadline, new.progress));
    json!(Vec::from_iter(rows)).to_string()
}

/// The statements that take a JSON array as `$1`, for one kind of database.
struct Statements {
    put_parts: String,
    add_rooms: String,
    lock_rooms: String,
    amend_rooms: String,
}

impl Store {
    fn statements(&self) -> Statements {
        let items = self.database.items();
        // A transaction that has written to a SQLite file has locked all of it.
        let lock = match self.database.pool() {
            Pool::Sqlite(_) => "",
            Pool::Postgres(_) => "ORDER BY id COLLATE \"C\" FOR UPDATE",
        };
        let [version, deadline, progress] =
            [1, 3, 4].map(|index| format!("CAST(item.value ->> {index} AS BIGINT)"));
        Statements {
            put_parts: format!(
                "INSERT INTO event_parts (event, number, version, state) \
                SELECT $2, CAST(value ->> 0 AS BIGINT), $3, value ->> 1 FROM {items} WHERE true \
                ON CONFLICT (event, number) DO UPDATE SET version = excluded.version, state = excluded.state"
            ),
            add_rooms: format!(
                "INSERT INTO rooms (id, version, state, deadline, progress, touched) \
                SELECT item.value ->> 0, {version}, item.value ->> 2, {deadline}, {progress}, $2 FROM {items} AS item"
            ),
            lock_rooms: format!(
                "SELECT {ROOM_COLUMNS} FROM rooms WHERE id IN (SELECT value ->> 0 FROM {items}) {lock}"
            ),
            amend_rooms: format!(
                "UPDATE rooms SET version = {version}, state = item.value ->> 2, deadline = {deadline}, \
                progress = {progress}, touched = $2 FROM {items} AS item WHERE rooms.id = item.value ->> 0"
            ),
        }
    }

    /// Stores a new event at version 0, and says so, unless a room or another event has its `code`.
    pub(crate) async fn create_event(
        &self,
        event: &Event,
        code: &str,
    ) -> Result<bool, Unavailable> {
        let sql = "INSERT INTO event_codes (id, version, code, touched) SELECT $1, 0, $2, $3 \
            WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $2) ON CONFLICT DO NOTHING";
        let (put_parts, parts) = (
            self.statements().put_parts,
            write_parts(&event.parts_since(None)),
        );
        ask!(self.database, |pool| async {
            let mut transaction = pool.begin().await?;
            let insert = sqlx::query(sql)
                .bind(event.id())
                .bind(code)
                .bind(now() as i64);
            if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            let put = sqlx::query(AssertSqlSafe(put_parts))
                .bind(parts)
                .bind(event.id())
                .bind(0_i64);
            put.execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| true)
        })
    }

    /// The event with this `id`, if there is one and it is newer than any that is `known`.
    pub(crate) async fn load_event(
        &self,
        id: &str,
        known: Option<&StoredEvent>,
    ) -> Result<Option<StoredEvent>, Unavailable> {
        let sql = "SELECT event_codes.version, code, state FROM event_codes JOIN event_parts ON event = id \
            WHERE id = $1 AND event_parts.version > $2 ORDER BY number";
        let version = known.map_or(-1, |known| known.version);
        let rows = ask!(self.database, |pool| sqlx::query_as(sql)
            .bind(id)
            .bind(version)
            .fetch_all(pool))?;
        read(id, known.map(|known| &known.event), rows)
    }

    /// The same without its players and pairings.
    pub(crate) async fn outline_event(&self, id: &str) -> Result<Option<StoredEvent>, Unavailable> {
        let sql = "SELECT event_codes.version, code, state FROM event_codes JOIN event_parts ON event = id \
            WHERE id = $1 AND number = 0";
        read(
            id,
            None,
            ask!(self.database, |pool| sqlx::query_as(sql)
                .bind(id)
                .fetch_all(pool))?,
        )
    }

    pub(crate) async fn event_with_code(&self, code: &str) -> Result<Option<String>, Unavailable> {
        let sql = "SELECT id FROM event_codes WHERE code = $1";
        ask!(self.database, |pool| sqlx::query_scalar(sql)
            .bind(code)
            .fetch_optional(pool))
    }

    /// How many events haven't finished, and have changed since `moment`.
    pub(crate) async fn open_events(&self, moment: u64) -> Result<i64, Unavailable> {
        let sql = "SELECT count(*) FROM event_codes WHERE code IS NOT NULL AND touched >= $1";
        ask!(self.database, |pool| sqlx::query_scalar(sql)
            .bind(moment as i64)
            .fetch_one(pool))
    }

    /// What the rooms of the event's running games have for it to hear.
    pub(crate) async fn reports(
        &self,
        event: &Event,
        now: u64,
    ) -> Result<Vec<(usize, Report)>, Unavailable> {
        let awaited = Vec::from_iter(
            event
                .awaited(now)
                .map(|(game, progress)| (event.room_id(game), progress)),
        );
        if awaited.is_empty() {
            return Ok(Vec::new());
        }
        let sql = format!(
            "SELECT {ROOM_COLUMNS} FROM {} AS item CROSS JOIN rooms \
            WHERE rooms.id = item.value ->> 0 AND progress > CAST(item.value ->> 1 AS BIGINT)",
            self.database.items()
        );
        let awaited = json!(awaited).to_string();
        let rows = ask!(self.database, |pool| sqlx::query_as(AssertSqlSafe(sql))
            .bind(awaited)
            .fetch_all(pool))?;
        let report = |stored: Stored| event.game_in(&stored.id).zip(stored.room.report());
        let mut reports = Vec::from_iter(read_all(rows).into_iter().filter_map(report));
        reports.sort_by_key(|&(game, _)| game);
        Ok(reports)
    }

    /// Commits the change with the rooms that it opens and amends, if the stored event is still the
    /// one before. Returns the amended rooms if it was.
    pub(crate) async fn save_event(
        &self,
        commit: Commit<'_>,
    ) -> Result<Option<Vec<Stored>>, Unavailable> {
        let Commit {
            version,
            before,
            after,
            now,
        } = commit;
        let claim = "UPDATE event_codes SET version = $2, touched = $3, code = CASE WHEN $4 THEN NULL ELSE code END \
            WHERE id = $1 AND version = $2 - 1";
        let (sql, parts) = (
            self.statements(),
            write_parts(&after.parts_since(Some(before))),
        );
        let opened = after.new_rooms(before, now);
        let to_amend = Vec::from_iter(
            after
                .amended_since(before)
                .into_iter()
                .map(|game| [after.room_id(game)]),
        );
        let amended = ask!(self.database, |pool| async {
            let mut transaction = pool.begin().await?;
            let claim = sqlx::query(claim)
                .bind(after.id())
                .bind(version)
                .bind(now as i64);
            let claim = claim.bind(after.stage() == Stage::Finished);
            if claim.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(None);
            }
            let put = sqlx::query(AssertSqlSafe(sql.put_parts))
                .bind(parts)
                .bind(after.id())
                .bind(version);
            put.execute(&mut *transaction).await?;
            if !opened.is_empty() {
                let rooms = write_rooms(opened.iter().map(|(id, room)| (id.as_str(), 0, room)));
                let add = sqlx::query(AssertSqlSafe(sql.add_rooms))
                    .bind(rooms)
                    .bind(now as i64);
                add.execute(&mut *transaction).await?;
            }
            let mut amended = Vec::new();
            if !to_amend.is_empty() {
                let lock =
                    sqlx::query_as(AssertSqlSafe(sql.lock_rooms)).bind(json!(to_amend).to_string());
                amended = amend(after, lock.fetch_all(&mut *transaction).await?, now);
                let rooms = write_rooms(
                    amended
                        .iter()
                        .map(|stored| (stored.id.as_str(), stored.version, &stored.room)),
                );
                let update = sqlx::query(AssertSqlSafe(sql.amend_rooms))
                    .bind(rooms)
                    .bind(now as i64);
                update.execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| Some(amended))
        })?;
        let hints = amended
            .iter()
            .flatten()
            .map(|stored| Hint::new(stored.id.clone(), stored.version));
        self.hints.send(hints.collect());
        Ok(amended)
    }

    /// Deletes the events that nothing has happened to since `moment`, one at a time, and counts them.
    /// Their rooms then expire like any others.
    pub(crate) async fn expire_events(&self, moment: u64) -> Result<u64, Unavailable> {
        let sql = "DELETE FROM event_codes WHERE id IN (SELECT id FROM event_codes WHERE touched < $1 LIMIT 1)";
        let mut count = 0;
        while ask!(self.database, |pool| async {
            let delete = sqlx::query(sql).bind(moment as i64);
            Ok(delete.execute(pool).await?.rows_affected() > 0)
        })? {
            count += 1;
        }
        Ok(count)
    }
}

/// The next version of each of these rooms of `event`.
fn amend(event: &Event, rows: Vec<Row>, now: u64) -> Vec<Stored> {
    let mut rooms = read_all(rows);
    for stored in &mut rooms {
        if let Some(game) = event.game_in(&stored.id) {
            event.amend(game, &mut stored.room, now);
        }
        stored.version += 1;
    }
    rooms
}
