//! The panel beside the board: the score or the analysis, and the move list.

use std::cmp::Ordering;

use noughts_engine::Candidate;
use noughts_play::words;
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

use super::{Gesture, Scene};
use crate::screen::{targets::Targets, theme};

pub(super) const WIDTH: u16 = 24;
const CANDIDATE_ROWS: u16 = 6;

pub(super) fn draw<E: Clone>(
    scene: &Scene<'_>,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Gesture<E>>,
) {
    let rows = match scene.candidates {
        Some(_) => CANDIDATE_ROWS,
        None if scene.heading.is_some() => 1,
        None => score_rows(scene).len() as u16,
    };
    let [top, moves] = Layout::vertical([Length(rows + 2), Fill(1)]).areas(area);
    if let Some(candidates) = scene.candidates {
        draw_analysis(
            scene,
            candidates,
            theme::frame(" Best moves ", top, buffer),
            buffer,
            targets,
        );
    } else if let Some(heading) = &scene.heading {
        Span::styled(heading, theme::STRONG).render(theme::frame("", top, buffer), buffer);
    } else {
        draw_score(scene, top, buffer);
    }
    draw_moves(
        scene,
        theme::frame(" Moves ", moves, buffer),
        buffer,
        targets,
    );
}

/// Each move has a row with its value, and one with what follows it.
fn draw_analysis<E: Clone>(
    scene: &Scene<'_>,
    candidates: &[Candidate],
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Gesture<E>>,
) {
    let size = scene.game.size();
    let mut rows = area.rows();
    for candidate in candidates {
        let value = format!(
            "{:<4}{}",
            size.label(candidate.cell),
            words::value(scene.game, candidate)
        );
        let mut sequel = "   ".to_owned();
        for label in candidate.variation[1..]
            .iter()
            .map(|&cell| size.label(cell))
        {
            if sequel.len() + label.len() >= area.width.into() {
                break;
            }
            sequel += &format!(" {label}");
        }
        for (line, row) in [
            Span::styled(value, theme::STRONG),
            Span::styled(sequel, theme::FAINT),
        ]
        .into_iter()
        .zip(&mut rows)
        {
            line.render(row, buffer);
            targets.add(row, Gesture::Candidate(candidate.cell));
        }
    }
}

fn draw_score(scene: &Scene<'_>, score: Rect, buffer: &mut Buffer) {
    let rows = score_rows(scene);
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
        if label.width() > left.width.into() {
            let [name, more] = Layout::horizontal([Fill(1), Length(1)]).areas(left);
            label.render(name, buffer);
            "…".render(more, buffer);
        } else {
            label.render(Rect { width, ..left }, buffer);
        }
        count.render(right, buffer);
    }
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
fn draw_moves<E: Clone>(
    scene: &Scene<'_>,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Gesture<E>>,
) {
    let (mut rows, mut current) = (Vec::new(), 0);
    let mut branches = scene.branches.iter().peekable();
    for cursor in scene.start..=scene.listed.len() + 1 {
        if cursor == scene.game.moves().len() {
            current = rows.len();
        }
        if cursor <= scene.listed.len() {
            rows.push((position(scene, cursor), Gesture::Travel(cursor)));
        }
        while let Some(&branch) = branches.next_if(|branch| branch.played + 1 == cursor) {
            let (mark, cell) = (
                Mark::after(branch.played),
                scene.game.size().label(branch.cell),
            );
            let line = Line::styled(format!("    or {mark} {cell}"), theme::FAINT);
            rows.push((line, Gesture::Enter(branch)));
        }
    }
    let height = usize::from(area.height);
    let last_page = rows.len().saturating_sub(height);
    let top = current.saturating_sub(height / 2).min(last_page);
    for ((line, action), row) in rows.into_iter().skip(top).zip(area.rows()) {
        line.render(row, buffer);
        targets.add(row, action);
    }
}

/// The row for the position after `cursor` moves. Those outside the game are set in by a bar.
fn position(scene: &Scene<'_>, cursor: usize) -> Line<'static> {
    let mut entry = "Start".to_owned();
    if cursor > scene.start {
        let played = cursor - 1;
        let uncounted = if scene.heading.is_some() {
            scene.start
        } else {
            0
        };
        let (mark, cell) = (
            Mark::after(played),
            scene.game.size().label(scene.listed[played]),
        );
        entry = format!("{:<4} {mark} {cell}", format!("{}.", cursor - uncounted));
    }
    if cursor > scene.shared {
        entry.insert_str(0, "┆ ");
    } else if let Some(sign) = scene
        .review
        .filter(|_| cursor > scene.start)
        .and_then(|review| review.sign(cursor))
    {
        entry += &format!(" {sign}");
    }
    match cursor.cmp(&scene.game.moves().len()) {
        Ordering::Less => Line::raw(format!("  {entry}")),
        Ordering::Equal => Line::styled(format!("> {entry}"), theme::STRONG),
        Ordering::Greater => Line::styled(format!("  {entry}"), theme::FAINT),
    }
}
