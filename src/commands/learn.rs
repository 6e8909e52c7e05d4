//! `noughts learn`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use noughts_play::{
    local::{Local, PracticeCommand},
    practice::{Lesson, Task},
};
use noughts_rules::Rules;
use noughts_words::t;
use serde_json::json;

use super::{play::Shell, sets::position_json};
use crate::{
    keep::Skills,
    text::{print_line, warn},
};

#[derive(Args, Debug)]
pub(super) struct Learn {
    /// A lesson's name or number [default: where you left the course]
    #[arg(value_name = "LESSON")]
    lesson: Option<String>,
    /// List the lessons, and which of them you have finished
    #[arg(long, conflicts_with_all = ["lesson", "json"])]
    list: bool,
    /// Play line by line instead of full screen
    #[arg(long)]
    plain: bool,
    /// Print the lessons and their answers as one JSON object
    #[arg(long)]
    json: bool,
}

impl Learn {
    pub(super) fn run(self) -> Result<()> {
        let chosen = self.lesson.as_deref().map(Lesson::find).transpose()?;
        if self.list {
            return list();
        } else if self.json {
            // The test is whole games, which have no answers.
            let is_wanted =
                |lesson: &Lesson| !lesson.is_test() && chosen.is_none_or(|own| own == *lesson);
            let lessons = Vec::from_iter(Lesson::all().filter(is_wanted).map(to_json));
            return Ok(writeln!(io::stdout(), "{}", json!({"lessons": lessons}))?);
        }
        let open = |lesson: Lesson| PracticeCommand::Open(Box::new(lesson.set()));
        Shell::practise(Rules::CLASSIC, None, self.plain, |local| {
            local.apply(chosen.map_or(PracticeCommand::Learn, open))?;
            Ok(())
        })
    }
}

fn list() -> Result<()> {
    let (mut local, mut warnings) = (Local::new(Rules::CLASSIC), Vec::new());
    Skills::read_into(&mut local, &mut warnings);
    warn(&warnings);
    for lesson in Lesson::all() {
        let number = lesson.number();
        let (id, title, done) = (
            lesson.id(),
            lesson.title(),
            local.progress().has_finished(lesson),
        );
        print_line(io::stdout(), &t!("listed-lesson", number, title, id, done))?;
    }
    Ok(())
}

fn to_json(lesson: Lesson) -> serde_json::Value {
    let step = |(place, task): (usize, &Task)| {
        let mut step = position_json(task);
        step["sentence"] = lesson.sentence(place).to_string().into();
        step
    };
    json!({
        "id": lesson.id(),
        "title": lesson.title().to_string(),
        "steps": Vec::from_iter(lesson.set().tasks.iter().enumerate().map(step)),
    })
}
