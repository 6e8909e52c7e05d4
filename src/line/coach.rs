//! The coach in line mode, where nothing is drawn: what is read out in its place, and what to type.

use noughts_play::{
    actions::{Actions, Effect},
    local::{Command, Draft, Job, Local, Turn},
    words::{self, Voice},
};
use noughts_rules::{CellError, Mark, Size};

pub(super) const DRAFT_HELP: &str = "\
To set up a position:
  x 1 9, o 5     put that mark on those cells
  1              empty a marked cell, or put the last kind of mark on a free one
  undo, clear    take the last change back; empty the board
  done, cancel   play from this position; go back to the game";

/// What to ask in place of whose turn it is, if the coach has the board or something to offer.
pub(super) fn question(local: &Local, actions: &Actions<Effect>) -> Option<String> {
    if local.draft().is_some() {
        return Some("Type x or o and some cells, then done. Type help for more.".to_owned());
    }
    let suggested = actions.suggested().map(|action| action.prompt);
    let mut ways = Vec::from_iter(suggested.filter(|prompt| !prompt.is_empty()));
    if local.has_activity() {
        ways.splice(..0, local.can_redo().then_some("forward to step on"));
        ways.splice(
            ..0,
            local
                .is_testing()
                .then_some("a cell to move, hint for help"),
        );
        ways.push("game to go back");
    } else if ways.is_empty() || local.turn() == Turn::GameOver {
        return None;
    }
    let turn = local.ending().is_none().then(|| words::turn(local) + "\n");
    Some(format!(
        "{}Type {}.",
        turn.unwrap_or_default(),
        ways.join(", ")
    ))
}

/// What a folded `line` asks for, if it means something of its own at this moment.
pub(super) fn commands(line: &str, local: &Local) -> Option<Result<Vec<Command>, CellError>> {
    let size = local.game().size();
    let words: Vec<_> = line
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [pen @ ("x" | "o"), ref cells @ ..] => {
            Some(placing(local.draft()?, pen.parse().ok()?, cells, size))
        }
        ["why" | "show", cell] => Some(Ok(vec![Command::ShowCandidate(
            size.parse_cell(cell).ok()?,
        )])),
        _ => None,
    }
}

fn placing(
    draft: &Draft,
    mark: Mark,
    cells: &[&str],
    size: Size,
) -> Result<Vec<Command>, CellError> {
    let mut commands = vec![Command::Pen(mark)];
    for cell in cells {
        let play = Command::Play(size.parse_cell(cell)?);
        // A move takes a mark off, so a second one replaces it.
        let is_taken = draft.mark_at(size.parse_cell(cell)?).is_some();
        if !commands.contains(&play) {
            commands.extend(vec![play; 1 + usize::from(is_taken)]);
        }
    }
    Ok(commands)
}

/// What the other interfaces draw: the cells that are lit, and a variation's moves.
pub(super) fn details(local: &Local) -> impl Iterator<Item = String> {
    let start = local.shared();
    let is_first_step = local.has_activity() && local.cursor() == start + 1 && local.can_redo();
    let whole = is_first_step.then(|| {
        let moves =
            Voice::Terminal.variation(&local.game().rewound(start), &local.listed()[start..]);
        format!("The whole variation: {moves}.")
    });
    let is_spoiler = local.lesson().is_some_and(|lesson| lesson.is_graded());
    Voice::Terminal
        .lit(local)
        .into_iter()
        .chain(whole.filter(|_| !is_spoiler))
}

/// The best moves, once the analysis has gone as deep as it will.
pub(super) fn analysis(local: &Local) -> Vec<String> {
    if matches!(local.job(), Some(Job::Analyse(..))) {
        return Vec::new();
    }
    let lines = local
        .candidates()
        .iter()
        .map(|one| Voice::Terminal.candidate(local.game(), one));
    let lines = lines.map(|line| format!("  {line}"));
    let mover = Mark::after(local.cursor());
    [format!("Best for {mover}:")]
        .into_iter()
        .chain(lines)
        .collect()
}
