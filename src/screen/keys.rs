//! A local game's keys, and which of them matter now.

use noughts_play::{
    local::{Command, Local, Swap2Step, Turn},
    words,
};

use super::pane::Key;

const UNDO: Key = Key::new('u', "undo", "Undo a move, a reset or a deletion");
const REDO: Key = Key::new('r', "redo", "Redo");
const HINT: Key = Key::new('t', "hint", "A nudge; again for the move and its reason");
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
const COPY: Key = Key::new('=', "copy", "The game as a link, moves and a diagram");
const HELP: Key = Key::new('?', "help", "");
const QUIT: Key = Key::new('q', "quit", "Quit; noughts --continue comes back");

const LEARN: Key = Key::new(
    '!',
    "learn",
    "More keys: analysis, puzzles, setting up a position",
);

const ANALYSE: Key = Key::new(
    'a',
    "analyse",
    "Show the best moves as you go; again to stop",
);
const WHY: Key = Key::new(
    'y',
    "show why",
    "Step through a hint, a finding or a best move",
);
const FINDING: Key = Key::new('f', "next finding", "Go to the review's next finding");
const BETTER: Key = Key::new('b', "better move", "Step through the move that was better");
const AGAIN: Key = Key::new('o', "try again", "Try a mistake or a puzzle once more");
const SAVE: Key = Key::new('>', "save review", "Save the review as SGF, in this folder");
const PUZZLE: Key = Key::new('z', "next puzzle", "A puzzle on this board");
const DAILY: Key = Key::new('*', "daily puzzle", "The puzzle of the day");
const POSITION: Key = Key::new('+', "set up", "Set up a position; again when it is done");

const DONE: Key = Key::new('+', "done", "");
const PEN: Key = Key::new('\t', "X or O", "");
const CLEAR: Key = Key::new('n', "clear", "");
const CANCEL: Key = Key::new('g', "cancel", "");
const LEAVE: Key = Key::new('g', "go back", "");
const STEP: Key = Key::new(']', "step on", "");

pub(super) const TAKE_X: Key = Key::new('x', "take X", "");
pub(super) const TAKE_O: Key = Key::new('o', "take O", "");
pub(super) const ADD_TWO: Key = Key::new('+', "add two", "");

pub(super) const ALL: &[Key] = &[
    UNDO, REDO, HINT, REVIEW, LEARN, VARIATION, GAME, MAIN, DELETE, RESET, PREVIOUS, RESIGN, SETUP,
    COPY, QUIT, COMMENT,
];

/// These have a help page of their own, so that each fits a small terminal.
pub(super) const LEARNING: &[Key] = &[
    HINT, OUTCOMES, ANALYSE, WHY, REVIEW, FINDING, BETTER, AGAIN, SAVE, PUZZLE, DAILY, POSITION,
];

/// The most useful first, since a narrow screen drops the last.
pub(super) fn now(local: &Local) -> Vec<Key> {
    if local.draft().is_some() {
        return vec![PEN, DONE, CANCEL, UNDO, CLEAR, QUIT];
    }
    if let Some(step) = local.swap2_step() {
        let is_choosing = step.is_choice() && local.turn() == Turn::Person;
        let keys = [
            (TAKE_X, is_choosing),
            (TAKE_O, is_choosing),
            (ADD_TWO, is_choosing && step == Swap2Step::Choose),
            (UNDO, local.can_undo()),
            (HINT, true),
            (HELP, true),
            (QUIT, true),
            (SETUP, true),
        ];
        return wanted(keys).collect();
    }
    let suggested = local
        .suggestions()
        .into_iter()
        .filter_map(|command| match command {
            Command::TryAgain => Some(AGAIN),
            Command::Explain => Some(WHY),
            Command::ShowBetter => Some(BETTER),
            Command::NextPuzzle => Some(PUZZLE),
            Command::NextFinding => Some(FINDING),
            _ => None,
        });
    let others = if local.has_activity() {
        in_lesson(local)
    } else {
        in_game(local)
    };
    suggested.chain(wanted(others)).collect()
}

fn wanted(keys: impl IntoIterator<Item = (Key, bool)>) -> impl Iterator<Item = Key> {
    keys.into_iter()
        .filter_map(|(key, is_wanted)| is_wanted.then_some(key))
}

fn in_lesson(local: &Local) -> Vec<(Key, bool)> {
    vec![
        (STEP, local.can_redo()),
        (BACK, local.can_undo() && !local.is_testing()),
        (HINT, local.is_testing()),
        (LEAVE, true),
        (HELP, true),
        (QUIT, true),
    ]
}

fn in_game(local: &Local) -> Vec<(Key, bool)> {
    let (turn, is_live, is_in_variation) = (local.turn(), local.is_live(), local.is_in_variation());
    vec![
        (HELP, true),
        (QUIT, true),
        (UNDO, local.can_undo()),
        (REDO, local.can_redo() && is_live),
        (GAME, !is_live),
        (MAIN, is_in_variation),
        (DELETE, is_in_variation),
        (VARIATION, !local.branches().is_empty()),
        (COMMENT, words::comment(local).is_some()),
        (HINT, turn == Turn::Person || turn == Turn::Computer),
        (
            REVIEW,
            local.tree().ending().is_some() || local.review().is_some(),
        ),
        (SAVE, local.review().is_some()),
        (ANALYSE, local.analyses()),
        (
            WHY,
            !local.candidates().is_empty() && local.suggestions().is_empty(),
        ),
        (RESET, is_live && !local.is_blank()),
        (SETUP, is_live),
        (LEARN, true),
        (PREVIOUS, local.has_previous() && local.cursor() == 0),
        (BACK, local.cursor() > 0),
        (FORWARD, local.can_redo() && !is_live),
    ]
}
