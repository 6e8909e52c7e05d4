//! A room as everyone may see it. It holds no secret.

use noughts_engine::Value;
use noughts_rules::{
    Game, Mark,
    record::{self, Record},
};
use serde::{Deserialize, Serialize};

use super::{Offer, TimeControl};
use crate::{Name, Score};

/// One value for each mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) struct ByMark<T> {
    x: T,
    o: T,
}

impl<T> ByMark<T> {
    pub(super) fn new(value: impl Fn(Mark) -> T) -> Self {
        Self {
            x: value(Mark::X),
            o: value(Mark::O),
        }
    }

    fn get(&self, mark: Mark) -> &T {
        [&self.x, &self.o][mark.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Outcome {
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        match value {
            Value::Win(Mark::X) => Self::X,
            Value::Win(Mark::O) => Self::O,
            Value::Draw => Self::Draw,
        }
    }
}

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Resignation,
    Time,
    Agreement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Name,
    pub(super) connected: bool,
    pub(super) wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub(super) draw: Option<Mark>,
    pub(super) takeback: Option<Mark>,
    pub(super) rematch: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Times {
    #[serde(flatten)]
    pub(super) control: TimeControl,
    pub(super) left: ByMark<u64>,
    pub(super) running: Option<Mark>,
}

/// A snapshot of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) version: u64,
    pub(super) turn: u64,
    #[serde(flatten)]
    pub(super) game: Game,
    pub(super) result: Option<Outcome>,
    pub(super) line: Vec<usize>,
    pub(super) ending: Option<Ending>,
    pub(super) next: Option<Mark>,
    pub(super) players: ByMark<Option<Player>>,
    pub(super) draws: u32,
    pub(super) offers: Offers,
    pub(super) clock: Option<Times>,
}

impl State {
    /// The token that a move must quote.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The board. A game that was resigned, timed out or agreed drawn is unfinished here.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with its players and its result, for a file.
    pub fn record(&self) -> Record {
        let mut record = Record::new(
            self.game.clone(),
            Mark::BOTH.map(|mark| self.name(mark).map_or("", Name::as_str)),
        );
        record.ending = self.ending.map(|ending| match (ending, self.active()) {
            (Ending::Resignation, Some(winner)) => record::Ending::Resignation(winner),
            (Ending::Time, Some(winner)) => record::Ending::Time(winner),
            _ => record::Ending::Agreement,
        });
        record
    }

    /// Who moves, unless the game has ended in any way.
    pub fn next(&self) -> Option<Mark> {
        self.next
    }

    /// How the game came out, once it has ended.
    pub fn result(&self) -> Option<Value> {
        Some(match self.result? {
            Outcome::X => Value::Win(Mark::X),
            Outcome::O => Value::Win(Mark::O),
            Outcome::Draw => Value::Draw,
        })
    }

    /// The mark that moves or has won.
    pub fn active(&self) -> Option<Mark> {
        match self.result() {
            Some(Value::Win(mark)) => Some(mark),
            _ => self.next,
        }
    }

    /// Who holds `mark`, unless the seat is free.
    pub fn name(&self, mark: Mark) -> Option<&Name> {
        Some(&self.players.get(mark).as_ref()?.name)
    }

    /// Whether both seats are taken.
    pub fn is_full(&self) -> bool {
        Mark::BOTH.iter().all(|&mark| self.name(mark).is_some())
    }

    /// Whether the holder of `mark` has a connection open.
    pub fn is_connected(&self, mark: Mark) -> bool {
        self.players
            .get(mark)
            .as_ref()
            .is_some_and(|player| player.connected)
    }

    /// The score, with this game if it has ended.
    pub fn score(&self) -> Score {
        let wins = |mark| {
            self.players
                .get(mark)
                .as_ref()
                .map_or(0, |player| player.wins)
        };
        Score::new(wins(Mark::X), wins(Mark::O), self.draws)
    }

    /// Who has made `offer`.
    pub fn offered_by(&self, offer: Offer) -> Option<Mark> {
        [self.offers.draw, self.offers.takeback, self.offers.rematch][offer as usize]
    }

    /// The clock's settings, if there is one.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.clock?.control)
    }

    /// Whose time is running.
    pub fn timed(&self) -> Option<Mark> {
        self.clock?.running
    }

    /// The milliseconds that `mark` has left, `elapsed` milliseconds after this snapshot.
    pub fn time_left(&self, mark: Mark, elapsed: u64) -> Option<u64> {
        let used = if self.timed() == Some(mark) {
            elapsed
        } else {
            0
        };
        Some(self.clock?.left.get(mark).saturating_sub(used))
    }
}
