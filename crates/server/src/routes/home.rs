//! The rooms and events that a device's home page lists.

use axum::{Form, extract::State, response::Html};
use noughts_page::{OwnRoom, event::own_event};

use super::Shared;
use crate::{problem::Problem, rooms::secret, time::now};

const MOST_FIELDS: usize = 70;

/// Links to those that still exist. Each field is a room's id and a secret, or `organiser` or
/// `player` and an event's id.
pub(super) async fn list(
    State(app): Shared,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<Html<String>, Problem> {
    let (mut events, mut rooms) = (String::new(), Vec::new());
    for (name, value) in fields.iter().take(MOST_FIELDS) {
        if matches!(name.as_str(), "organiser" | "player") && secret::is_id(value) {
            let stored = app.hub.store.outline_event(value).await?;
            events.extend(stored.map(|stored| {
                own_event(&stored.event, stored.code.as_deref(), name == "organiser")
            }));
            continue;
        }
        let stored = match app.hub.load(name).await {
            Err(Problem::NoRoom) => continue,
            stored => stored?,
        };
        rooms.extend(stored.room.mark_of(&secret::key(value)).map(|seat| {
            OwnRoom {
                id: name,
                state: stored
                    .room
                    .state(0, now())
                    .with_code(stored.code.as_deref()),
                seat,
                minutes: now().saturating_sub(stored.touched) / 60_000,
            }
        }));
    }
    Ok(Html(events + &noughts_page::own_rooms(rooms)))
}
