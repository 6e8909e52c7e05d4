//! Moves beside the game, in which the engine answers: a variation to step through, a second try at
//! a mistake, or a task such as a puzzle. Nothing here changes the game or the score.

use noughts_engine::{Candidate, Idea, Level, Verdict};
use noughts_rules::{Cell, Game, Mark};

use super::{Activity, CommandResult, Grade, Happening, Job, MoveCommand, MoveList, Turn};
use crate::Refusal;
use crate::practice::Goal;

/// Outside a puzzle, wins of up to this many moves are counted exactly.
const QUICK_WIN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub(crate) topic: Topic,
    /// Whether it is the puzzle of the day.
    pub(crate) is_daily: bool,
    pub(crate) soundness: Soundness,
    /// How many moves come before the exercise's own.
    pub(crate) start: usize,
    /// How many of the listed moves are known to be right. A test goes on from any of those.
    pub(crate) passed: usize,
    pub(crate) listed: Game,
    pub(crate) shown: Game,
    /// Whether the next move is graded. Otherwise any move may be tried, for either player.
    pub(crate) is_test: bool,
    /// Whether the last move on the board is still to be answered.
    pub(crate) is_waiting: bool,
    /// Whether a wrong move or a hint has made it no proof of skill.
    pub(crate) is_spoiled: bool,
    /// What the last try came to, until the board moves on.
    pub(crate) grade: Option<Grade>,
    pub(crate) forecast: Option<Forecast>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Variation,
    /// Finding a better move than the mistake that follows the start.
    Retry,
    /// A puzzle, a step of a lesson, or a drill.
    Task(Goal),
}

/// Whether a puzzle has the win that it asks for. One from a link or an app may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Soundness {
    Proven,
    Unchecked,
    /// The check ran out of time.
    Doubtful,
    NoAnswer,
}

/// What the listed moves lead to, as seen after `played` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) played: usize,
    pub(crate) verdict: Verdict,
    pub(crate) wins_in: Option<usize>,
}

impl Exercise {
    pub(super) fn new(topic: Topic, game: Game) -> Self {
        let is_waiting = match topic {
            Topic::Task(Goal::Unknown) => true,
            Topic::Task(Goal::Draw(mark)) => mark != game.mover(),
            Topic::Task(_) | Topic::Retry | Topic::Variation => false,
        };
        Self {
            topic,
            is_daily: false,
            soundness: Soundness::Proven,
            start: game.moves().len(),
            passed: game.moves().len(),
            listed: game.clone(),
            shown: game,
            is_test: topic != Topic::Variation,
            is_waiting,
            is_spoiled: false,
            grade: None,
            forecast: None,
        }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        match self.topic {
            Topic::Task(goal) => Some(goal),
            Topic::Variation | Topic::Retry => None,
        }
    }

    /// Whether it is a whole game against the computer.
    pub(crate) fn is_game(&self) -> bool {
        matches!(self.goal(), Some(Goal::Draw(_)))
    }

    /// Whether a test has just come to its end, for better or worse.
    pub fn is_graded(&self) -> bool {
        self.grade.is_some() && !self.is_test
    }

    /// Whether it is a task at its start, with no doubt about its answer.
    pub(crate) fn is_posed(&self) -> bool {
        let is_sound = matches!(self.soundness, Soundness::Proven | Soundness::Unchecked);
        self.goal().is_some() && self.cursor() == self.start && is_sound
    }

    /// Who is to find the moves of a test.
    pub(crate) fn pupil(&self) -> Mark {
        match self.goal() {
            Some(Goal::Draw(mark)) => mark,
            _ => self.shown.mover_after(self.start),
        }
    }

    pub(crate) fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// How many of `mark`'s moves are on the board since the first `played`.
    pub(super) fn moves_since(&self, played: usize, mark: Mark) -> usize {
        (played..self.cursor())
            .filter(|&played| self.shown.mover_after(played) == mark)
            .count()
    }

    /// The moves that the pupil has left in a puzzle.
    pub(crate) fn moves_left(&self) -> Option<usize> {
        match self.topic {
            Topic::Task(Goal::Win(wins_in) | Goal::Force(wins_in)) if self.is_test => {
                Some(wins_in.saturating_sub(self.moves_since(self.start, self.pupil())))
            }
            _ => None,
        }
    }

    /// How the board stands, and in how many more moves a proven win comes.
    pub(crate) fn outlook(&self) -> Option<(Verdict, Option<usize>)> {
        let Forecast {
            played,
            verdict,
            wins_in,
        } = self
            .forecast
            .filter(|known| known.played <= self.cursor())?;
        let winner = verdict.winner();
        let left = winner
            .zip(wins_in)
            .map(|(winner, moves)| moves.saturating_sub(self.moves_since(played, winner)));
        Some((verdict, left))
    }

