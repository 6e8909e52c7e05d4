//! An event: players, pairings and results. Its owner supplies the time and the storage, and opens a
//! room for each game.
//!
//! ```
//! use noughts_play::{event::{Event, Order, Settings, Stage}, room::Outcome};
//!
//! let mut event = Event::new("abc", Settings::default(), "organiser's key");
//! for name in ["Ann", "Bob"] {
//!     event.apply(name, Order::Join(name.parse()?), 0)?;
//! }
//! event.apply("organiser's key", Order::Start, 0)?;
//! event.apply("organiser's key", Order::Decide(0, Outcome::Draw), 0)?;
//! assert_eq!(event.stage(), Stage::Finished);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod export;
mod matching;
mod order;
mod pairing;
mod place;
mod players;
mod puzzles;
mod refusal;
mod results;
mod rooms;
mod round_robin;
mod rounds;
mod settings;
mod standings;
mod state;
mod stored;
mod swiss;

use noughts_rules::Game;
use serde::{Deserialize, Serialize};

pub use order::Order;
pub use pairing::Pairing;
pub use place::{LastGame, Place, Waiting};
pub use players::{Player, PlayerId, Status};
pub use puzzles::{Hardest, Work};
pub use refusal::Refusal;
pub use settings::{Format, Settings};
pub use standings::{Standing, Standings};
pub use state::{Entrant, Row, State};
pub use stored::Part;

/// Every `now` is in milliseconds since the Unix epoch, and a `key` is the hash of someone's secret.
/// A game is known by its index among the pairings.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    id: String,
    head: Head,
    players: Vec<Player>,
    pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Running,
    Finished,
}

/// All of an event but its players and pairings. Databases hold its serde form, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    settings: Settings,
    organiser: String,
    stage: Stage,
    is_entry_open: bool,
    /// In an arena, each set of games that start together is a round.
    round: u32,
    /// Those who were there at the start.
    starters: Vec<PlayerId>,
    started: u64,
    /// When the latest round was paired, and when the next will be if nobody does anything.
    paired: u64,
    due: Option<u64>,
    /// The balanced openings that have been dealt. Rounds take them in turn.
    openings: Vec<Game>,
}

impl Event {
    pub fn new(id: &str, settings: Settings, organiser: &str) -> Self {
        let head = Head {
            settings,
            organiser: organiser.to_owned(),
            stage: Stage::Waiting,
            is_entry_open: true,
            round: 0,
            starters: Vec::new(),
            started: 0,
            paired: 0,
            due: None,
            openings: Vec::new(),
        };
        Self::from_head(id, head)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn settings(&self) -> &Settings {
        &self.head.settings
    }

    pub fn stage(&self) -> Stage {
        self.head.stage
    }

    /// Whether a new player can join.
    pub fn is_entry_open(&self) -> bool {
        self.head.is_entry_open && self.stage() != Stage::Finished
    }

    /// The latest round, or 0 before the first.
    pub fn round(&self) -> u32 {
        self.head.round
    }

    /// When the next round starts by itself, if it is going to.
    pub fn due(&self) -> Option<u64> {
        self.head.due
    }

    pub fn is_organiser(&self, key: &str) -> bool {
        self.head.organiser == key
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The games that have no result yet.
    pub fn running(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        let all = self.pairings.iter().enumerate();
        all.filter(|(_, pairing)| pairing.is_running())
    }
}
