//! The course's answers are proven, and every move of every step is graded as they say.
#![cfg(test)]

use std::collections::HashSet;

use noughts_engine::{Budget, Engine, Puzzle};
use noughts_play::{
    local::{Grade, Happening, Local, MoveCommand, PracticeCommand},
    practice::{Goal, Lesson, Task},
};
use noughts_rules::{Cell, Game, Rules};

const PROOF: Budget<'_> = Budget::nodes(20_000_000);

fn steps() -> impl Iterator<Item = (Lesson, usize, Task)> {
    let lessons = Lesson::all().filter(|lesson| !lesson.is_test());
    lessons.flat_map(|lesson| {
        (0..)
            .zip(lesson.set().tasks)
            .map(move |(place, task)| (lesson, place, task))
    })
}

fn names(cells: &[Cell]) -> Vec<String> {
    let mut names = Vec::from_iter(cells.iter().map(Cell::to_string));
    names.sort();
    names
}

#[test]
fn each_lesson_has_five_steps_and_words_of_its_own() {
    assert!(Lesson::all().count() > 12);
    let titles = HashSet::<_>::from_iter(Lesson::all().map(|lesson| lesson.title().to_string()));
    assert_eq!(titles.len(), Lesson::all().count());
    for lesson in Lesson::all() {
        let count = lesson.set().tasks.len();
        assert_eq!(
            count,
            if lesson.is_test() { 2 } else { 5 },
            "{}",
            lesson.id()
        );
        for step in 0..count {
            assert_ne!(
                lesson.sentence(step).to_string(),
                lesson.sentence(99).to_string()
            );
        }
    }
}

#[test]
fn the_answers_are_all_the_moves_that_reach_the_goal() {
    let mut faults = Vec::new();
    for (lesson, place, task) in steps() {
        let mut check = |what, cells: Option<Vec<Cell>>, expected: &[Cell]| {
            let found = names(&cells.unwrap());
            if found != names(expected) {
                faults.push(format!("{} {}: {what} {found:?}", lesson.id(), place + 1));
            }
        };
        check("answers", task.right_moves(PROOF), &task.answers);
        match task.goal {
            Goal::Win(1) => {}
            Goal::Win(moves) => check(
                "faster",
                Puzzle::winning_moves(&task.game, moves - 1, PROOF),
                &[],
            ),
            Goal::Hold(moves) => {
                check(
                    "lasting",
                    Puzzle::holding_moves(&task.game, moves + 1, PROOF),
                    &task.answers,
                );
                check("own win", Puzzle::winning_moves(&task.game, 1, PROOF), &[]);
            }
            goal => panic!("{goal:?} has no answers to prove"),
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// For the mover: 1 for a win, 0 for a draw and -1 for a loss.
fn minimax(game: &Game) -> i32 {
    let after = game
        .legal_moves()
        .map(|cell| -minimax(&game.after(&[cell]).unwrap()));
    after
        .max()
        .unwrap_or(-i32::from(game.status().winner().is_some()))
}

#[test]
fn on_the_classic_board_they_are_just_the_moves_that_minimax_allows() {
    for (lesson, place, task) in steps().filter(|(.., task)| task.game.rules() == Rules::CLASSIC) {
        let (game, value) = (&task.game, minimax(&task.game));
        let best = game
            .legal_moves()
            .filter(|&cell| -minimax(&game.after(&[cell]).unwrap()) == value);
        assert_eq!(
            names(&Vec::from_iter(best)),
            names(&task.answers),
            "{} {}",
            lesson.id(),
            place + 1
        );
    }
}

#[test]
fn every_answer_is_accepted_and_any_other_move_is_answered() {
    let mut engine = Engine::new(0).with_memory(1 << 20);
    for (lesson, place, task) in steps() {
        let mut start = Local::new(Rules::CLASSIC);
        start
            .apply(PracticeCommand::Open(Box::new(lesson.set())))
            .unwrap();
        start.apply(PracticeCommand::Go(place)).unwrap();
        for cell in task.game.legal_moves() {
            let mut local = start.clone();
            let mut happenings = local.apply(MoveCommand::Play(cell)).unwrap();
            while let Some(job) = local.job() {
                happenings.extend(local.answer(job.run(&mut engine, Budget::nodes(1_000))));
            }
            let (grade, at) = (
                *happenings.last().unwrap(),
                format!("{} {} {cell}", lesson.id(), place + 1),
            );
            let is_right = matches!(grade, Happening::Graded(Grade::Right | Grade::Solved));
            assert_eq!(is_right, task.answers.contains(&cell), "{at}");
            if grade == Happening::Graded(Grade::Wrong) {
                assert_eq!(local.cursor(), task.game.moves().len() + 2, "{at}");
                let is_defence = matches!(task.goal, Goal::Hold(_));
                assert!(!is_defence || !local.overlay().drawing.is_empty(), "{at}");
            }
        }
    }
}
