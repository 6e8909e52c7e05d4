//! A local game's keys, and which of them matter now.

use noughts_play::{
    local::{Local, Turn},
    words,
};

use super::pane::Key;

const UNDO: Key = Key::new('u', "undo", "Undo a move, a reset or a deletion");
const REDO: Key = Key::new('r', "redo", "Redo");
const HINT: Key = Key::new('t', "hint", "A hint, with its reason");
const OUTCOMES: Key = Key::new(
    'v',
    "outcomes",
    "Mark each cell win, draw or loss (small boards)",
);
const REVIEW: Key = Key::new('w', "review", "Review the game; again to stop");
const BACK: Key = Key::new('[', "look back", "");
const FORWARD: Key = Key::new(']', "look ahead", "");
const VARIATION: Key = Key::new('\t', "variation", "Look at the next variation");
const GAME: Key = Key::new('g', "back to game", "Go back to the game");
const MAIN: Key = Key::new('m', "make main", "Make this variation the game");
const DELETE: Key = Key::new('d', "delete", "Delete this variation");
const COMMENT: Key = Key::new('c', "comment", "");
const RESET: Key = Key::new('n', "new game", "New game (reset)");
const PREVIOUS: Key = Key::new('p', "previous game", "Return to the game before this one");
const RESIGN: Key = Key::new('x', "resign", "Give the game up");
const SETUP: Key = Key::new('s', "setup", "Players, board and score");
const HELP: Key = Key::new('?', "help", "");
const QUIT: Key = Key::new('q', "quit", "Quit; noughts --continue comes back");

pub(super) const ALL: &[Key] = &[
    UNDO, REDO, HINT, OUTCOMES, REVIEW, VARIATION, GAME, MAIN, DELETE, RESET, PREVIOUS, RESIGN,
    SETUP, QUIT, COMMENT,
];

/// The most useful first, since a narrow screen drops the last.
pub(super) fn now(local: &Local) -> Vec<Key> {
    let (turn, is_live, is_aside) = (local.turn(), local.is_live(), local.is_in_variation());
    let keys = [
        (HELP, true),
        (QUIT, true),
        (UNDO, local.can_undo()),
        (REDO, local.can_redo() && is_live),
        (GAME, !is_live),
        (MAIN, is_aside),
        (DELETE, is_aside),
        (VARIATION, !local.branches().is_empty()),
        (COMMENT, words::comment(local).is_some()),
        (HINT, turn == Turn::Person || turn == Turn::Computer),
        (
            REVIEW,
            local.tree().ending().is_some() || local.review().is_some(),
        ),
        (RESET, is_live && !local.is_blank()),
        (SETUP, is_live),
        (PREVIOUS, local.has_previous() && local.cursor() == 0),
        (BACK, local.cursor() > 0),
        (FORWARD, local.can_redo() && !is_live),
    ];
    let wanted = keys.into_iter().filter(|&(_, is_wanted)| is_wanted);
    wanted.map(|(key, _)| key).collect()
}
