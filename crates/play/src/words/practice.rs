//! Lessons, sets and drills in words.

use noughts_words::{Text, ToText, sentences, t};

use crate::{
    local::{Onward, Practice, Survey},
    practice::{Finding, Findings, Goal, Kind, Outcome, Task},
};

/// The most places of tasks that a sentence lists.
const MOST_LISTED: usize = 12;

/// What `task` asks for, in a sentence.
pub fn goal(task: &Task) -> Text {
    let (mark, other) = (task.pupil(), task.pupil().other());
    match task.goal {
        Goal::Unknown => t!("goal-unknown", mark),
        Goal::Win(moves) => t!("goal-win", mark, moves),
        Goal::Force(_) => t!("goal-force", mark),
        Goal::Hold(moves) => t!("goal-hold", mark, moves, other),
        Goal::Match(standard) => t!("goal-match", mark, played = standard.mistake.is_some()),
        Goal::Draw(_) => t!("goal-draw", mark),
    }
}

pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::NotYet => t!("outcome-not-yet"),
        Outcome::Missed => t!("outcome-missed"),
        Outcome::Later => t!("outcome-later"),
        Outcome::FirstTry => t!("outcome-first-try"),
    }
}

impl Practice {
    /// Which task is on the board.
    pub(crate) fn heading(&self) -> Text {
        let (number, count) = (self.at() + 1, self.outcomes().len());
        match self.set().kind {
            Kind::Lesson(lesson) => t!("heading-lesson", title = lesson.title(), number, count),
            Kind::Puzzles => t!("heading-set", number, count),
            Kind::Drills => t!("heading-drills", number, count),
        }
    }

    /// What to do at a task's start.
    pub(crate) fn instruction(&self) -> Text {
        let is_fresh = self.at() == 0 && self.outcomes()[0] == Outcome::NotYet;
        let count = self.set().left_out;
        match self.set().lesson() {
            Some(lesson) => lesson.sentence(self.at()),
            None => sentences![
                goal(self.task()),
                (is_fresh && count > 0).then(|| t!("games-left-out", count))
            ],
        }
    }

    /// How it has gone, at its end.
    pub(crate) fn summary(&self) -> Text {
        let (count, again) = (self.outcomes().len(), self.to_repeat());
        if !again.is_empty() {
            let solved = self.outcomes().iter().filter(|one| one.is_solved()).count();
            let numbers = Text::list(again.iter().map(|place| (place + 1).text()));
            let to_repeat = match again.len() {
                count if count > MOST_LISTED => t!("many-to-repeat", count),
                _ => t!("to-repeat", numbers),
            };
            return sentences![t!("solved-so-many", solved, count), to_repeat];
        }
        match (self.set().kind, self.onward()) {
            (Kind::Lesson(lesson), _) if lesson.is_test() => t!("test-passed"),
            (Kind::Lesson(_), Onward::Lesson(next)) => t!("lesson-done", title = next.title()),
            (Kind::Lesson(_), Onward::Restart) => t!("course-done"),
            (Kind::Drills, Onward::Restart) => t!("drills-done"),
            _ => t!("set-done", count),
        }
    }

    /// The label of the button that goes on.
    pub(crate) fn way_on(&self) -> Text {
        match self.onward() {
            Onward::Task if !self.outcomes()[self.at()].is_solved() => t!("button-skip"),
            Onward::Task | Onward::Nowhere => t!("button-next-task"),
            Onward::Again => t!("button-repeat"),
            Onward::Lesson(_) => t!("button-next-lesson"),
            Onward::Restart => t!("button-restart-set"),
        }
    }
}

/// How many mistakes there are, in how many games.
pub fn findings(findings: &Findings) -> Text {
    let games = t!("count-of-games", count = findings.games);
    t!("findings", count = findings.list.len(), games)
}

pub fn example(finding: &Finding) -> Text {
    t!(
        "finding-place",
        game = finding.game,
        number = finding.number
    )
}

pub fn survey_progress(survey: &Survey) -> Text {
    let (done, count) = (survey.findings().games, survey.left_out());
    match survey.games_left() {
        0 => sentences![
            findings(survey.findings()),
            (count > 0).then(|| t!("games-left-out", count))
        ],
        left => t!("survey-progress", number = done + 1, count = done + left),
    }
}
