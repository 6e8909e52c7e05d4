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
    Some(match step {
        Swap2Step::Open | Swap2Step::Add => format!("{guide}\n{turn}"),
        Swap2Step::Choose => format!("{turn}\n{guide} Type x, o or add."),
        Swap2Step::ChooseAgain => format!("{turn}\n{guide} Type x or o."),
    })
}

/// The choice that a folded `line` makes, in any of the ways that players put it.
pub(super) fn command(line: &str, local: &Local) -> Option<Command> {
    local.swap2_step()?;
    Some(match line.strip_prefix("take ").unwrap_or(line).trim() {
        "x" | "black" => Command::Take(Mark::X),
        "o" | "white" => Command::Take(Mark::O),
        "swap" => Command::Take(local.actor()?.other()),
        "stay" => Command::Take(local.actor()?),
        "add two" | "add 2" | "two" => Command::AddTwo,
        _ => return None,
    })
}
