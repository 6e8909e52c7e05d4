//! Exercises and set-ups in words.

use noughts_engine::Motif;
use noughts_rules::{Mark, Transform};
use noughts_words::{Text, sentences, t};

use super::{Voice, advice::proof};
use crate::local::{Activity, Current, Draft, Edit, Exercise, Grade, Local, Soundness, Topic};
use crate::practice::Goal;

/// What has the board in the game's place, in a few words.
pub(crate) fn heading(local: &Local) -> Option<Text> {
    let exercise = match local.current() {
        Current::Playing => return None,
        Current::Draft(_) => return Some(t!("button-set-up")),
        Current::Survey(_) => return Some(t!("my-mistakes")),
        Current::Exercise(_) if let Some(practice) = local.practice() => {
            return Some(practice.heading());
        }
        Current::Exercise(exercise) => exercise,
    };
    let mark = exercise.pupil();
    Some(match (exercise.topic, exercise.soundness) {
        (Topic::Variation, _) => t!("heading-variation"),
        (Topic::Retry, _) => t!("heading-retry", number = exercise.start + 1),
        (Topic::Task(Goal::Win(_)), Soundness::NoAnswer) => t!("heading-no-answer"),
        (Topic::Task(Goal::Win(moves)), Soundness::Doubtful) => t!("heading-doubtful", mark, moves),
        (Topic::Task(Goal::Win(moves)), _) if exercise.is_daily => t!("heading-daily", mark, moves),
        (Topic::Task(Goal::Win(moves)), _) => t!("heading-puzzle", mark, moves),
        (Topic::Task(_), _) => t!("puzzles"),
    })
}

impl Voice {
    pub(super) fn exercise(self, local: &Local, exercise: &Exercise) -> Text {
        let told = self.moment(local, exercise);
        match local.practice() {
            Some(practice) if practice.is_over() && exercise.is_posed() => practice.summary(),
            Some(practice) if practice.is_over() => sentences![told, practice.summary()],
            _ => told,
        }
    }

    fn moment(self, local: &Local, exercise: &Exercise) -> Text {
        let Some(&last) = exercise.shown.moves()[exercise.start..].last() else {
            // Line mode has no heading in view.
            let heading = local.practice().filter(|_| self == Self::Terminal);
            let heading = heading.map(|practice| t!("as-sentence", words = practice.heading()));
            return sentences![heading, self.task(local, exercise)];
        };
        let (mark, pupil) = (exercise.shown.mover().other(), exercise.pupil());
        let place = self.place(exercise.shown.size(), last);
        let outlook = self.outlook(local, exercise);
        let chances = exercise
            .outlook()
            .map(|(verdict, _)| t!("try-chances", chances = verdict.chances(pupil), pupil));
        let sharp_idea = exercise
            .idea()
            .filter(|idea| idea.is_sharp() && idea.motif != Motif::Wins);
        // On a page the coach's short line has told how a try went, and this is the reason behind it.
        let lead = |lead: Text| (self == Self::Terminal).then_some(lead);
        match (exercise.grade, exercise.moves_left()) {
            _ if exercise.is_waiting => t!("try-waiting", mark, place),
            (Some(Grade::Solved), _) if exercise.is_game() => t!("test-held"),
            (Some(_), _) if exercise.is_game() => match exercise.losing_move() {
                Some(cell) => t!(
                    "test-lost-by",
                    place = self.place(exercise.shown.size(), cell)
                ),
                None => t!("test-lost"),
            },
            (None, _) if exercise.is_game() => sentences![
                t!("try-waiting", mark, place),
                exercise.is_test.then(|| self.task(local, exercise)),
            ],
            (Some(Grade::Solved), _)
                if exercise.ending().is_none() && exercise.topic != Topic::Retry =>
            {
                sentences![
                    lead(t!("try-solved")),
                    exercise.idea().map(|idea| t!("idea-told", idea)),
                    outlook,
                ]
            }
            (Some(Grade::Right), Some(moves)) => t!("try-right", mark, place, moves),
            (Some(Grade::Solved), _) if exercise.topic == Topic::Retry => sentences![
                lead(t!("try-mended", pupil, place)),
                exercise.idea().map(|idea| t!("idea-told", idea)),
                outlook.or(chances),
            ],
            (Some(Grade::Solved), _) => sentences![
                lead(t!("try-solved")),
                outlook,
                lead(t!("try-first")).filter(|_| !exercise.is_spoiled),
            ],
            (Some(Grade::Slower), _) => t!("try-slower"),
            (Some(Grade::Wrong), _) => {
                let answer = match sharp_idea {
                    _ if mark == pupil => None,
                    Some(idea) => Some(t!("try-answered-sharply", mark, place, idea)),
                    None => Some(t!("try-answered", mark, place)),
                };
                let is_puzzle = matches!(exercise.topic, Topic::Task(Goal::Win(_)));
                let miss = is_puzzle.then(|| t!("try-no-quick-win", pupil));
                sentences![lead(t!("try-wrong")), answer, outlook.or(miss).or(chances)]
            }
            (Some(Grade::Right) | None, _) => {
                let number = exercise.cursor() - exercise.start;
                let step = match sharp_idea {
                    Some(idea) => t!("step-sharp", number, mark, place, idea),
                    None => t!("step-quiet", number, mark, place),
                };
                let winner = exercise.outlook().and_then(|(verdict, _)| verdict.winner());
                let may_defend = winner == Some(mark) && exercise.ending().is_none();
                let invitation = may_defend.then(|| t!("step-defend", mark = mark.other()));
                sentences![step, outlook, invitation]
            }
        }
    }

