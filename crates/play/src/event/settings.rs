//! What an organiser chooses.

use noughts_rules::{Game, Rules};
use noughts_words::{Text, ToText, t};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{
    Opening,
    fields::Fields,
    name::clean,
    practice::{Lesson, Set},
    room::TimeControl,
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[strum(parse_err_ty = Text, parse_err_fn = unknown)]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
    Arena,
    /// Everyone works through the same lesson or set.
    Puzzles,
}

fn unknown(_text: &str) -> Text {
    t!("event-unknown-format")
}

impl Format {
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl ToText for Format {
    fn text(&self) -> Text {
        match self {
            Self::Swiss => t!("format-swiss"),
            Self::RoundRobin => t!("format-round-robin"),
            Self::Arena => t!("format-arena"),
            Self::Puzzles => t!("format-puzzles"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The event's title, which may be empty.
    pub name: String,
    pub format: Format,
    /// The rules, and any moves that each game starts from.
    pub start: Game,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// For a Swiss. Without it there are enough for one clear winner.
    pub rounds: Option<u32>,
    /// For an arena.
    pub minutes: f64,
    /// For each pairing: 1, or 2 with the marks exchanged.
    pub games: u32,
    /// Whether each round after the first starts by itself.
    pub is_automatic: bool,
    /// The seconds that a player has to come and make a first move, if not the format's usual.
    pub wait: Option<u32>,
    /// For puzzles: the [state](Set::state) of their set. Without one it is the first lesson.
    #[serde(default)]
    pub set: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            format: Format::default(),
            start: Game::new(Rules::CLASSIC),
            opening: Opening::Free,
            clock: None,
            rounds: None,
            minutes: 20.0,
            games: 1,
            is_automatic: false,
            wait: None,
            set: String::new(),
        }
    }
}

impl Settings {
    pub const LONGEST_NAME: usize = 80;
    pub const MOST_ROUNDS: u32 = 50;
    pub const MOST_MINUTES: u32 = 240;
    pub const MOST_PUZZLES: usize = 50;
    const LONGEST_WAIT: u32 = 3600;

    /// With its name made safe to show, or else the first thing that is out of range.
    pub fn checked(mut self) -> Result<Self, Text> {
        self.name = clean(&self.name);
        let is_outside =
            |number: Option<u32>, most| number.is_some_and(|number| !(1..=most).contains(&number));
        if self.name.chars().count() > Self::LONGEST_NAME {
            Err(t!("event-name-too-long", most = Self::LONGEST_NAME))
        } else if is_outside(self.rounds, Self::MOST_ROUNDS) {
            Err(t!("event-bad-rounds", most = Self::MOST_ROUNDS))
        } else if !(self.minutes > 0.0 && self.minutes <= Self::MOST_MINUTES.into()) {
            Err(t!("event-bad-minutes", most = Self::MOST_MINUTES))
        } else if is_outside(Some(self.games), 2) {
            Err(t!("event-bad-games"))
        } else if is_outside(self.wait, Self::LONGEST_WAIT) {
            Err(t!("event-bad-wait", most = Self::LONGEST_WAIT))
        } else if self
            .puzzles()
            .is_some_and(|set| set.tasks.len() > Self::MOST_PUZZLES)
        {
            Err(t!("event-too-many-puzzles", most = Self::MOST_PUZZLES))
        } else {
            Ok(self)
        }
    }

    /// What its players solve, if that is its format.
    pub fn puzzles(&self) -> Option<Set> {
        (self.format == Format::Puzzles).then(|| self.chosen_set())
    }

    /// What they would solve in that format.
    pub fn chosen_set(&self) -> Set {
        let set = Set::from_state(&Fields::of_link(&self.set));
        set.ok().flatten().unwrap_or_else(|| Lesson::FIRST.set())
    }

    /// Its name, or what stands for a missing one.
    pub fn title(&self) -> Text {
        self.name
            .text()
            .filled()
            .unwrap_or_else(|| t!("event-untitled"))
    }

    /// The wait in milliseconds. An arena's is shorter, since its time is running meanwhile.
    pub(super) fn patience(&self) -> u64 {
        let usual = if self.format == Format::Arena {
            60
        } else {
            120
        };
        1000 * u64::from(self.wait.unwrap_or(usual))
    }

    /// Whether its games start from openings that the engine deals.
    pub fn needs_dealing(&self) -> bool {
        self.opening == Opening::Balanced && self.start.is_new() && self.format != Format::Puzzles
    }
}
