//! Judging the moves of a test, and showing what comes of them.

use noughts_engine::{Budget, Candidate, Mistake, Puzzle};
use noughts_rules::{Cell, Size};

use super::{Exercise, Grade, Happening, Topic};
use crate::practice::Goal;

/// A longer win would cover the board in numbers.
const LONGEST_SHOWN: usize = 3;

impl Exercise {
    /// Whether the last move of a test can be graded with no reply.
    pub(super) fn speaks_for_itself(&self) -> bool {
        let tried = self.shown.moves()[self.start..].last();
        let is_the_engines =
            matches!(self.goal(), Some(Goal::Match(standard)) if tried == Some(&standard.best));
        self.is_test && (self.shown.status().is_over() || is_the_engines)
    }

    /// Grades the last move of a test. `reply` is the best answer to it, if one matters.
    pub(super) fn grade(&self, reply: Option<&Candidate>, mistake: Option<&Mistake>) -> Grade {
        let (pupil, tried) = (self.pupil(), self.shown.moves().last().copied());
        let winner = reply.map_or(self.shown.status().winner(), |reply| reply.verdict.winner());
        let is_right = match self.goal() {
            Some(Goal::Win(_) | Goal::Force(_)) if winner == Some(pupil) => {
                return self.grade_win(reply);
            }
            Some(Goal::Win(_) | Goal::Force(_) | Goal::Unknown) => false,
            Some(Goal::Hold(_) | Goal::Draw(_)) => winner != Some(pupil.other()),
            Some(Goal::Match(standard)) => {
                let is_as_good =
                    |reply: &Candidate| reply.verdict.is_as_good_as(standard.chances, pupil);
                tried != standard.mistake && reply.is_none_or(is_as_good)
            }
            None => match mistake.zip(tried) {
                Some((mistake, cell)) if mistake.is_mended_by(cell, reply) => true,
                _ if winner == Some(pupil) => return Grade::Slower,
                _ => false,
            },
        };
        if is_right {
            Grade::Solved
        } else {
            Grade::Wrong
        }
    }

    /// For a move that is proven to win.
    fn grade_win(&self, reply: Option<&Candidate>) -> Grade {
        match (reply, self.goal()) {
            (None, _) => Grade::Solved,
            (_, Some(Goal::Force(_))) => Grade::Right,
            (Some(reply), _) if reply.wins_in <= self.moves_left() => Grade::Right,
            (Some(_), _) => Grade::Slower,
        }
    }

    /// Shows what came of the last move, which has this `grade` if it was a test.
    pub(super) fn answer(
        &mut self,
        reply: Option<&Candidate>,
        grade: Option<Grade>,
    ) -> Vec<Happening> {
        let (played, mut happenings) = (self.cursor(), Vec::new());
        if let Some(reply) = reply {
            self.follow(reply);
            if matches!(grade, Some(Grade::Solved | Grade::Slower)) {
                self.travel(played);
            } else {
                happenings.push(Happening::Tried(self.shown.mover_after(played), reply.cell));
            }
        }
        (self.grade, self.is_waiting) = (grade, false);
        self.is_test = grade == Some(Grade::Right);
        self.is_spoiled |= grade == Some(Grade::Wrong);
        if self.is_test {
            self.passed = self.cursor();
            (self.listed, self.forecast) = (self.shown.clone(), None);
        }
        if let (true, Some(Goal::Force(_)), Some(left)) = (
            self.is_test,
            self.goal(),
            reply.and_then(|reply| reply.wins_in),
        ) {
            self.topic = Topic::Task(Goal::Force(
                self.moves_since(self.start, self.pupil()) + left,
            ));
        }
        happenings.extend(grade.map(Happening::Graded));
        happenings
    }

    /// The moves still to come of the opponent's win after a wrong try, if its lines don't show yet.
    pub(crate) fn long_punishment(&self) -> Option<&[Cell]> {
        let (verdict, left) = self.outlook()?;
        let is_long =
            verdict.winner() == Some(self.pupil().other()) && (2..=LONGEST_SHOWN).contains(&left?);
        (is_long && self.grade == Some(Grade::Wrong)).then(|| &self.listed.moves()[self.cursor()..])
    }

    /// The pupil's move after which a whole game on the classic board was lost by force.
    pub(crate) fn losing_move(&self) -> Option<Cell> {
        let game = Some(&self.shown).filter(|game| game.size() == Size::CLASSIC)?;
        let loses = |&played: &usize| {
            let win = || {
                Puzzle::fastest_win(
                    &game.rewound(played + 1),
                    Puzzle::LONGEST,
                    Budget::nodes(u64::MAX),
                )
            };
            game.mover_after(played) == self.pupil() && win().is_some()
        };
        Some(game.moves()[(self.start..self.cursor()).find(loses)?])
    }

    /// Makes the computer's move in a whole game, which is graded only at its end.
    pub(super) fn play_for_computer(&mut self, cell: Cell) -> Vec<Happening> {
        let mover = self.shown.mover();
        if self.shown.play(cell).is_err() {
            return Vec::new();
        }
        (self.listed, self.is_waiting) = (self.shown.clone(), false);
        let mut happenings = vec![Happening::Tried(mover, cell)];
        if self.shown.status().is_over() {
            happenings.extend(self.answer(None, Some(self.grade(None, None))));
        }
        happenings
    }
}
