//! Swap2 in line mode: what to ask at each step, and the words that answer.

use noughts_play::{
    local::{Command, Local, Swap2Step},
    words,
};
use noughts_rules::Mark;

pub(super) const PLAY_AGAIN: &str = "Play again, with the other player opening? (yes or no)";

pub(super) fn question(local: &Local) -> Option<String> {
    let step = local.swap2_step()?;
    let (guide, turn) = (words::opening(local)?, words::turn(local));
    Some(match answers(step) {
        Some(answers) => format!("{turn}\n{guide} {answers}"),
        None => format!("{guide}\n{turn}"),
    })
}

/// What to type, where `step` is a choice.
pub(super) fn answers(step: Swap2Step) -> Option<&'static str> {
    match step {
        Swap2Step::Open | Swap2Step::Add => None,
        Swap2Step::Choose => Some("Type x, o or add."),
        Swap2Step::ChooseAgain => Some("Type x or o."),
    }
}

pub(super) fn command(line: &str, local: &Local) -> Option<Command> {
    local.swap2_step()?;
    choice(line, local.actor()?)
}

/// The choice that a folded `line` makes for the holder of `own`, however players put it.
pub(super) fn choice(line: &str, own: Mark) -> Option<Command> {
    Some(match line.strip_prefix("take ").unwrap_or(line).trim() {
        "x" | "black" => Command::Take(Mark::X),
        "o" | "white" => Command::Take(Mark::O),
        "swap" => Command::Take(own.other()),
        "stay" => Command::Take(own),
        "add two" | "add 2" | "two" => Command::AddTwo,
        _ => return None,
    })
}
