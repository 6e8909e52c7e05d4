//! Commands that start a lesson, and those that mean something else while one is on.

use noughts_engine::{Candidate, Mistake};
use noughts_rules::{Cell, Game};

use super::{
    Activity, Command, CommandResult, Event, Grade, Lesson, Local, Soundness, Topic, reviewing,
};
use crate::Refusal;

impl Local {
    /// The lesson that has the board, if one has.
    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.activity {
            Some(Activity::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    pub(super) fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        match &mut self.activity {
            Some(Activity::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    /// Whether the player is to find a move alone.
    pub fn is_testing(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.is_test)
    }

    /// The mistake that is being tried again.
    pub(crate) fn retried(&self) -> Option<Mistake> {
        let lesson = self
            .lesson()
            .filter(|lesson| lesson.topic == Topic::Retry)?;
        let review = self.review()?;
        let is_its_own = review.game().rewound(lesson.start) == lesson.shown.rewound(lesson.start);
        review.mistake(lesson.start + 1).filter(|_| is_its_own)
    }

    /// The coach's commands that fit this moment, the most wanted first.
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
            (Command::NextPuzzle, self.is_puzzle()),
            (
                Command::NextFinding,
                is_reviewing && self.review().is_some_and(has_others),
            ),
        ];
        let fitting = suggestions.into_iter().filter(|(_, fits)| *fits);
        fitting.map(|(command, _)| command).collect()
    }

    /// What `command` does to the lesson, or nothing if it is no business of the lesson's.
    pub(super) fn handle_in_lesson(&mut self, command: &Command) -> Option<CommandResult> {
        let lesson = self.lesson_mut()?;
        let (cursor, is_at_start) = (lesson.cursor(), lesson.cursor() == lesson.start);
        match *command {
            Command::Play(cell) => return Some(self.try_move(cell)),
            Command::Undo if is_at_start && lesson.topic == Topic::Variation => {
                return Some(self.leave_activity());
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
            Command::Resign | Command::Promote | Command::Delete | Command::PlayOn => {
                return Some(Err(Refusal::InLesson));
            }
            _ => return None,
        }
        Some(Ok(vec![Event::LessonShown]))
    }

    fn try_move(&mut self, cell: Cell) -> CommandResult {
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
            (Topic::Puzzle(wins_in), Some(grade))
                if !before.is_spoiled && before.soundness == Soundness::Proven =>
            {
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

    pub(super) fn explain(&mut self) -> CommandResult {
        let here = |candidate: &Candidate| (self.game().clone(), candidate.clone());
        let best = self
            .hint()
            .map(|hint| &hint.candidate)
            .or(self.candidates().first());
        match self.to_explain().or(best.map(here)) {
            Some((game, candidate)) => self.walk(game, &candidate),
            None if self.has_activity() && self.can_redo() => self.handle(Command::Step(1)),
            None => {
                let lead = self.review_here().and_then(|review| {
                    let played = *reviewing::stops(review).first()?;
                    Some((played, review.game().rewound(played), review.best(played)?))
                });
                let (played, game, candidate) = lead.ok_or(Refusal::NothingToShow)?;
                self.show_finding(played);
                self.walk(game, &candidate)
            }
        }
    }

    /// Gives the mistake on the board, or else goes to the review's first. With it comes the
    /// position before it.
    fn go_to_mistake(&mut self) -> Result<(Game, Mistake), Refusal> {
        let review = self.review_here().ok_or(Refusal::NotAtMistake)?;
        let mut numbers = [self.cursor()].into_iter().chain(reviewing::stops(review));
        let mistake = numbers
            .find_map(|number| review.mistake(number))
            .ok_or(Refusal::NotAtMistake)?;
        self.show_finding(mistake.number);
        Ok((self.game().rewound(mistake.number - 1), mistake))
    }

    pub(super) fn show_better(&mut self) -> CommandResult {
        let (before, mistake) = self.go_to_mistake()?;
        self.walk(before, &mistake.instead)
    }

    pub(super) fn show_candidate(&mut self, cell: Cell) -> CommandResult {
        let candidate = self
            .candidates()
            .iter()
            .find(|candidate| candidate.cell == cell);
        let candidate = candidate.cloned().ok_or(Refusal::NoSuchCandidate)?;
        self.walk(self.game().clone(), &candidate)
    }

    /// Goes on with the lesson that there is, or starts one from `game`.
    fn walk(&mut self, game: Game, candidate: &Candidate) -> CommandResult {
        let mut lesson = self
            .lesson()
            .cloned()
            .unwrap_or_else(|| Lesson::new(Topic::Variation, game));
        (lesson.is_test, lesson.is_spoiled) = (false, true);
        lesson.follow(candidate);
        self.activity = Some(Activity::Lesson(lesson));
        Ok(vec![Event::LessonShown])
    }

    pub(super) fn try_again(&mut self) -> CommandResult {
        let (before, _) = self.go_to_mistake()?;
        self.activity = Some(Activity::Lesson(Lesson::new(Topic::Retry, before)));
        Ok(vec![Event::LessonShown])
    }

    pub(super) fn leave_activity(&mut self) -> CommandResult {
        self.activity = None;
        Ok(vec![Event::Travelled])
    }
}
