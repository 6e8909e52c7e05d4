//! The words and keys that mean something else while a set-up, a swap2 or a lesson has the board.

use noughts_rules::Mark;

use super::{
    Action, Effect,
    Priority::{Spare, Wanted},
};
use crate::local::{Command, Draft, Lesson, Local, Swap2Step, Topic, Turn};

type Row = Action<Effect>;

pub(super) fn rows(local: &Local) -> Vec<Row> {
    if let Some(draft) = local.draft() {
        in_draft(draft)
    } else if let Some(step) = local.swap2_step() {
        in_swap2(local, step)
    } else if let Some(lesson) = local.lesson() {
        in_lesson(local, lesson)
    } else {
        Vec::new()
    }
}

fn in_draft(draft: &Draft) -> Vec<Row> {
    let rows = [
        Row::new(Command::Pen(draft.pen().other())).key('\t', "X or O"),
        Row::new(Command::Done)
            .words(&["position"])
            .key('+', "done"),
        Row::new(Command::BackToGame).key('g', "cancel"),
        Row::new(Command::Undo).key('u', "undo"),
        Row::new(Command::Wipe)
            .words(&["clear", "reset", "restart", "new", "n"])
            .key('n', "clear")
            .needing_enter(),
    ];
    rows.map(|row| row.offered(Wanted, true)).into()
}

fn in_swap2(local: &Local, step: Swap2Step) -> Vec<Row> {
    let is_choosing = step.is_choice() && local.turn() == Turn::Person;
    let mut rows = vec![
        Row::new(Command::Take(Mark::X))
            .words(&["x"])
            .key('x', "take X")
            .needing_enter()
            .offered(Wanted, is_choosing),
        Row::new(Command::Take(Mark::O))
            .key('o', "take O")
            .offered(Wanted, is_choosing),
    ];
    if step == Swap2Step::Choose {
        let add = Row::new(Command::AddTwo).key('+', "add two");
        rows.push(add.offered(Wanted, is_choosing));
    }
    rows.extend([
        Row::new(Command::Undo)
            .key('u', "undo")
            .offered(Wanted, local.can_undo()),
        Row::new(Command::Hint)
            .key('t', "hint")
            .offered(Wanted, true),
        Row::new(Effect::Setup)
            .key('s', "setup")
            .offered(Spare, true),
    ]);
    rows
}

fn in_lesson(local: &Local, lesson: &Lesson) -> Vec<Row> {
    let next = match lesson.topic() {
        Topic::Puzzle(_) => Command::NextPuzzle,
        Topic::Variation => Command::Step(1),
        Topic::Retry => Command::NextFinding,
    };
    vec![
        Row::new(Command::Step(1))
            .key(']', "step on")
            .offered(Wanted, local.can_redo()),
        Row::new(Command::Step(-1))
            .key('[', "look back")
            .offered(Wanted, local.can_undo() && !local.is_testing()),
        Row::new(Command::Hint)
            .key('t', "hint")
            .offered(Wanted, local.is_testing()),
        Row::new(Command::BackToGame)
            .key('g', "go back")
            .offered(Wanted, true),
        Row::new(Command::TryAgain)
            .words(&["reset", "restart", "new", "n"])
            .interrupting()
            .key('n', "try again")
            .needing_enter(),
        Row::new(next).words(&["next"]),
    ]
}
