//! The setup page: how it is drawn.

use noughts_play::{Computer, Opening, Score, words};
use noughts_rules::Rules;
use ratatui::{
    Frame,
    layout::{Constraint::Max, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::{Field, SetupPage, Target};
use crate::screen::{
    targets::{Targets, row},
    theme,
};

const WIDTH: u16 = 68;
const HEIGHT: u16 = 23;

impl SetupPage {
    pub(in crate::screen) fn draw(&mut self, frame: &mut Frame<'_>) {
        self.targets = Targets::new();
        let area = frame.area().centered(Max(WIDTH), Max(HEIGHT));
        let fields = self.fields();
        // The box grows downwards, so that no field moves when more appear.
        let height = area.height.min(fields.len() as u16 + 8);
        let area = theme::frame(" Noughts ", Rect { height, ..area }, frame.buffer_mut());
        for (index, &field) in fields.iter().enumerate() {
            self.draw_field(field, row(area, index + 1), frame);
        }
        let below = |rows| row(area, fields.len() + rows);
        let remarks = Rect {
            x: area.x + 2,
            width: area.width.saturating_sub(2),
            ..below(1).union(below(3))
        };
        let text = Paragraph::new(self.remarks()).wrap(Wrap { trim: true });
        frame.render_widget(text, remarks.intersection(area));
        let (label, target) = match self.focus {
            Field::Continue | Field::Resume => {
                (" Press Enter to continue ", Target::Field(self.focus, 0))
            }
            _ if self.online.is_joining() => (" Press Enter to join ", Target::Start),
            _ if self.online.is_chosen => (" Press Enter to get a link ", Target::Start),
            _ => (" Press Enter to play ", Target::Start),
        };
        let start = Line::from_iter(["  ".into(), Span::styled(label, theme::CHOSEN)]);
        (self.targets).draw_row([(start, target)], below(4), frame.buffer_mut());
        let other = match self.last_game {
            Some(_) => "c continue last game",
            None => "Esc cancel",
        };
        let keys = format!("  ↑ ↓ choose   ← → change   {other}   Ctrl-C quit");
        let keys = Line::styled(keys, theme::FAINT);
        frame.render_widget(keys, below(5));
    }

    fn remarks(&self) -> Vec<Line<'static>> {
        if let Some(complaint) = &self.complaint {
            return vec![Line::styled(complaint.clone(), theme::STRONG)];
        }
        let remark = match self.focus {
            Field::Opponent if !self.online.is_chosen => {
                "Play here, against the computer, or a friend online."
            }
            Field::Opening => words::opening_choice(self.opening).1,
            Field::Rule if self.rules().is_renju() => words::RENJU_IN_SHORT,
            _ => "",
        };
        let rules = (!self.online.is_joining()).then(|| format!("{}.", self.rules()));
        let rules = rules.unwrap_or_default().into();
        vec![Line::default(), rules, Line::styled(remark, theme::FAINT)]
    }

    fn draw_field(&mut self, field: Field, area: Rect, frame: &mut Frame<'_>) {
        let focused = field == self.focus;
        let (pointer, style) = if focused {
            ('>', theme::STRONG)
        } else {
            (' ', Style::new())
        };
        let (label, value) = self.describe(field);
        let label = Line::styled(format!("{pointer} {label:<12}"), style);
        let value_at = area.x + label.width() as u16 + 2;
        let step = |steps| Target::Field(field, steps);
        self.targets.add(area, step(0));
        let mut parts = vec![(label, step(0))];
        if let Some((text, _)) = self.text(field) {
            let value = if text.is_empty() { value } else { text.clone() };
            let typed = Line::raw(fit(text, area)).width() as u16;
            let style = if typed == 0 { theme::FAINT } else { style };
            parts.push((
                Line::styled(format!("  {}", fit(&value, area)), style),
                step(0),
            ));
            if focused && !area.is_empty() {
                frame.set_cursor_position(((value_at + typed).min(area.right()), area.y));
            }
        } else if matches!(field, Field::Continue | Field::Resume) {
            parts.push((
                Line::styled(format!("  {}", fit(&value, area)), style),
                step(0),
            ));
        } else {
            parts.push((Line::styled("‹ ", theme::FAINT), step(-1)));
            parts.push((Line::styled(fit(&value, area), style), step(1)));
            parts.push((Line::styled(" ›", theme::FAINT), step(1)));
        }
        self.targets.draw_row(parts, area, frame.buffer_mut());
    }

    fn describe(&self, field: Field) -> (&'static str, String) {
        let size = self.rules().size();
        match field {
            Field::Continue => (
                "Last game",
                self.last_game
                    .as_ref()
                    .map(words::title)
                    .unwrap_or_default(),
            ),
            Field::Score if self.preview().score() == Score::default() => {
                ("Score", "New, for a new opponent".into())
            }
            Field::Score if self.clears_score => ("Score", "Clear it".into()),
            Field::Score => ("Score", "Keep it".into()),
            Field::Resume => (
                "Last room",
                self.online.last_room.clone().unwrap_or_default(),
            ),
            Field::Name(mark) => (
                self.preview().default_name(mark),
                "Type a name, if you like".into(),
            ),
            Field::Online(field) => {
                let (label, value) = self.online.describe(field);
                (label, value.into())
            }
            Field::Opponent => (
                "Players",
                match self.computer {
                    _ if self.online.is_chosen => "A friend online",
                    Computer::Neither => "Two people",
                    Computer::Plays(_) => "You and the computer",
                    Computer::Both => "The computer alone",
                }
                .into(),
            ),
            Field::Level => ("Level", self.level_label()),
            Field::First if self.opening() == Opening::Swap2 => ("Who opens", self.first_player()),
            Field::First => ("Who is X", self.first_player()),
            Field::Board if self.board == Rules::RECOMMENDED.len() => ("Board", "Custom".into()),
            Field::Board => ("Board", format!("{}×{}", size.width(), size.height())),
            Field::Width => ("Width", size.width().to_string()),
            Field::Height => ("Height", size.height().to_string()),
            Field::K => ("In a row", self.custom.k().to_string()),
            Field::Rule if self.rules().k() == Rules::RENJU.k() => {
                ("Rule", words::kind(self.rules()).into())
            }
            Field::Rule if self.rules().exact() => ("Longer rows", "Don't win".into()),
            Field::Rule => ("Longer rows", "Win too".into()),
            Field::Opening => ("Opening", words::opening_choice(self.opening).0.into()),
        }
    }

    fn first_player(&self) -> String {
        let opener = self.before.opener();
        let mark = if self.swap { opener.other() } else { opener };
        self.name(mark)
            .map_or(self.preview().default_name(mark).to_owned(), |name| {
                name.to_string()
            })
    }
}

/// The end of `value`, as much as fits in a row of `area` after the label.
fn fit(mut value: &str, area: Rect) -> String {
    while Line::raw(value).width() > usize::from(area.width.saturating_sub(18)) {
        value = &value[value.ceil_char_boundary(1)..];
    }
    value.to_owned()
}
