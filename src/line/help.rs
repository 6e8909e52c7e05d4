//! What line mode says about itself, and its list of moves.

use noughts_play::{local::Local, words};
use noughts_rules::{Mark, Size};

const COMMANDS: &str = "\
Commands:
  undo, redo     take a move or a reset back; play a move again
  reset          start this game again
  resign         give the game up
  previous       return to the game before this one
  clear          clear the score
  copy           show the game as a link, a move list and a diagram
  help, quit     show this text; leave
To look back without changing the game:
  moves          list the moves and their variations
  back, forward  look one move back or ahead; go 3 looks at move 3
  variation      look at the next variation; any new move starts one
  game           go back to the game
  main, delete   make this variation the game; delete it";

pub(super) fn help(local: &Local) -> String {
    let renju = local
        .game()
        .rules()
        .is_renju()
        .then(|| words::RENJU.to_owned());
    format!(
        "{}\n{}\n{COMMANDS}\n{}",
        words::join([Some(words::rules(local)), renju]),
        how_to_move(local),
        super::coach::HELP
    )
}

pub(super) fn how_to_move(local: &Local) -> String {
    match local.game().size() {
        Size::CLASSIC => "To move, type the number of a free cell.".to_owned(),
        size => format!("To move, type a column and a row, like {}.", size.centre()),
    }
}

/// The listed moves on one line, then a line for each variation that leaves them.
pub(super) fn moves(local: &Local) -> String {
    let size = local.game().size();
    let entry = |played: usize, cell| {
        let (mark, label) = (Mark::after(played), size.label(cell));
        format!("{}. {mark} {label}", played + 1)
    };
    let mut listed = Vec::new();
    for (played, &cell) in local.listed().iter().enumerate().skip(local.first_listed()) {
        let here = (played + 1 == local.cursor()).then(|| "(on the board)".to_owned());
        let aside = (played == local.shared()).then(|| "(variation starts)".to_owned());
        listed.push(words::join([Some(entry(played, cell)), aside, here]));
    }
    if listed.is_empty() {
        listed.push("none".to_owned());
    }
    let mut text = format!("Moves: {}.", listed.join(", "));
    for branch in local.branches() {
        let (number, label) = (branch.played + 1, size.label(branch.cell));
        let entry = entry(branch.played, branch.cell);
        text += &format!("\nAlso played: {entry}. Type go {number} {label} to see it.");
    }
    text
}