    /// A puzzle's hint must be its answer, so that is a reply too.
    pub(super) fn job(&self, wants_hint: bool) -> Option<Job> {
        let game = self.shown.clone();
        let is_asked = self.is_waiting || wants_hint;
        match (self.goal().filter(|_| self.is_test), self.moves_left()) {
            (Some(Goal::Force(_)), _) if is_asked => {
                Some(Job::Reply(game, self.pupil(), QUICK_WIN))
            }
            (_, Some(moves)) if is_asked => Some(Job::Reply(game, self.pupil(), moves)),
            (Some(Goal::Hold(moves)), _) if self.is_waiting => Some(Job::Refute(game, moves)),
            (Some(Goal::Draw(_)), _) if self.is_waiting => Some(Job::Move(game, Level::Best)),
            _ if self.is_waiting => Some(Job::Reply(game, self.shown.mover(), QUICK_WIN)),
            _ => match (self.goal(), self.soundness) {
                (Some(Goal::Win(wins_in)), Soundness::Unchecked) if !wants_hint => {
                    Some(Job::CheckPuzzle(game.rewound(self.start), wins_in))
                }
                _ => None,
            },
        }
    }

    /// Takes in whether the puzzle has an answer. Without one there is nothing to test.
    pub(super) fn take_check(&mut self, has_answer: Option<bool>) {
        self.soundness = match has_answer {
            Some(true) => Soundness::Proven,
            Some(false) => Soundness::NoAnswer,
            None => Soundness::Doubtful,
        };
        self.is_test &= self.can_test();
    }

    fn can_test(&self) -> bool {
        self.topic != Topic::Variation && self.soundness != Soundness::NoAnswer
    }

    /// What the last move on the board does, unless that is being worked out.
    pub(crate) fn idea(&self) -> Option<Idea> {
        let &cell = self.shown.moves()[self.start..].last()?;
        let is_told = !self.is_waiting && self.grade != Some(Grade::Right);
        is_told.then(|| Idea::of(&self.shown.rewound(self.cursor() - 1), cell))
    }

    pub(super) fn restart(&mut self) {
        if self.topic == Topic::Variation {
            return self.travel(self.start);
        }
        *self = Self {
            is_daily: self.is_daily,
            is_spoiled: self.is_spoiled,
            soundness: self.soundness,
            is_test: self.can_test(),
            ..Self::new(self.topic, self.shown.rewound(self.start))
        };
    }

    pub(super) fn travel(&mut self, cursor: usize) {
        self.shown = self.listed.rewound(cursor.max(self.start));
        (self.grade, self.is_waiting) = (None, false);
    }

    /// Lists what follows from `candidate`, and shows its first move.
    pub(super) fn follow(&mut self, candidate: &Candidate) {
        let played = self.cursor();
        if let Ok(listed) = self.shown.after(&candidate.variation) {
            self.passed = self.passed.min(played);
            let (verdict, wins_in) = (candidate.verdict, candidate.wins_in);
            (self.listed, self.forecast) = (
                listed,
                Some(Forecast {
                    played,
                    verdict,
                    wins_in,
                }),
            );
            self.travel(played + 1);
        }
    }

    fn play(&mut self, cell: Cell) -> CommandResult {
        if self.is_waiting {
            return Err(Refusal::OutOfTurn);
        } else if self.is_graded() || (self.is_game() && !self.is_test) {
            return Err(Refusal::Graded);
        }
        let (played, mover) = (self.cursor(), self.shown.mover());
        let is_defence = self
            .outlook()
            .is_some_and(|(verdict, _)| verdict.winner() == Some(mover.other()));
        self.shown.play(cell)?;
        self.grade = None;
        // Someone who has stepped back out of a wrong try is trying again.
        self.is_test |= self.can_test() && mover == self.pupil() && played <= self.passed;
        if self.is_test || self.listed.moves().get(played) != Some(&cell) {
            self.passed = self.passed.min(played);
            (self.listed, self.forecast) = (self.shown.clone(), None);
            self.is_waiting = !self.shown.status().is_over();
        } else if is_defence {
            self.travel(played + 2);
        }
        Ok(vec![Happening::Tried(mover, cell)])
    }
}

impl Activity for Exercise {
    fn game(&self) -> &Game {
        &self.shown
    }

    fn move_list(&self) -> MoveList<'_> {
        MoveList {
            listed: self.listed.moves(),
            cursor: self.cursor(),
            first: self.start,
            uncounted: self.start,
            shared: self.start,
            branches: Vec::new(),
        }
    }

    fn turn(&self) -> Turn {
        if self.shown.status().is_over() {
            Turn::VariationOver
        } else if self.is_waiting {
            Turn::Computer
        } else {
            Turn::Person
        }
    }

    fn can_undo(&self) -> bool {
        self.cursor() > self.start
    }

    fn can_redo(&self) -> bool {
        self.cursor() < self.listed.moves().len()
    }

    fn handle(&mut self, command: MoveCommand) -> CommandResult {
        let cursor = self.cursor();
        match command {
            MoveCommand::Play(cell) => return self.play(cell),
            MoveCommand::Undo if self.is_test && !self.can_undo() => {
                return Err(Refusal::NothingToUndo);
            }
            MoveCommand::Undo if self.topic == Topic::Variation => {
                self.travel(cursor.saturating_sub(1));
            }
            MoveCommand::Undo => self.restart(),
            MoveCommand::Redo | MoveCommand::Step(_) | MoveCommand::Travel(_) if self.is_test => {
                return Err(Refusal::InTest);
            }
            MoveCommand::Redo => self.travel(cursor + 1),
            MoveCommand::Step(moves) => self.travel(cursor.saturating_add_signed(moves)),
            MoveCommand::Travel(cursor) => self.travel(cursor),
        }
        Ok(vec![Happening::ExerciseShown])
    }
}
