//! Tasks in a row, and their link.

use noughts_words::{Text, t};

use super::{Lesson, Task};
use crate::fields::{FieldError, Fields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub kind: Kind,
    pub tasks: Vec<Task>,
    /// How many of its file's games are not among them.
    pub left_out: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson(Lesson),
    Puzzles,
    /// One's own mistakes, each of which comes back when it is due.
    Drills,
}

impl Set {
    pub const MOST_TASKS: usize = 1_000;

    pub fn new(kind: Kind, tasks: Vec<Task>) -> Self {
        Self {
            kind,
            tasks,
            left_out: 0,
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        match self.kind {
            Kind::Lesson(lesson) => Some(lesson),
            Kind::Puzzles | Kind::Drills => None,
        }
    }

    pub fn title(&self) -> Text {
        match self.kind {
            Kind::Lesson(lesson) => lesson.title(),
            Kind::Puzzles => t!(
                "set-of-puzzles",
                count = self.tasks.len(),
                size = self.tasks.first().map(|task| task.game.size())
            ),
            Kind::Drills => t!("set-of-drills", count = self.tasks.len()),
        }
    }

    /// The query to share. It gives no answer away.
    pub fn link(&self) -> String {
        let bare = |task: &Task| Task::new(task.game.clone(), task.goal.shared()).write();
        self.query(&bare)
    }

    /// The same with all that the engine has found out.
    pub fn state(&self) -> String {
        self.query(&Task::write)
    }

    fn query(&self, write: &dyn Fn(&Task) -> String) -> String {
        let tasks = || Vec::from_iter(self.tasks.iter().map(write)).join("_");
        match self.kind {
            Kind::Lesson(lesson) => format!("?lesson={}", lesson.id()),
            Kind::Puzzles => format!("?set={}", tasks()),
            Kind::Drills => format!("?drills={}", tasks()),
        }
    }

    /// The set in a link, if it has one. Nothing that it says about a win is believed.
    pub fn from_link(fields: &Fields) -> Result<Option<Self>, FieldError> {
        let mut set = Self::from_state(fields)?;
        for set in set.iter_mut().filter(|set| set.lesson().is_none()) {
            for task in &mut set.tasks {
                *task = Task::new(task.game.clone(), task.goal.shared());
            }
        }
        Ok(set)
    }

    pub fn from_state(fields: &Fields) -> Result<Option<Self>, FieldError> {
        let (kind, text) = match ["lesson", "set", "drills"].map(|key| fields.get(key)) {
            [Some(id), ..] => return Ok(Some(Lesson::find(id).map_err(FieldError::new)?.set())),
            [_, Some(text), _] => (Kind::Puzzles, text),
            [_, _, Some(text)] => (Kind::Drills, text),
            [None, None, None] => return Ok(None),
        };
        let mut tasks = Vec::new();
        for (number, text) in (1..).zip(text.split('_')) {
            if number > Self::MOST_TASKS {
                return Err(FieldError::new(t!(
                    "set-too-large",
                    most = Self::MOST_TASKS
                )));
            }
            tasks.push(
                Task::read(text).ok_or_else(|| FieldError::new(t!("set-link-damaged", number)))?,
            );
        }
        Ok(Some(Self::new(kind, tasks)))
    }
}
