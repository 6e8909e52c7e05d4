//! The setup page's fields for playing a friend online.

use noughts_play::{Name, room::TimeControl};
use noughts_rules::Game;
use noughts_words::{Text, t};

use super::{Field, SetupPage, cycle};
use crate::online::{LastRoom, NewRoom, Plan};

/// As the request for a room has them.
const MARKS: [&str; 3] = ["x", "o", "random"];
pub(super) const LONGEST_LINK: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OnlineField {
    Name,
    /// A friend's link or code.
    Room,
    Mark,
    Reach,
}

pub(super) struct Online {
    pub(super) is_chosen: bool,
    /// The last room's title.
    pub(super) last_room: Option<String>,
    pub(super) name: String,
    pub(super) room: String,
    mark: &'static str,
    is_open: bool,
}

impl Online {
    pub(super) fn new() -> Self {
        let last = LastRoom::read().ok();
        let name = last.as_ref().and_then(|last| last.name.as_ref());
        Self {
            is_chosen: false,
            name: name.map(Name::to_string).unwrap_or_default(),
            last_room: last.map(|last| last.title),
            room: String::new(),
            mark: MARKS[0],
            is_open: false,
        }
    }

    pub(super) fn is_joining(&self) -> bool {
        self.is_chosen && !self.room.trim().is_empty()
    }

    pub(super) fn adjust(&mut self, field: OnlineField, steps: isize) {
        match field {
            OnlineField::Mark => self.mark = cycle(&MARKS, self.mark, steps),
            OnlineField::Reach => self.is_open ^= steps != 0,
            OnlineField::Name | OnlineField::Room => {}
        }
    }

    /// A label and a value, which for an empty text field says what to type.
    pub(super) fn describe(&self, field: OnlineField) -> (Text, Text) {
        match field {
            OnlineField::Name => (t!("your-name"), t!("setup-type-name")),
            OnlineField::Room => (t!("join"), t!("setup-type-room")),
            OnlineField::Mark => (t!("who-starts"), t!("setup-starter", mark = self.mark)),
            OnlineField::Reach => (t!("setup-reach"), t!("setup-reach-is", open = self.is_open)),
        }
    }
}

impl SetupPage {
    pub(super) fn online_fields(&self) -> Vec<Field> {
        let mut fields = Vec::from([OnlineField::Name, OnlineField::Room].map(Field::Online));
        if !self.online.is_joining() {
            fields.extend([
                Field::Online(OnlineField::Mark),
                Field::Clock,
                Field::Online(OnlineField::Reach),
            ]);
            fields.extend(self.board_fields());
        }
        fields
    }

    pub(super) fn plan(&self, clock: Option<TimeControl>) -> Plan {
        let (online, name) = (&self.online, Name::shortened(&self.online.name));
        if online.is_joining() {
            let room = online.room.clone();
            return Plan::Join { room, name };
        }
        let new_room = NewRoom {
            game: Game::new(self.rules()),
            opening: self.opening(),
            mark: online.mark.to_owned(),
            clock: clock.map(|clock| clock.to_string()),
        };
        let is_open = online.is_open;
        Plan::Host {
            new_room,
            name,
            is_open,
        }
    }
}
