//! A game as plain text.

use std::io::{self, IsTerminal, Write};

use noughts_engine::{Idea, Review, Value};
use noughts_play::{
    local::Local,
    words::{self, Voice},
};
use noughts_rules::{
    Ending, Game, Size,
    record::{Record, draw},
    typed,
};

/// A terminal gets the marks that isolate users' text, and a program doesn't.
pub(crate) fn print_line(mut stream: impl Write + IsTerminal, text: &str) -> io::Result<()> {
    if stream.is_terminal() {
        writeln!(stream, "{text}")
    } else {
        writeln!(stream, "{}", typed::without_isolates(text))
    }
}

/// The board in ASCII, ending in a line end.
pub(crate) fn board(game: &Game) -> String {
    draw(game, |cell| game.mark_at(cell))
}

/// The game's link, on the address that `noughts serve` has by default. Any command opens it too.
pub(crate) fn link(local: &Local) -> String {
    format!("http://127.0.0.1:3000/{}", local.link())
}

/// The game in each form that can be pasted back.
pub(crate) fn copies(local: &Local) -> String {
    let game = local.game();
    let reach = "The link works on this computer only, but any Noughts opens it when it is pasted.";
    format!(
        "{}\n{reach}\n\n{}\n\n{}",
        link(local),
        game.move_list(),
        board(game)
    )
}

/// The status and any winning line. Under renju, what is forbidden comes on a line before it.
pub(crate) fn status(game: &Game) -> String {
    let status = words::full_status(&game.status().to_string(), None, game);
    match words::forbidden(game).or_else(|| words::renju_ending(game)) {
        Some(remark) => format!("{remark}\n{status}"),
        None => status,
    }
}

/// The same for a file's game, which may have ended in a way that the board doesn't show.
pub(crate) fn recorded_status(record: &Record) -> String {
    record
        .ending()
        .map_or_else(|| status(record.game()), words::result)
}

/// How JSON spells the result of a game that has ended.
pub(crate) fn result(ending: Ending) -> String {
    value(ending.winner().map_or(Value::Draw, Value::Win))
}

/// How JSON spells a result.
pub(crate) fn value(value: Value) -> String {
    match value {
        Value::Win(mark) => mark.to_string(),
        Value::Draw => "draw".to_owned(),
    }
}

/// How JSON spells an idea.
pub(crate) fn idea(size: Size, idea: &Idea) -> serde_json::Value {
    serde_json::json!({"kind": idea.motif.name(), "cells": size.numbers(&idea.cells)})
}

/// A review told line by line as it comes in, with each finding once.
#[derive(Default)]
pub(crate) struct Report {
    told: Vec<usize>,
    turning_point: Option<usize>,
}

impl Report {
    /// The findings that are new. None comes before the turning point, unless that `is_last`. So those
    /// of a game that nobody lost all come at the end, in order.
    pub(crate) fn news(&mut self, review: &Review, is_last: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if review.turning_point().is_none() && !is_last {
            return lines;
        }
        if let Some((old, new)) = self.turning_point.zip(review.turning_point())
            && old != new
        {
            lines.push(format!(
                "On a closer look, the turning point is move {new} and not move {old}."
            ));
        }
        self.turning_point = review.turning_point().or(self.turning_point);
        for played in words::stops(review) {
            if !self.told.contains(&played) {
                self.told.push(played);
                lines.extend(finding(review, played));
            }
        }
        lines.extend(is_last.then(|| words::review_progress(review)));
        lines
    }

    /// A whole review.
    pub(crate) fn of(review: &Review) -> String {
        Self::default().news(review, true).join("\n")
    }
}

/// The finding after `played` moves, and under it the moves of any win that is proven there.
fn finding(review: &Review, played: usize) -> Option<String> {
    let sign = review.sign(played).unwrap_or("--");
    let mut text = format!("{sign:<2} {}", Voice::Terminal.finding(review, played)?);
    if let Some(best) = review
        .best(played)
        .filter(|best| best.wins_in.is_some_and(|moves| moves > 1))
    {
        let moves = Voice::Terminal.variation(&review.game().rewound(played), &best.variation);
        text += &format!("\n   For example: {moves}.");
    }
    Some(text)
}
