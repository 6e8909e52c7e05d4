//! A box of text that is laid over the page: the help, a comment or a link.

use noughts_play::{actions::Section, view::screen::ScreenView};
use noughts_words::{Text, ToText, t};
use ratatui::{
    Frame,
    crossterm::terminal,
    layout::Constraint::Max,
    text::{Line, Span},
    widgets::{Clear, Paragraph, Wrap},
};

use super::typing::keystrokes;
use crate::{
    online::Share,
    screen::theme,
    session::{HelpPage, Sheet},
};

pub(in crate::screen) struct Cover {
    title: Text,
    lines: Vec<Line<'static>>,
    pub(super) is_link: bool,
}

impl Cover {
    fn plain(title: Text, text: &Text) -> Self {
        let lines = text
            .to_string()
            .lines()
            .map(|line| line.to_owned().into())
            .collect();
        Self {
            title,
            lines,
            is_link: false,
        }
    }

    pub(in crate::screen) fn sheet(sheet: Sheet) -> Self {
        match sheet {
            Sheet::Comment(text) => Self::plain(t!("cover-comment"), &text),
            Sheet::Copies(text) => Self::plain(t!("cover-copies"), &text),
            Sheet::Warnings(text) => Self::plain(t!("cover-warnings"), &text),
            Sheet::Standings(text) => Self::plain(t!("cover-table"), &text),
            Sheet::Share(share) => Self::share(&share),
        }
    }

    fn share(share: &Share) -> Self {
        let mut cover = Self::plain(t!("cover-share", heading = share.heading), &share.body);
        let (code, (_, rows)) = (share.qr_code(), terminal::size().unwrap_or_default());
        if cover.lines.len() + code.len() + 2 <= rows.into() {
            let row = |row| Line::from(Span::styled(row, theme::qr_code())).centered();
            cover.lines.extend(code.into_iter().map(row));
        } else {
            let remark = t!("qr-needs-room");
            cover
                .lines
                .push(Line::styled(remark.to_string(), theme::FAINT));
        }
        Self {
            is_link: true,
            ..cover
        }
    }

    /// The keys for learning have a page of their own, so that each page fits a small terminal.
    pub(in crate::screen) fn help(page: HelpPage, view: &ScreenView<'_>) -> Self {
        let mut rows = Vec::new();
        if page == HelpPage::First {
            rows.extend([
                (t!("keys-arrows"), t!("keys-arrows-do")),
                (t!("keys-enter"), t!("keys-enter-do")),
                (t!("keys-coordinate"), t!("keys-coordinate-do")),
                (t!("keys-mouse"), t!("keys-mouse-do")),
                (t!("keys-travel"), t!("keys-travel-do")),
                (Text::fixed("(X)  *X*"), t!("keys-signs")),
                Default::default(),
            ]);
        }
        let enter = format!(" {}", t!("enter-key")).text();
        for action in view
            .actions
            .iter()
            .filter(|action| !action.key_help.is_empty())
        {
            let is_learning = action.section == Section::Learning;
            let belongs = match page {
                HelpPage::First => !is_learning || action.is_featured,
                HelpPage::Learning => is_learning,
            };
            if let (Some(key), true) = (action.key, belongs) {
                let keys = keystrokes(key, &enter, view.game.size(), &view.actions);
                rows.push((keys, action.key_help.clone()));
            }
        }
        let line = |(keys, meaning): (Text, Text)| {
            Line::from_iter([
                Span::styled(format!("{keys:<17}"), theme::STRONG),
                meaning.to_string().into(),
            ])
        };
        Self {
            title: t!("cover-help"),
            lines: rows.into_iter().map(line).collect(),
            is_link: false,
        }
    }

    /// Long lines wrap, and the box grows to hold them.
    pub(super) fn draw(&self, widest: u16, frame: &mut Frame<'_>) {
        let room = usize::from(frame.area().width.clamp(5, widest)) - 4;
        let title = Line::raw(format!(" {} ", self.title));
        let width = self
            .lines
            .iter()
            .map(Line::width)
            .fold(title.width(), usize::max)
            .min(room);
        let rows = self.lines.iter().map(|line| rows_for(line, width));
        let height = rows.sum::<usize>().min(1000);
        let area = frame
            .area()
            .centered(Max(width as u16 + 4), Max(height as u16 + 2));
        frame.render_widget(Clear, area);
        let inside = theme::frame(&self.title, area, frame.buffer_mut());
        let wrapped = Paragraph::new(self.lines.clone()).wrap(Wrap { trim: false });
        frame.render_widget(wrapped, inside);
    }
}

/// Wrapping at spaces leaves a part of each row empty.
pub(super) fn rows_for(line: &Line<'_>, width: usize) -> usize {
    match line.width() {
        columns if columns <= width => 1,
        columns => (columns + columns / 8).div_ceil(width.max(1)),
    }
}
