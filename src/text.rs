//! A game as plain text.

use noughts_engine::{Idea, Review, Value};
use noughts_play::words::{self, Voice};
use noughts_rules::{Cell, Ending, Game, Mark, Size};

/// Stands for a cell that renju forbids.
pub(crate) const FORBIDDEN: &str = "#";

/// The board in ASCII, ending in a line end.
pub(crate) fn board(game: &Game) -> String {
    marks(game, |cell| game.mark_at(cell))
}

/// The same with other marks than the game's own.
pub(crate) fn marks(game: &Game, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    if game.size() == Size::CLASSIC {
        numbered_board(game.size(), mark_at)
    } else {
        lettered_board(game, mark_at)
    }
}

fn numbered_board(size: Size, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    let face = |cell| match mark_at(cell) {
        Some(mark) => mark.to_string(),
        None => size.label(cell),
    };
    let rows = size.rows();
    let rows = rows.map(|row| format!(" {}\n", row.map(face).collect::<Vec<_>>().join(" | ")));
    rows.collect::<Vec<_>>().join("---+---+---\n")
}

fn lettered_board(game: &Game, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    let size = game.size();
    let top_row = size.cells().take(size.width());
    let letters: String = top_row.flat_map(|cell| [' ', cell.letter()]).collect();
    let face = |cell| match mark_at(cell) {
        Some(mark) => format!(" {mark}"),
        None if game.foul_at(cell).is_some() => format!(" {FORBIDDEN}"),
        None => " .".to_owned(),
    };
    let rows: String = (size.rows().zip((1..=size.height()).rev()))
        .map(|(row, label)| format!("{label:>2}{} {label}\n", row.map(face).collect::<String>()))
        .collect();
    format!("  {letters}\n{rows}  {letters}\n")
}

/// The status and any winning line. Under renju, what is forbidden comes on a line before it.
pub(crate) fn status(game: &Game) -> String {
    let status = words::full_status(&game.status().to_string(), None, game);
    match words::forbidden(game).or_else(|| words::renju_ending(game)) {
        Some(remark) => format!("{remark}\n{status}"),
        None => status,
    }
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
    /// The findings that are new. None comes before the turning point, unless that `is_last`.
    pub(crate) fn news(&mut self, review: &Review, is_last: bool) -> Vec<String> {
        let is_led =
            review.turning_point().is_some() || review.ending().and_then(Ending::winner).is_none();
        let mut lines = Vec::new();
        if !is_led && !is_last {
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