    /// How the exercise has ended, or what is proven of it. The analysis may know a faster win.
    fn outlook(self, local: &Local, exercise: &Exercise) -> Option<Text> {
        let best = local.candidates().first();
        let analysed = best.map(|best| (best.verdict, best.wins_in));
        let known = exercise.outlook().into_iter().chain(analysed);
        let proven = known.filter(|(verdict, _)| verdict.is_proven());
        let fastest = proven.min_by_key(|&(_, wins_in)| wins_in);
        let proof = fastest.and_then(|(verdict, wins_in)| proof(verdict, wins_in));
        self.finish(&exercise.shown).or(proof)
    }

    /// What to do at an exercise's start.
    fn task(self, local: &Local, exercise: &Exercise) -> Text {
        let mark = exercise.pupil();
        match (exercise.topic, exercise.soundness) {
            _ if let Some(practice) = local.practice() => practice.instruction(),
            (Topic::Task(Goal::Win(moves)), Soundness::NoAnswer) => {
                t!("task-no-answer", mark, moves)
            }
            (Topic::Task(Goal::Win(moves)), Soundness::Doubtful) => {
                t!("task-doubtful", moves, mark)
            }
            (Topic::Task(Goal::Win(moves)), _) => {
                t!("task-puzzle", other = mark.other(), moves, mark)
            }
            _ if let Some(mistake) = local.retried() => {
                let place = self.place(exercise.shown.size(), mistake.played);
                t!("task-retry", mark, place)
            }
            _ => t!("task-variation"),
        }
    }

    /// All the marks of a set-up.
    pub fn marks(self, draft: &Draft) -> Text {
        let (size, position) = (draft.game().size(), draft.position());
        let marks = Mark::BOTH.map(
            |mark| match self.places(size, position.cells(mark)).filled() {
                Some(places) => t!("draft-has", mark, places),
                None => t!("draft-has-nothing", mark),
            },
        );
        sentences![
            Text::sentences(marks),
            t!("draft-next", mark = position.next())
        ]
    }

    /// The last change to a set-up.
    pub(super) fn edit(self, draft: &Draft) -> Option<Text> {
        let place = |cell| self.place(draft.game().size(), cell);
        Some(match *draft.edits.last()? {
            Edit::Put(mark, cell) => t!("draft-put", place = place(cell), mark),
            Edit::Take(cell) => t!("draft-taken", place = place(cell)),
            Edit::Clear => t!("draft-cleared"),
            Edit::Move(transform) => transformed(transform),
        })
    }
}

pub(super) fn transformed(transform: Transform) -> Text {
    match transform {
        Transform::Turn => t!("marks-turned"),
        Transform::Mirror => t!("marks-mirrored"),
        Transform::Left => t!("marks-shifted-left"),
        Transform::Right => t!("marks-shifted-right"),
        Transform::Up => t!("marks-shifted-up"),
        Transform::Down => t!("marks-shifted-down"),
    }
}
