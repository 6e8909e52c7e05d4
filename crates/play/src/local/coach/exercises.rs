//! Starting an exercise, and answering the moves that are tried in it.

use noughts_engine::{Candidate, Mistake};
use noughts_rules::{Cell, Game};

use super::reviewing;
use crate::{
    Refusal,
    local::{
        Activity, CoachCommand, CommandResult, Current, Exercise, Grade, Happening, Local,
        MoveCommand, Soundness, Topic,
    },
    practice::Goal,
};

impl Local {
    /// The exercise that has the board, if one has.
    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.current {
            Current::Exercise(exercise) => Some(exercise),
            Current::Playing | Current::Draft(_) | Current::Survey(_) => None,
        }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match &mut self.current {
            Current::Exercise(exercise) => Some(exercise),
            Current::Playing | Current::Draft(_) | Current::Survey(_) => None,
        }
    }

    /// Whether the player is to find a move alone.
    pub fn is_testing(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.is_test)
    }

    /// The mistake that is being tried again.
    pub(crate) fn retried(&self) -> Option<Mistake> {
        let exercise = self
            .exercise()
            .filter(|exercise| exercise.topic == Topic::Retry)?;
        let review = self.review()?;
        let is_its_own =
            review.game().rewound(exercise.start) == exercise.shown.rewound(exercise.start);
        review.mistake(exercise.start + 1).filter(|_| is_its_own)
    }

    /// The coach's commands that fit this moment, the most wanted first.
    pub fn suggestions(&self) -> Vec<CoachCommand> {
        if self.warning().is_some() {
            return vec![CoachCommand::PlayAnyway];
        }
        let topic = self.exercise().map(Exercise::topic);
        let is_solved = self
            .exercise()
            .is_some_and(|exercise| exercise.grade == Some(Grade::Solved));
        let has_failed = !self.is_testing()
            && !is_solved
            && !self.practice().is_some_and(|practice| practice.is_over())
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
                .any(|&stop| stop != self.games.round.moves.cursor())
        };
        let suggestions = [
            (CoachCommand::TryAgain, has_failed || mistake.is_some()),
            (CoachCommand::Explain, explains),
            (CoachCommand::ShowBetter, mistake.is_some()),
            (CoachCommand::NextPuzzle, self.is_puzzle()),
            (
                CoachCommand::NextFinding,
                is_reviewing && self.review().is_some_and(has_others),
            ),
        ];
        let fitting = suggestions.into_iter().filter(|(_, fits)| *fits);
        fitting.map(|(command, _)| command).collect()
    }

    /// Undo at the start of a variation leaves it. A try that ends the game needs no reply.
    pub(in crate::local) fn move_in_exercise(&mut self, command: MoveCommand) -> CommandResult {
        let exercise = self.exercise_mut().ok_or(Refusal::GameOver)?;
        let is_at_start = exercise.topic == Topic::Variation && !exercise.can_undo();
        if command == MoveCommand::Undo && is_at_start {
            return self.leave_activity();
        }
        let mut happenings = exercise.handle(command)?;
        if exercise.speaks_for_itself() {
            happenings.extend(self.take_reply(None));
        }
        Ok(happenings)
    }

    pub(super) fn take_reply(&mut self, reply: Option<Candidate>) -> Vec<Happening> {
        let (mistake, Some(before)) = (self.retried(), self.exercise().cloned()) else {
            return Vec::new();
        };
        let grade = before
            .is_test
            .then(|| before.grade(reply.as_ref(), mistake.as_ref()));
        match (before.topic, grade) {
            (Topic::Task(Goal::Win(wins_in)), Some(grade))
                if !before.is_spoiled
                    && before.soundness == Soundness::Proven
                    && self.practice.is_none() =>
            {
                self.ranks.learn(before.shown.rules(), wins_in, grade);
            }
            (Topic::Retry, Some(Grade::Solved)) => self.games.round.moves.add(&before.shown),
            _ => {}
        }
        let answered = self
            .exercise_mut()
            .map(|exercise| exercise.answer(reply.as_ref(), grade));
        answered.unwrap_or_default()
    }

    pub(super) fn spoil_exercise(&mut self) {
        if let Some(exercise) = self.exercise_mut() {
            exercise.is_spoiled = true;
        }
    }

    /// The variation that [`CoachCommand::Explain`] shows, and the position that it starts from.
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
            None if self.exercise().is_some_and(Exercise::can_redo) => {
                self.move_in_exercise(MoveCommand::Step(1))
            }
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

    /// Goes on with the exercise that there is, or starts one from `game`.
    fn walk(&mut self, game: Game, candidate: &Candidate) -> CommandResult {
        let mut exercise = self
            .exercise()
            .cloned()
            .unwrap_or_else(|| Exercise::new(Topic::Variation, game));
        (exercise.is_test, exercise.is_spoiled) = (false, true);
        exercise.follow(candidate);
        self.current = Current::Exercise(exercise);
        Ok(vec![Happening::ExerciseShown])
    }

    /// Starts a try at the mistake on the board, with this move.
    pub(super) fn try_instead(&mut self, cell: Cell) -> CommandResult {
        self.game().rewound(self.cursor() - 1).play(cell)?;
        self.try_again()?;
        self.move_in_exercise(MoveCommand::Play(cell))
    }

    pub(super) fn try_again(&mut self) -> CommandResult {
        if let Some(exercise) = self.exercise_mut() {
            exercise.restart();
            if let Some(practice) = &mut self.practice {
                practice.is_over = false;
            }
        } else {
            let (before, _) = self.go_to_mistake()?;
            self.current = Current::Exercise(Exercise::new(Topic::Retry, before));
        }
        Ok(vec![Happening::ExerciseShown])
    }
}
