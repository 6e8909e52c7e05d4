//! Working through a lesson or a set: which task is on the board, and how each has gone.

use noughts_rules::Game;

use super::{
    Activity, CoachCommand, Command, CommandResult, Current, Draft, Exercise, Grade, Happening,
    Job, Local, PracticeCommand, Topic,
};
use crate::{
    Refusal,
    practice::{Goal, Kind, Lesson, Outcome, Progress, Recipe, Set, Task},
};

/// A set stays short if this many jobs in a row add nothing to it.
const PATIENCE: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// It has at least one task.
    pub(super) set: Set,
    pub(super) at: usize,
    /// One for each task.
    pub(super) outcomes: Vec<Outcome>,
    /// Whether it has come to its end, and says how it went.
    pub(super) is_over: bool,
    pub(super) shows_worksheet: bool,
    /// In an event nothing else can be done, and no outcome is forgotten.
    pub(super) is_for_class: bool,
}

/// Where going on leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Task,
    /// To those that went wrong.
    Again,
    Lesson(Lesson),
    Restart,
    Nowhere,
}

/// A set that is being made.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) recipe: Recipe,
    pub(super) made: Vec<Task>,
    /// How many jobs in a row have added nothing.
    pub(super) misses: u32,
}

impl Practice {
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// The place of the task on the board, from 0.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn task(&self) -> &Task {
        &self.set.tasks[self.at]
    }

    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn shows_worksheet(&self) -> bool {
        self.shows_worksheet
    }

    pub fn is_for_class(&self) -> bool {
        self.is_for_class
    }

    /// The places of the tasks to try again. In a lesson or an event, solving one at all is enough.
    pub fn to_repeat(&self) -> Vec<usize> {
        let is_lenient = self.is_for_class || self.set.lesson().is_some();
        let enough = if is_lenient {
            Outcome::Later
        } else {
            Outcome::FirstTry
        };
        let places = 0..self.outcomes.len();
        places
            .filter(|&place| self.outcomes[place] < enough)
            .collect()
    }

    pub fn onward(&self) -> Onward {
        match self.set.lesson().and_then(Lesson::next) {
            _ if !self.is_over => Onward::Task,
            _ if !self.to_repeat().is_empty() => Onward::Again,
            _ if self.is_for_class => Onward::Nowhere,
            Some(next) => Onward::Lesson(next),
            None => Onward::Restart,
        }
    }

    /// The next task that hasn't been tried, or else the next further on that hasn't been solved.
    fn next(&self) -> Option<usize> {
        let later = self.at + 1..self.outcomes.len();
        let is = |wanted| move |&place: &usize| self.outcomes[place] == wanted;
        let untried = later.clone().chain(0..self.at).find(is(Outcome::NotYet));
        untried.or_else(|| later.clone().find(is(Outcome::Missed)))
    }
}

