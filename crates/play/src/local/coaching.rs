//! Commands that start a lesson, and those that mean something else while one is on.

use noughts_engine::{Candidate, Mistake};
use noughts_rules::{Cell, Game};

use super::{Aside, Command, Event, Grade, Lesson, Local, Obeyed, Topic, reviewing};
use crate::Refusal;

impl Local {
    /// The lesson that has the board, if one has.
    #[doc(hidden)]
    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.aside {
            Some(Aside::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        match &mut self.aside {
            Some(Aside::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    /// Whether the player is to find a move alone.
    #[doc(hidden)]
    pub fn is_testing(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.is_test)
    }

    /// The mistake that is being tried again.
    pub(crate) fn retried(&self) -> Option<Mistake> {
        let lesson = self
            .lesson()
            .filter(|lesson| lesson.topic == Topic::Retry)?;
        self.review()?.mistake(lesson.start + 1)
    }

    /// The coach's commands that fit this moment, the most wanted first.
    #[doc(hidden)]
    pub fn suggestions(&self) -> Vec<Command> {
        let topic = self.lesson().map(Lesson::topic);
        let is_solved = self
            .lesson()
            .is_some_and(|lesson| lesson.grade == Some(Grade::Solved));
        let has_failed = !self.is_testing()
            && !is_solved
            && topic.is_some_and(|topic| topic != Topic::Variation);
        let mistake = self.mistake().filter(|_| self.hint().is_none());
        let is_win =
            |(_, shown): (Game, Candidate)| shown.wins_in.is_some() && shown.variation.len() > 1;
        let explains = mistake
            .as_ref()
            .is_some_and(|mistake| mistake.answer.is_some())
            || (mistake.is_none() && self.to_explain().is_some_and(is_win));
        let is_reviewing = self.review_here().is_some() || topic == Some(Topic::Retry);
        let has_others = |review| {
            reviewing::stops(review)
                .iter()
                .any(|&stop| stop != self.round.moves.cursor())
        };
        let suggestions = [
            (Command::TryAgain, has_failed || mistake.is_some()),
            (Command::Explain, explains),
            (Command::ShowBetter, mistake.is_some()),
            (Command::NextPuzzle, matches!(topic, Some(Topic::Puzzle(_)))),
            (
                Command::NextFinding,
                is_reviewing && self.review().is_some_and(has_others),
            ),
        ];
        let fitting = suggestions.into_iter().filter(|(_, fits)| *fits);
        fitting.map(|(command, _)| command).collect()
    }

    /// What `command` does to the lesson, or nothing if it is no business of the lesson's.
    pub(super) fn obey_in_lesson(&mut self, command: &Command) -> Option<Obeyed> {
        let lesson = self.lesson_mut()?;
        let (cursor, is_at_start) = (lesson.cursor(), lesson.cursor() == lesson.start);
        match *command {
            Command::Play(cell) => return Some(self.try_move(cell)),
            Command::Undo if is_at_start && lesson.topic == Topic::Variation => {
                return Some(self.leave_aside());
            }
            Command::Undo if is_at_start && lesson.is_test => {
                return Some(Err(Refusal::NothingToUndo));
            }
            Command::Undo if lesson.topic == Topic::Variation => lesson.travel(cursor - 1),
            Command::TryAgain if lesson.topic == Topic::Variation => lesson.travel(0),
            Command::Undo | Command::TryAgain => lesson.restart(),
            Command::Redo | Command::Step(_) | Command::Travel(_) if lesson.is_test => {
                return Some(Err(Refusal::InTest));
            }
            Command::Redo => lesson.travel(cursor + 1),
            Command::Step(moves) => lesson.travel(cursor.saturating_add_signed(moves)),
            Command::Travel(cursor) => lesson.travel(cursor),
            _ => return None,
        }
        Some(Ok(vec![Event::LessonShown]))
    }

    fn try_move(&mut self, cell: Cell) -> Obeyed {
        let mut events = self.lesson_mut().ok_or(Refusal::GameOver)?.play(cell)?;
        if self.is_testing() && self.ending().is_some() {
            events.extend(self.take_reply(None));
        }
        Ok(events)
    }

    pub(super) fn take_reply(&mut self, reply: Option<Candidate>) -> Vec<Event> {
        let (mistake, Some(before)) = (self.retried(), self.lesson().cloned()) else {
            return Vec::new();
        };
        let grade = before
            .is_test
            .then(|| before.grade(reply.as_ref(), mistake.as_ref()));
        match (before.topic, grade) {
            (Topic::Puzzle(wins_in), Some(grade)) if !before.is_spoiled => {
                self.ranks.learn(before.shown.rules(), wins_in, grade);
            }
            (Topic::Retry, Some(Grade::Solved)) => self.round.moves.add(&before.shown),
            _ => {}
        }
        let answered = self
            .lesson_mut()
            .map(|lesson| lesson.answer(reply.as_ref(), grade));
        answered.unwrap_or_default()
    }

    pub(super) fn spoil_lesson(&mut self) {
        if let Some(lesson) = self.lesson_mut() {
            lesson.is_spoiled = true;
        }
    }

    /// The variation that [`Command::Explain`] shows, and the position that it starts from.
    fn to_explain(&self) -> Option<(Game, Candidate)> {
        let here = |candidate| Some((self.game().clone(), candidate));
        if let Some(hint) = self.hint() {
            return self.hinted().and_then(|_| here(hint.candidate.clone()));
        }
        let review = self.review_here()?;
        let is_stop = reviewing::stops(review).contains(&self.cursor());
        here(review.best(self.cursor()).filter(|_| is_stop)?)
    }

    pub(super) fn explain(&mut self) -> Obeyed {
        let here = |candidate: &Candidate| (self.game().clone(), candidate.clone());
        let best = self
            .hint()
            .map(|hint| &hint.candidate)
            .or(self.candidates().first());
        let (game, candidate) = self
            .to_explain()
            .or(best.map(here))
            .ok_or(Refusal::NothingToShow)?;
        self.walk(game, &candidate)
    }

    pub(super) fn show_better(&mut self) -> Obeyed {
        let mistake = self.mistake().ok_or(Refusal::NotAtMistake)?;
        self.walk(self.game().rewound(mistake.number - 1), &mistake.instead)
    }

    pub(super) fn show_candidate(&mut self, cell: Cell) -> Obeyed {
        let candidate = self
            .candidates()
            .iter()
            .find(|candidate| candidate.cell == cell);
        let candidate = candidate.cloned().ok_or(Refusal::NothingToShow)?;
        self.walk(self.game().clone(), &candidate)
    }

    /// Goes on with the lesson that there is, or starts one from `game`.
    fn walk(&mut self, game: Game, candidate: &Candidate) -> Obeyed {
        let mut lesson = self
            .lesson()
            .cloned()
            .unwrap_or_else(|| Lesson::new(Topic::Variation, game));
        (lesson.is_test, lesson.is_spoiled) = (false, true);
        lesson.follow(candidate);
        self.aside = Some(Aside::Lesson(lesson));
        Ok(vec![Event::LessonShown])
    }

    pub(super) fn try_again(&mut self) -> Obeyed {
        let mistake = self.mistake().ok_or(Refusal::NotAtMistake)?;
        let before = self.game().rewound(mistake.number - 1);
        self.aside = Some(Aside::Lesson(Lesson::new(Topic::Retry, before)));
        Ok(vec![Event::LessonShown])
    }

    pub(super) fn leave_aside(&mut self) -> Obeyed {
        self.aside = None;
        Ok(vec![Event::Travelled])
    }
}
