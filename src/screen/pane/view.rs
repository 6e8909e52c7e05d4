//! How a pane is laid out and drawn.

use noughts_play::{actions::Actions, view::screen::ScreenView};
use noughts_words::{Text, ToText, t};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length, Max},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::{Gesture, Pane, board::Board, cover::rows_for, panel, typing::keystrokes};
use crate::screen::{
    targets::{Targets, row},
    theme,
};

/// The page stops growing here, so that its parts stay together on a huge screen.
const LARGEST: (u16, u16) = (120, 40);
/// Below this there is room for the status and the board only.
const SMALLEST: (u16, u16) = (24, 10);
const PANEL_FROM_WIDTH: u16 = 60;
/// From this height the coach gets more rows to talk in.
const TALL: u16 = 16;

impl Pane {
    pub(in crate::screen) fn draw(&mut self, view: &ScreenView<'_>, frame: &mut Frame<'_>) {
        self.fit(view.game.size());
        self.targets = Targets::new();
        let page = frame.area().centered(Max(LARGEST.0), Max(LARGEST.1));
        let roomy = u16::from(page.width >= SMALLEST.0 && page.height >= SMALLEST.1);
        let page = page.inner(Margin::new(roomy, 0));
        let is_coached = view.review.is_some() || view.heading.is_some();
        let message_rows = if is_coached && page.height >= TALL {
            4
        } else {
            2
        };
        let [head, body, foot] = Layout::vertical([
            Length(1 + 2 * roomy),
            Fill(1),
            Length((message_rows + 1) * roomy),
        ])
        .areas(page);
        let panel_width = panel::WIDTH * u16::from(page.width >= PANEL_FROM_WIDTH);
        let [board, side] = Layout::horizontal([Fill(1), Length(panel_width)]).areas(body);

        if roomy > 0 {
            let title = [
                Span::styled(format!("{}  ", t!("noughts")), theme::STRONG),
                Span::styled(view.game.rules().text().to_string(), theme::FAINT),
            ];
            frame.render_widget(Line::from_iter(title), row(head, 0));
        }
        let status = Span::styled(
            view.named_status.to_string(),
            view.active.map_or(theme::STRONG, theme::mark),
        );
        frame.render_widget(status, row(head, roomy.into()));
        self.draw_board(view, board, frame);
        panel::draw(view, side, frame.buffer_mut(), &mut self.targets);
        self.draw_foot(view, foot, frame);
        if let Some(cover) = &self.cover {
            cover.draw(LARGEST.0, frame);
        }
    }

    fn draw_board(&mut self, view: &ScreenView<'_>, room: Rect, frame: &mut Frame<'_>) {
        self.geometry.refit(self.size, room, self.focus);
        for cell in self.size.cells() {
            if let Some(place) = self.geometry.place(cell) {
                self.targets.add(place, Gesture::Play(cell));
            }
        }
        let board = Board {
            game: view.game,
            geometry: &self.geometry,
            focus: self.focus,
            overlay: &view.overlay,
        };
        board.draw(frame.buffer_mut());
    }

    fn draw_foot(&mut self, view: &ScreenView<'_>, foot: Rect, frame: &mut Frame<'_>) {
        let (actions, enter) = (&view.actions, Text::fixed("⏎"));
        let message = self.message(&view.shell.message, actions);
        let rows = foot.height.saturating_sub(1);
        let height = rows.min(rows_for(&message, foot.width.into()) as u16);
        let above_keys = Rect {
            y: foot.y + rows - height,
            height,
            ..foot
        };
        frame.render_widget(
            Paragraph::new(message).wrap(Wrap { trim: true }),
            above_keys,
        );
        if view.shell.is_prompt && self.complaint.is_none() {
            self.targets.add(above_keys, Gesture::Confirm);
        }
        let labelled = actions.offered().into_iter().filter_map(|action| {
            let label = [
                Span::styled(
                    keystrokes(action.key?, &enter, self.size, actions).to_string(),
                    theme::STRONG,
                ),
                Span::styled(format!(" {}  ", action.label), theme::FAINT),
            ];
            Some((
                Line::from_iter(label),
                Gesture::Action(action.effect.clone()),
            ))
        });
        let labelled: Vec<_> = labelled.collect();
        self.targets
            .draw_row(labelled, row(foot, rows.into()), frame.buffer_mut());
    }

    fn message(&self, usual: &Text, actions: &Actions) -> Line<'static> {
        let entry = self.typing.entry();
        if let Some(complaint) = &self.complaint {
            return Span::styled(complaint.to_string(), theme::STRONG).into();
        } else if entry.is_empty() {
            return usual.to_string().into();
        }
        let is_key = entry.chars().count() == 1;
        let action = actions.by_key_or_word(entry);
        let advice = match action.filter(|action| is_key && !action.label.is_empty()) {
            Some(action) => t!("typing-key", label = action.label),
            None => t!("typing-entry"),
        };
        Line::from_iter([
            Span::styled(format!("> {entry}   "), theme::STRONG),
            Span::styled(advice.to_string(), theme::FAINT),
        ])
    }
}
