//! The words and keys that mean something else while a set-up, a swap2 or an exercise has the board.

use noughts_rules::{Mark, Size, typed};
use noughts_words::{Text, ToText, t};

use super::{
    Action, Effect,
    Priority::{Spare, Wanted},
    row::Row,
};
use crate::local::{
    Activity, CoachCommand, Command, Current, Draft, DraftCommand, Exercise, GameCommand, Local,
    MoveCommand, Practice, PracticeCommand, Sequel, Swap2Step, Topic, Turn,
};

pub(super) fn rows(local: &Local) -> Vec<Row> {
    match (local.current(), local.swap2_step()) {
        (Current::Draft(draft), _) => in_draft(draft),
        (Current::Exercise(exercise), _) => {
            let own = local.practice().map(in_practice).unwrap_or_default();
            own.into_iter().chain(in_exercise(exercise)).collect()
        }
        (Current::Survey(_), _) => vec![
            Action::of(PracticeCommand::StopSurvey).button("stop", t!("button-stop-survey")),
            Action::of(PracticeCommand::Drill).button("drill", t!("button-drill")),
        ],
        (Current::Playing, Some(step)) => in_swap2(local, step),
        (Current::Playing, None) => Vec::new(),
    }
}

fn in_draft(draft: &Draft) -> Vec<Row> {
    let pens = [
        Action::of(DraftCommand::Pen(Mark::X))
            .words(&["x"])
            .reading(|cells, size| read_marks(Mark::X, cells, size)),
        Action::of(DraftCommand::Pen(Mark::O))
            .words(&["o"])
            .reading(|cells, size| read_marks(Mark::O, cells, size)),
    ];
    let next = draft.position().next();
    let firsts = [
        Action::of(DraftCommand::Next(Mark::X))
            .words(&["next x", "first x", "x first", "x starts"]),
        Action::of(DraftCommand::Next(Mark::O))
            .words(&["next o", "first o", "o first", "o starts"]),
    ];
    let rows = [
        Action::of(DraftCommand::Pen(draft.pen().other())).key('\t', t!("key-pen")),
        Action::of(DraftCommand::Next(next.other()))
            .words(&["next"])
            .key('/', t!("key-first", mark = next))
            .button("first", t!("button-first", mark = next)),
        Action::of(DraftCommand::Done(Sequel::Play))
            .words(&["position"])
            .key('+', t!("key-done")),
        Action::of(DraftCommand::Done(Sequel::Computer)).key('c', t!("key-computer")),
        Action::of(DraftCommand::Done(Sequel::Analyse))
            .words(&["analyse", "analyze", "analysis"])
            .key('a', t!("key-analyse")),
        Action::of(Command::BackToGame).key('g', t!("key-cancel")),
        Action::of(MoveCommand::Undo).key('u', t!("key-undo")),
        Action::of(DraftCommand::Wipe)
            .words(&["clear", "reset", "restart", "new", "n"])
            .key('n', t!("key-clear"))
            .needing_enter(),
    ];
    let rows = rows.map(|row| row.offered(Wanted, true));
    rows.into_iter().chain(pens).chain(firsts).collect()
}

fn read_marks(mark: Mark, cells: &str, size: Size) -> Option<Result<Effect, Text>> {
    let cells = size.parse_cells(cells).map_err(|error| error.text());
    Some(cells.map(|cells| DraftCommand::Put(mark, cells).into()))
}

/// The rows that take a swap2's choice however players put it, for the holder of `own`.
pub(super) fn swap2_answers<E: Into<Effect>>(
    own: Mark,
    take: impl Fn(Mark) -> E,
    add: E,
) -> [Row; 5] {
    [
        Action::of(take(Mark::X)).answers(&["x", "black", "take x", "take black"]),
        Action::of(take(Mark::O)).answers(&["o", "white", "take o", "take white"]),
        Action::of(take(own.other())).answers(&["swap"]),
        Action::of(take(own)).answers(&["stay"]),
        Action::of(add).answers(&["add two", "add 2", "two", "take two"]),
    ]
}

fn in_swap2(local: &Local, step: Swap2Step) -> Vec<Row> {
    let is_choosing = step.is_choice() && local.turn() == Turn::Person;
    let mut rows = vec![
        Action::of(GameCommand::Take(Mark::X))
            .words(&["x"])
            .key('x', t!("key-take-x"))
            .needing_enter()
            .offered(Wanted, is_choosing),
        Action::of(GameCommand::Take(Mark::O))
            .key('o', t!("key-take-o"))
            .offered(Wanted, is_choosing),
    ];
    if step == Swap2Step::Choose {
        let add = Action::of(GameCommand::AddTwo).key('+', t!("key-add-two"));
        rows.push(add.offered(Wanted, is_choosing));
    }
    rows.extend(swap2_answers(
        step.taker(),
        GameCommand::Take,
        GameCommand::AddTwo,
    ));
    rows.extend([
        Action::of(MoveCommand::Undo)
            .key('u', t!("key-undo"))
            .offered(Wanted, local.games().can_undo()),
        Action::of(CoachCommand::Hint)
            .key('t', t!("key-hint"))
            .offered(Wanted, true),
        Action::of(Effect::Setup)
            .key('s', t!("key-setup"))
            .offered(Spare, true),
    ]);
    rows
}

fn in_practice(practice: &Practice) -> Vec<Row> {
    let read_number = |rest: &str, _| {
        let place = typed::number(&typed::fold(rest))?.wrapping_sub(1);
        Some(Ok(PracticeCommand::Go(place).into()))
    };
    vec![
        Action::of(CoachCommand::NextPuzzle)
            .words(&["next", "skip"])
            .key('z', t!("key-onward"))
            .help(t!("help-onward")),
        Action::of(PracticeCommand::Go(practice.at()))
            .words(&["step", "go"])
            .reading(read_number)
            .word_help(t!("help-step")),
        Action::of(PracticeCommand::Resume).button("take-up", t!("button-continue")),
        Action::of(PracticeCommand::Remove).button("remove", t!("button-remove-task")),
        Action::of(PracticeCommand::Worksheet(true)).button("worksheet", t!("button-worksheet")),
        Action::of(PracticeCommand::Worksheet(false)).button("no-worksheet", t!("button-close")),
    ]
}

fn in_exercise(exercise: &Exercise) -> Vec<Row> {
    let next = match exercise.topic() {
        Topic::Task(_) => Effect::from(CoachCommand::NextPuzzle),
        Topic::Variation => MoveCommand::Step(1).into(),
        Topic::Retry => CoachCommand::NextFinding.into(),
    };
    vec![
        Action::of(MoveCommand::Step(1))
            .key(']', t!("key-step-on"))
            .offered(Wanted, exercise.can_redo()),
        Action::of(MoveCommand::Step(-1))
            .key('[', t!("key-look-back"))
            .offered(Wanted, exercise.can_undo() && !exercise.is_test),
        Action::of(CoachCommand::Hint)
            .key('t', t!("key-hint"))
            .offered(Wanted, exercise.is_test),
        Action::of(Command::BackToGame)
            .key('g', t!("key-go-back"))
            .offered(Wanted, true),
        Action::of(CoachCommand::TryAgain)
            .words(&["reset", "restart", "new", "n"])
            .interrupting()
            .key('n', t!("key-try-again"))
            .needing_enter(),
        Action::of(next).words(&["next"]),
    ]
}
