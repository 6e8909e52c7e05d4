//! The panel beside the board: the score and the move list.

use std::cmp::Ordering;

use noughts_rules::Mark;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Action, Scene};
use crate::screen::{targets::Targets, theme};

pub(super) const WIDTH: u16 = 24;

pub(super) fn draw<C: Copy>(
    scene: &Scene<'_>,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Action<C>>,
) {
    let rows = score_rows(scene);
    let [score, moves] = Layout::vertical([Length(rows.len() as u16 + 2), Fill(1)]).areas(area);
    for ((label, count), row) in rows
        .into_iter()
        .zip(theme::frame(" Score ", score, buffer).rows())
    {
        let count = count.map_or(String::new(), |count| format!(" {count}"));
        let [left, right] = Layout::horizontal([Fill(1), Length(count.len() as u16)]).areas(row);
        // Dots lead to the count, so that it can't be read as a part of the name.
        if !count.is_empty() {
            let start = (label.width() + 1).min(left.width.into());
            let dots = " ".repeat(start) + &"·".repeat(usize::from(left.width) - start);
            Span::styled(dots, theme::FAINT).render(left, buffer);
        }
        let width = left.width.min(label.width() as u16);
        label.render(Rect { width, ..left }, buffer);
        count.render(right, buffer);
    }
    draw_moves(
        scene,
        theme::frame(" Moves ", moves, buffer),
        buffer,
        targets,
    );
}

fn score_rows<'a>(scene: &Scene<'a>) -> Vec<(Line<'a>, Option<u32>)> {
    let mut rows = Vec::new();
    for (mark, player) in Mark::BOTH.into_iter().zip(&scene.players) {
        let label = [
            Span::styled(format!("{mark} "), theme::mark(mark)),
            Span::raw(player.name),
        ];
        rows.push((Line::from_iter(label), Some(player.wins)));
        rows.extend(
            player
                .note
                .as_ref()
                .map(|note| (Line::raw(format!("  {note}")), None)),
        );
    }
    rows.push((Line::raw("  Ties"), Some(scene.draws)));
    rows
}

/// A row for each position and each variation, scrolled to keep the one on the board in view.
fn draw_moves<C: Copy>(
    scene: &Scene<'_>,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Action<C>>,
) {
    let (mut rows, mut current) = (Vec::new(), 0);
    let mut branches = scene.branches.iter().peekable();
    for cursor in 0..=scene.listed.len() + 1 {
        if cursor == scene.game.moves().len() {
            current = rows.len();
        }
        if cursor <= scene.listed.len() {
            rows.push((position(scene, cursor), Action::Travel(cursor)));
        }
        while let Some(&branch) = branches.next_if(|branch| branch.played + 1 == cursor) {
            let (mark, cell) = (
                Mark::after(branch.played),
                scene.game.size().label(branch.cell),
            );
            let line = Line::styled(format!("    or {mark} {cell}"), theme::FAINT);
            rows.push((line, Action::Enter(branch)));
        }
    }
    let height = usize::from(area.height);
    let last_page = rows.len().saturating_sub(height);
    let first = current.saturating_sub(height / 2).min(last_page);
    for ((line, action), row) in rows.into_iter().skip(first).zip(area.rows()) {
        line.render(row, buffer);
        targets.add(row, action);
    }
}

/// The row for the position after `cursor` moves. Those outside the game are set in by a bar.
fn position(scene: &Scene<'_>, cursor: usize) -> Line<'static> {
    let mut entry = "Start".to_owned();
    if let Some(played) = cursor.checked_sub(1) {
        let (mark, cell) = (
            Mark::after(played),
            scene.game.size().label(scene.listed[played]),
        );
        entry = format!("{:<4} {mark} {cell}", format!("{cursor}."));
    }
    if cursor > scene.shared {
        entry.insert_str(0, "┆ ");
    } else if let Some(mistake) = scene.review.and_then(|review| review.mistake(cursor)) {
        entry += &format!(" {}", mistake.sign());
    }
    match cursor.cmp(&scene.game.moves().len()) {
        Ordering::Less => Line::raw(format!("  {entry}")),
        Ordering::Equal => Line::styled(format!("> {entry}"), theme::STRONG),
        Ordering::Greater => Line::styled(format!("  {entry}"), theme::FAINT),
    }
}
