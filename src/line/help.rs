//! What line mode says about itself, and its list of moves.

use noughts_play::{
    actions::{Actions, Effect, Section},
    local::Local,
    words,
};
use noughts_rules::{Mark, Size};

pub(super) fn help(local: &Local, actions: &Actions<Effect>) -> String {
    let renju = local
        .game()
        .rules()
        .is_renju()
        .then(|| words::RENJU.to_owned());
    [
        words::join([Some(words::rules(local)), renju]),
        how_to_move(local),
        section(actions, Section::Game),
        section(actions, Section::LookingBack),
        learning(actions),
    ]
    .join("\n")
}

pub(super) fn learning(actions: &Actions<Effect>) -> String {
    section(actions, Section::Learning)
}

/// A heading, and a line for each action under it.
pub(super) fn section<E>(actions: &Actions<E>, section: Section) -> String {
    let mut text = String::from(match section {
        Section::Game => "Commands:",
        Section::LookingBack => "To look back without changing the game:",
        Section::Learning => "To learn:",
    });
    for action in actions.iter().filter(|action| action.section == section) {
        if let (Some(word), false) = (action.words.first(), action.word_help.is_empty()) {
            text += &format!("\n  {word:<10} {}", action.word_help);
        }
    }
    text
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
