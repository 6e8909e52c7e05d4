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
use crate::screen::{
    targets::{Targets, row},
    theme,
};

pub(super) const WIDTH: u16 = 24;

pub(super) fn draw<C: Copy>(
    scene: &Scene<'_, C>,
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
        let [left, right] =
            Layout::horizontal([Fill(1), Length(if count.is_some() { 4 } else { 0 })]).areas(row);
        label.render(left, buffer);
        Line::raw(count.unwrap_or(0).to_string())
            .right_aligned()
            .render(right, buffer);
    }
    draw_moves(
        scene,
        theme::frame(" Moves ", moves, buffer),
        buffer,
        targets,
    );
}

fn score_rows<'a, C>(scene: &Scene<'a, C>) -> Vec<(Line<'a>, Option<u32>)> {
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

/// One row for each position, scrolled to keep the one on the board in view.
fn draw_moves<C: Copy>(
    scene: &Scene<'_, C>,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Action<C>>,
) {
    let (history, shown, height) = (
        scene.history,
        scene.game.moves().len(),
        usize::from(area.height),
    );
    let last_page = (history.len() + 1).saturating_sub(height);
    let first = shown.saturating_sub(height / 2).min(last_page);
    for (index, cursor) in (first..=history.len()).take(height).enumerate() {
        let entry = match cursor.checked_sub(1) {
            None => "Start".to_owned(),
            Some(played) => {
                let cell = scene.game.size().label(history[played]);
                let sign = scene
                    .review
                    .and_then(|review| review.mistake(cursor))
                    .map_or("", |mistake| mistake.sign());
                format!(
                    "{:<4} {} {cell} {sign}",
                    format!("{cursor}."),
                    Mark::after(played)
                )
            }
        };
        let line = match cursor.cmp(&shown) {
            Ordering::Less => Line::raw(format!("  {entry}")),
            Ordering::Equal => Line::styled(format!("> {entry}"), theme::STRONG),
            Ordering::Greater => Line::styled(format!("  {entry}"), theme::FAINT),
        };
        line.render(row(area, index), buffer);
        targets.add(row(area, index), Action::Travel(cursor));
    }
}
