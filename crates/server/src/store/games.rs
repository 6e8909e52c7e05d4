//! The games that a room's rematches have replaced.

use std::ops::Range;

use noughts_play::room::Room;

use super::{
    Store, Unavailable,
    database::{ask, unavailable},
};

impl Store {
    /// Keeps the finished game of `room`. It comes before the rematch is saved, and can be repeated.
    pub(crate) async fn archive(&self, id: &str, room: &Room) -> Result<(), Unavailable> {
        let state = serde_json::to_string(room).map_err(unavailable)?;
        let sql = "INSERT INTO room_games (room, number, state) SELECT id, $2, $3 FROM rooms \
            WHERE id = $1 ON CONFLICT (room, number) DO UPDATE SET state = excluded.state";
        ask!(self.database, |pool| async {
            let insert = sqlx::query(sql).bind(id).bind(i64::from(room.number()));
            insert.bind(state).execute(pool).await.map(drop)
        })
    }

    /// The room at the end of each of its games with these `numbers`, oldest first.
    pub(crate) async fn games(
        &self,
        id: &str,
        numbers: Range<u32>,
    ) -> Result<Vec<Room>, Unavailable> {
        let sql = "SELECT state FROM room_games WHERE room = $1 AND number >= $2 AND number < $3 \
            ORDER BY number";
        let (first, end) = (i64::from(numbers.start), i64::from(numbers.end));
        let states: Vec<String> = ask!(self.database, |pool| {
            sqlx::query_scalar(sql)
                .bind(id)
                .bind(first)
                .bind(end)
                .fetch_all(pool)
        })?;
        let read = |state: &String| serde_json::from_str(state).map_err(unavailable);
        states.iter().map(read).collect()
    }
}
