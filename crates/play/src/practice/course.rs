//! The course. Each lesson is a file in `crates/play/lessons`, and its words are in `lessons.ftl`.
//!
//! A file's first line is its board, such as `9x9k5r`. Each other line is a step: its [`Goal`], how
//! much [`Help`] the coach draws, the moves so far, and every right move, with the model answer first.

use noughts_rules::{Game, Rules, typed};
use noughts_words::{Text, t};
use strum::EnumString;

use super::{Goal, Kind, Set, Task, task::read_board};

macro_rules! files {
    ($($id:literal),*) => {
        &[$(($id, include_str!(concat!("../../lessons/", $id, ".txt")))),*]
    };
}

/// Devices and links name a lesson by its id.
const FILES: &[(&str, &str)] = files![
    "three",
    "win",
    "block",
    "fork",
    "stop-fork",
    "corner",
    "centre",
    "test",
    "fours",
    "open-threes",
    "defend",
    "four-three",
    "double-three",
    "run",
    "fouls",
    "traps"
];

/// By its place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson(usize);

/// What the coach draws before the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Help {
    /// The answer, with its lines.
    Answer,
    /// The marks to look at.
    Clue,
    None,
}

impl Lesson {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// By its id, or by its number from 1.
    pub fn find(name: &str) -> Result<Self, Text> {
        let folded = typed::fold(name).replace([' ', '_'], "-");
        let is_it = |lesson: &Self| {
            lesson.id() == folded || typed::number(&folded) == Some(lesson.number())
        };
        Self::all().find(is_it).ok_or_else(|| {
            let ids = Text::list(Self::all().map(|lesson| Text::fixed(lesson.id())));
            t!("no-such-lesson", name = typed::quote(name), ids)
        })
    }

    pub fn id(self) -> &'static str {
        FILES[self.0].0
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn title(self) -> Text {
        t!("lesson-title", id = self.id())
    }

    /// What the coach says at a step, from 0.
    pub fn sentence(self, step: usize) -> Text {
        t!("lesson-step", step = format!("{}-{}", self.id(), step + 1))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Whether its steps are whole games.
    pub fn is_test(self) -> bool {
        self.id() == "test"
    }

    pub fn rules(self) -> Rules {
        let board = self.lines().next().and_then(read_board);
        board.unwrap_or(Rules::CLASSIC)
    }

    pub fn set(self) -> Set {
        Set::new(
            Kind::Lesson(self),
            self.steps().map(|(task, _)| task).collect(),
        )
    }

    pub fn help(self, step: usize) -> Help {
        self.steps().nth(step).map_or(Help::None, |(_, help)| help)
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        let lines = FILES[self.0].1.lines();
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// A test makes sure that every line is read.
    fn steps(self) -> impl Iterator<Item = (Task, Help)> {
        let rules = self.rules();
        self.lines().skip(1).filter_map(move |line| {
            let mut columns = line.split_whitespace();
            let [goal, help, moves, answers] = [(); 4].map(|()| columns.next().unwrap_or_default());
            let answers = rules.size().parse_cells(answers).ok()?;
            let task = Task {
                game: Game::from_move_list(rules, moves).ok()?,
                goal: Goal::read(goal, rules.size())?,
                solution: Vec::from_iter(answers.first().copied()),
                answers,
            };
            Some((task, help.parse().ok()?))
        })
    }
}