impl Local {
    /// A pupil's own way through an event's `set`.
    pub fn for_class(set: Set) -> Self {
        let mut local = Self::new(set.tasks[0].game.rules());
        local.open_set(set);
        if let Some(practice) = &mut local.practice {
            practice.is_for_class = true;
        }
        local
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// How far lessons, sets and drills have got, for the device to remember.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    /// How many puzzles of a set have been made, and how many are wanted.
    pub fn composing(&self) -> Option<(usize, usize)> {
        let order = self.advice.order.as_ref()?;
        Some((order.made.len(), order.recipe.count))
    }

    /// The lesson about the mistake on the board, or about the one that is being tried again.
    pub fn lesson_for_mistake(&self) -> Option<Lesson> {
        let mistake = self.mistake().or_else(|| self.retried())?;
        Some(Lesson::about(self.review()?.game(), &mistake))
    }

    pub(super) fn check_allowed_in_class(&self, command: &Command) -> Result<(), Refusal> {
        use CoachCommand::{Explain, Hint, NextHint, NextPuzzle, TryAgain};
        let is_allowed = matches!(
            command,
            Command::Move(_)
                | Command::Coach(Explain | Hint | NextHint | NextPuzzle | TryAgain)
                | Command::Practice(PracticeCommand::Go(_))
        );
        if is_allowed || !self.practice().is_some_and(Practice::is_for_class) {
            Ok(())
        } else {
            Err(Refusal::InClass)
        }
    }

    pub(super) fn practise(&mut self, command: PracticeCommand) -> CommandResult {
        if self
            .draft()
            .is_some_and(|draft| draft.has_work(self.games.game()))
        {
            return Err(Refusal::InDraft);
        }
        Ok(match command {
            PracticeCommand::Learn => {
                let lesson = self
                    .lesson_for_mistake()
                    .unwrap_or(self.progress.lesson_due());
                self.open_set(lesson.set())
            }
            PracticeCommand::Open(set) if set.tasks.is_empty() => return Err(Refusal::NoSet),
            PracticeCommand::Open(set) => self.open_set(*set),
            PracticeCommand::Resume => {
                let set = self.practice_mut()?.set.clone();
                self.open_set(set)
            }
            PracticeCommand::Go(place) => self.go_to_task(place)?,
            PracticeCommand::Make(recipe) => {
                let (made, misses) = (Vec::new(), 0);
                self.advice.order = Some(Order {
                    recipe,
                    made,
                    misses,
                });
                Vec::new()
            }
            PracticeCommand::Add(rules) => {
                self.current = Current::Draft(Draft::of(&Game::new(rules)));
                vec![Happening::DraftShown]
            }
            PracticeCommand::Remove => self.remove_task()?,
            PracticeCommand::Worksheet(is_shown) => {
                self.practice_mut()?.shows_worksheet = is_shown;
                vec![Happening::Prepared]
            }
            PracticeCommand::Survey(survey) => {
                self.current = Current::Survey(*survey);
                vec![Happening::Prepared]
            }
            PracticeCommand::StopSurvey => self.stop_survey()?,
            PracticeCommand::Drill => {
                let drills = self.survey().ok_or(Refusal::NoSet)?.findings().drills();
                self.practise(PracticeCommand::Open(Box::new(drills)))?
            }
        })
    }

    fn practice_mut(&mut self) -> Result<&mut Practice, Refusal> {
        self.practice.as_mut().ok_or(Refusal::NoSet)
    }

    /// `set` must have a task.
    pub(super) fn open_set(&mut self, mut set: Set) -> Vec<Happening> {
        let outcomes = self.progress.take_up(&mut set);
        let first = |wanted| outcomes.iter().position(|&outcome| outcome == wanted);
        let open = match set.lesson() {
            Some(_) => outcomes.iter().position(|outcome| !outcome.is_solved()),
            None => first(Outcome::NotYet),
        };
        self.practice = Some(Practice {
            at: open.or(first(Outcome::Missed)).unwrap_or(0),
            is_over: open.is_none(),
            shows_worksheet: false,
            is_for_class: false,
            outcomes,
            set,
        });
        self.pose_task()
    }

    /// Puts the practice's task on the board, at its start.
    pub(super) fn pose_task(&mut self) -> Vec<Happening> {
        if let Some(practice) = &mut self.practice {
            let task = &mut practice.set.tasks[practice.at];
            task.glance();
            let mut exercise = Exercise::new(Topic::Task(task.goal), task.game.clone());
            exercise.is_spoiled = practice.outcomes[practice.at] != Outcome::NotYet;
            self.current = Current::Exercise(exercise);
            self.advice.here = Default::default();
        }
        vec![Happening::ExerciseShown]
    }

    fn go_to_task(&mut self, place: usize) -> CommandResult {
        let practice = self.practice_mut()?;
        if place >= practice.outcomes.len() {
            return Err(Refusal::NoSuchTask(practice.outcomes.len()));
        }
        (practice.at, practice.is_over) = (place, false);
        Ok(self.pose_task())
    }

    /// Does what [`Practice::onward`] says. A task that is skipped is one to try again.
    pub(super) fn go_onward(&mut self) -> CommandResult {
        let practice = self.practice_mut()?;
        let afresh = match practice.onward() {
            Onward::Task => {
                let outcome = &mut practice.outcomes[practice.at];
                *outcome = Outcome::Missed.max(*outcome);
                let next = practice.next();
                practice.is_over = next.is_none();
                self.note_progress();
                return next.map_or(Ok(vec![Happening::ExerciseShown]), |next| {
                    self.go_to_task(next)
                });
            }
            Onward::Lesson(lesson) => return Ok(self.open_set(lesson.set())),
            Onward::Nowhere => return Ok(Vec::new()),
            Onward::Again => practice.to_repeat(),
            Onward::Restart => Vec::from_iter(0..practice.outcomes.len()),
        };
        for &place in afresh.iter().filter(|_| !practice.is_for_class) {
            practice.outcomes[place] = Outcome::NotYet;
        }
        self.note_progress();
        self.go_to_task(afresh[0])
    }

    fn note_progress(&mut self) {
        if let Some(practice) = &self.practice {
            self.progress.note(&practice.set, &practice.outcomes);
        }
    }

    /// Takes in how the exercise on the board has gone so far.
    pub(super) fn note_outcome(&mut self, happenings: &[Happening]) {
        let (Current::Exercise(exercise), Some(practice)) = (&self.current, &mut self.practice)
        else {
            return;
        };
        let (before, is_solved) = (
            practice.outcomes[practice.at],
            exercise.grade == Some(Grade::Solved),
        );
        let outcome = before.max(match (is_solved, exercise.is_spoiled) {
            (true, false) => Outcome::FirstTry,
            (true, true) => Outcome::Later,
            (false, true) => Outcome::Missed,
            (false, false) => Outcome::NotYet,
        });
        practice.outcomes[practice.at] = outcome;
        if happenings
            .iter()
            .any(|one| matches!(one, Happening::Tried(..) | Happening::Graded(_)))
            && (exercise.is_test || exercise.is_graded())
        {
            practice.is_over = is_solved && practice.next().is_none();
        }
        if before == Outcome::NotYet && outcome != before && practice.set.kind == Kind::Drills {
            self.progress
                .note_drill(practice.task(), outcome == Outcome::FirstTry);
        } else if outcome != before {
            self.note_progress();
        }
    }

    /// Adds a position that has been set up to the set of puzzles that is open, or to a new one.
    pub(super) fn collect(&mut self, game: Game) -> CommandResult {
        if game.status().is_over() {
            return Err(Refusal::NothingToSolve);
        } else if game.is_empty() {
            return Err(Refusal::EmptyTask);
        }
        let task = Task::new(game, Goal::Unknown);
        match &mut self.practice {
            Some(practice) if practice.set.kind == Kind::Puzzles => {
                if practice.outcomes.len() >= Set::MOST_TASKS {
                    return Err(Refusal::SetFull);
                }
                let place = practice.outcomes.len();
                practice.set.tasks.push(task);
                practice.outcomes.push(Outcome::NotYet);
                self.note_progress();
                self.go_to_task(place)
            }
            _ => Ok(self.open_set(Set::new(Kind::Puzzles, vec![task]))),
        }
    }

    fn remove_task(&mut self) -> CommandResult {
        let practice = self.practice_mut()?;
        if practice.set.lesson().is_some() || practice.outcomes.len() == 1 {
            return Err(Refusal::TaskStays);
        }
        practice.set.tasks.remove(practice.at);
        practice.outcomes.remove(practice.at);
        let place = practice.at.min(practice.outcomes.len() - 1);
        self.note_progress();
        self.go_to_task(place)
    }

    /// What a set needs of the engine before it can be played or printed.
    pub(super) fn practice_job(&self) -> Option<Job> {
        if let Some(order) = &self.advice.order {
            return Some(Job::Compose(order.recipe, order.made.clone()));
        }
        let task = &self.practice.as_ref()?.set.tasks[self.task_to_complete()?];
        Some(Job::Complete(task.clone()))
    }

    fn task_to_complete(&self) -> Option<usize> {
        let practice = self.practice.as_ref()?;
        if self.exercise()?.goal() == Some(Goal::Unknown) {
            return Some(practice.at);
        }
        let mut tasks = practice.set.tasks.iter();
        tasks.position(|task| !task.is_complete() && practice.shows_worksheet)
    }

    pub(super) fn take_task(&mut self, task: Task) -> CommandResult {
        let place = self.task_to_complete().ok_or(Refusal::NoSet)?;
        self.practice_mut()?.set.tasks[place] = task;
        Ok(match self.exercise().and_then(Exercise::goal) {
            Some(Goal::Unknown) => self.pose_task(),
            _ => vec![Happening::Prepared],
        })
    }

    pub(super) fn take_tasks(&mut self, made: Vec<Task>) -> Vec<Happening> {
        let Some(Order {
            recipe,
            made: before,
            misses,
        }) = self.advice.order.take()
        else {
            return Vec::new();
        };
        let misses = if made.len() > before.len() {
            0
        } else {
            misses + 1
        };
        let count = made.len();
        if count < recipe.count && misses < PATIENCE {
            self.advice.order = Some(Order {
                recipe,
                made,
                misses,
            });
            return vec![Happening::Prepared];
        } else if count == 0 {
            return vec![Happening::NoPuzzle];
        }
        let mut happenings = self.open_set(Set::new(Kind::Puzzles, made));
        happenings.extend((count < recipe.count).then_some(Happening::FewPuzzles(count)));
        happenings
    }
}
