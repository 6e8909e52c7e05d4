//! Greeting the players of a local game, and asking for their names.

use anyhow::Result;
use noughts_play::{
    fields::key,
    local::{Local, SeatCommand},
    view::line::how_to_move,
    words,
};
use noughts_rules::Mark;
use noughts_words::{Text, sentences, t};

use super::console::{Console, say, warn_if_moves};

/// Asks who holds the `unnamed` marks.
pub(crate) fn greet(console: &mut Console, local: &mut Local, unnamed: &[Mark]) -> Result<()> {
    let rules = local.game().rules();
    say(&sentences![t!("line-greeting"), words::rules(rules)])?;
    say(&words::renju(rules).unwrap_or_default())?;
    let (mut names, mut has_warned) = (local.games().given_names(), false);
    let flags = Vec::from_iter(unnamed.iter().map(|&mark| format!("--{} \"\"", key(mark))));
    for &mark in unnamed {
        let name = console.ask_name(&who_plays(local, mark), &local.games().name(mark))?;
        if !has_warned && let Some(name) = &name {
            has_warned = warn_if_moves(name, rules.size(), &flags.join(" "));
        }
        names[mark.index()] = name;
    }
    local.apply(SeatCommand::Names(names))?;
    say(&sentences![how_to_move(rules.size()), t!("type-help")])
}

fn who_plays(local: &Local, mark: Mark) -> Text {
    match (mark, local.swap2_step()) {
        (Mark::X, Some(_)) => t!("ask-who-opens"),
        (Mark::O, Some(_)) => t!("ask-who-else"),
        (_, None) => t!("ask-who-plays", mark),
    }
}
