//! The panel beside the board: the score and the move list.

use noughts_play::Session;
use noughts_rules::Mark;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Block, Padding, Widget},
};

use super::{
    game::Action,
    targets::{Targets, row},
    theme,
};

pub(super) const WIDTH: u16 = 24;

pub(super) fn draw(
    session: &Session,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets<Action>,
) {
    let [score, moves] = Layout::vertical([Constraint::Length(5), Constraint::Fill(1)]).areas(area);
    draw_score(session, frame(" Score ", score, buffer), buffer);
    draw_moves(session, frame(" Moves ", moves, buffer), buffer, targets);
}

/// Draws a titled box and returns its inside.
pub(super) fn frame(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::bordered()
        .border_type(ratatui::widgets::BorderType::Rounded)
        .border_style(theme::FAINT)
        .padding(Padding::horizontal(1))
        .title(Span::styled(title, theme::STRONG.not_dim()));
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

fn draw_score(session: &Session, area: Rect, buffer: &mut Buffer) {
    let score = session.score();
    let players = Mark::BOTH.map(|mark| {
        let label = [
            Span::styled(format!("{mark} "), theme::mark(mark)),
            Span::raw(session.name(mark)),
        ];
        (Line::from_iter(label), score.wins(mark))
    });
    let ties = (Line::raw("  Ties"), score.draws());
    for ((label, count), row) in players.into_iter().chain([ties]).zip(area.rows()) {
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(4)]).areas(row);
        label.render(left, buffer);
        Line::raw(count.to_string())
            .right_aligned()
            .render(right, buffer);
    }
}

/// One row for each position, scrolled to keep the one on the board in view.
fn draw_moves(session: &Session, area: Rect, buffer: &mut Buffer, targets: &mut Targets<Action>) {
    let (history, height) = (session.history(), usize::from(area.height));
    let last_page = (history.len() + 1).saturating_sub(height);
    let first = session.cursor().saturating_sub(height / 2).min(last_page);
    for (index, cursor) in (first..=history.len()).take(height).enumerate() {
        let entry = match cursor.checked_sub(1) {
            None => "Start".to_owned(),
            Some(played) => {
                let cell = session.game().size().label(history[played]);
                format!("{:<4} {} {cell}", format!("{cursor}."), Mark::after(played))
            }
        };
        let line = match cursor.cmp(&session.cursor()) {
            std::cmp::Ordering::Less => Line::raw(format!("  {entry}")),
            std::cmp::Ordering::Equal => Line::styled(format!("> {entry}"), theme::STRONG),
            std::cmp::Ordering::Greater => Line::styled(format!("  {entry}"), theme::FAINT),
        };
        line.render(row(area, index), buffer);
        targets.add(row(area, index), Action::Travel(cursor));
    }
}
