//! How a pane is laid out and drawn.

use noughts_play::actions::{Actions, Section};
use noughts_rules::Size;
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length, Max},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Clear, Paragraph, Wrap},
};

use super::{Gesture, Pane, Scene, board::Board, panel, typing::needs_enter};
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

const BOARD_HELP: [(&str, &str); 7] = [
    ("Arrows, h j k l", "Choose a cell"),
    ("Enter, Space", "Play it"),
    ("b2 Enter", "Play a coordinate; on 3×3, 1 to 9 play at once"),
    ("Mouse", "Click a cell, a move or a command"),
    ("[  ]  Home End", "Travel through the moves"),
    ("(X)  *X*", "The last move, the winning line"),
    ("", ""),
];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::screen) enum HelpPage {
    First,
    Learning,
}

impl<E: Clone> Pane<E> {
    /// The keys for learning have a page of their own, so that each page fits a small terminal.
    pub(in crate::screen) fn show_help(&mut self, page: HelpPage, actions: &Actions<E>) {
        let mut rows = Vec::new();
        if page == HelpPage::First {
            rows.extend(BOARD_HELP.map(|(keys, meaning)| (keys.to_owned(), meaning)));
        }
        for action in actions.iter().filter(|action| !action.key_help.is_empty()) {
            let is_learning = action.section == Section::Learning;
            let belongs = match page {
                HelpPage::First => !is_learning || action.is_featured,
                HelpPage::Learning => is_learning,
            };
            if let (Some(key), true) = (action.key, belongs) {
                rows.push((self.keystrokes(key, " Enter", actions), action.key_help));
            }
        }
        let lines = rows.into_iter().map(|(keys, meaning)| {
            Line::from_iter([
                Span::styled(format!("{keys:<17}"), theme::STRONG),
                meaning.into(),
            ])
        });
        self.overlay = Some((" Help: any key closes it ".into(), Text::from_iter(lines)));
    }

    fn keystrokes(&self, key: char, enter: &str, actions: &Actions<E>) -> String {
        match key {
            '\t' => "Tab".to_owned(),
            key if needs_enter(key, self.size, actions) => format!("{key}{enter}"),
            key => key.to_string(),
        }
    }

    pub(in crate::screen) fn draw(
        &mut self,
        scene: &Scene<'_>,
        actions: &Actions<E>,
        frame: &mut Frame<'_>,
    ) {
        if self.size != scene.game.size() {
            (self.size, self.focus) = (scene.game.size(), scene.game.size().centre());
        }
        self.targets = Targets::new();
        let page = frame.area().centered(Max(LARGEST.0), Max(LARGEST.1));
        let roomy = u16::from(page.width >= SMALLEST.0 && page.height >= SMALLEST.1);
        let page = page.inner(Margin::new(roomy, 0));
        let is_coached = scene.review.is_some() || scene.heading.is_some();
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
                Span::styled("Noughts  ", theme::STRONG),
                Span::styled(scene.game.rules().to_string(), theme::FAINT),
            ];
            frame.render_widget(Line::from_iter(title), row(head, 0));
        }
        let status = Span::styled(
            &scene.status,
            scene.active.map_or(theme::STRONG, theme::mark),
        );
        frame.render_widget(status, row(head, roomy.into()));
        self.draw_board(scene, board, frame);
        panel::draw(scene, side, frame.buffer_mut(), &mut self.targets);
        self.draw_foot(scene, actions, foot, frame);
        if let Some((title, text)) = &self.overlay {
            draw_overlay(title, text, frame);
        }
    }

    fn draw_board(&mut self, scene: &Scene<'_>, room: Rect, frame: &mut Frame<'_>) {
        self.geometry.refit(self.size, room, self.focus);
        for cell in self.size.cells() {
            if let Some(place) = self.geometry.place(cell) {
                self.targets.add(place, Gesture::Play(cell));
            }
        }
        let board = Board {
            game: scene.game,
            geometry: &self.geometry,
            focus: self.focus,
            overlay: &scene.overlay,
        };
        board.draw(frame.buffer_mut());
    }

    fn draw_foot(
        &mut self,
        scene: &Scene<'_>,
        actions: &Actions<E>,
        foot: Rect,
        frame: &mut Frame<'_>,
    ) {
        let message = self.message(scene, actions);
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
        if scene.is_prompt && self.complaint.is_none() {
            self.targets.add(above_keys, Gesture::Confirm);
        }
        let labelled = actions.offered().into_iter().filter_map(|action| {
            let label = [
                Span::styled(self.keystrokes(action.key?, "⏎", actions), theme::STRONG),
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

    fn message(&self, scene: &Scene<'_>, actions: &Actions<E>) -> Line<'static> {
        if let Some(complaint) = &self.complaint {
            Span::styled(complaint.clone(), theme::STRONG).into()
        } else if !self.typing.entry().is_empty() {
            let entry = Span::styled(format!("> {}", self.typing.entry()), theme::STRONG);
            let is_key = self.typing.entry().chars().count() == 1;
            let action = actions.by_key_or_word(self.typing.entry());
            let effect = match action.filter(|action| is_key && !action.label.is_empty()) {
                Some(action) => format!("means {}", action.label),
                None => "confirms".to_owned(),
            };
            Line::from_iter([
                entry,
                Span::styled(format!("   Enter {effect}, Esc cancels"), theme::FAINT),
            ])
        } else {
            scene
                .message
                .clone()
                .unwrap_or_else(|| how_to_move(self.size))
                .into()
        }
    }
}

/// Wrapping at spaces leaves a part of each row empty.
fn rows_for(line: &Line<'_>, width: usize) -> usize {
    match line.width() {
        columns if columns <= width => 1,
        columns => (columns + columns / 8).div_ceil(width.max(1)),
    }
}

/// Long lines wrap, and the box grows to hold them.
fn draw_overlay(title: &str, text: &Text<'_>, frame: &mut Frame<'_>) {
    let room = usize::from(frame.area().width.clamp(5, LARGEST.0)) - 4;
    let width = text.width().max(title.len()).min(room);
    let rows = text.lines.iter().map(|line| rows_for(line, width));
    let height = rows.sum::<usize>().min(1000);
    let area = frame.area();
    let area = area.centered(Max(width as u16 + 4), Max(height as u16 + 2));
    frame.render_widget(Clear, area);
    let inside = theme::frame(title, area, frame.buffer_mut());
    let wrapped = Paragraph::new(text.clone()).wrap(Wrap { trim: false });
    frame.render_widget(wrapped, inside);
}

fn how_to_move(size: Size) -> String {
    let typed = match size {
        Size::CLASSIC => "Press 1 to 9".to_owned(),
        _ => format!("Type a cell like {}", size.centre()),
    };
    format!("{typed}, click a cell, or use the arrows and Enter.")
}
