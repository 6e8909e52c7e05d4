//! Drawing a board.

use noughts_play::{drawing::Threat, fields::key, local::Overlay, words};
use noughts_rules::{Cell, Game, Mark, Size, record::FORBIDDEN};
use noughts_words::ToText;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    text::{Span, Text},
    widgets::Widget,
};

use super::{art, geometry::Geometry};
use crate::screen::theme;

pub(super) struct Board<'a> {
    pub(super) game: &'a Game,
    pub(super) geometry: &'a Geometry,
    /// The cell that Enter would play.
    pub(super) focus: Cell,
    pub(super) overlay: &'a Overlay<'a>,
}

impl Board<'_> {
    pub(super) fn draw(&self, buffer: &mut Buffer) {
        for cell in self.game.size().cells() {
            let Some(place) = self.geometry.place(cell) else {
                continue;
            };
            if self.geometry.ruled {
                self.draw_rules(place, buffer);
            }
            if self.game.size() != Size::CLASSIC {
                self.draw_labels(cell, place, buffer);
            }
            self.draw_face(cell, place, buffer);
            self.draw_highlights(cell, place, buffer);
            self.draw_coaching(cell, place, buffer);
        }
        if self.geometry.ruled {
            for line in &self.overlay.drawing.lines {
                self.draw_line(line, buffer);
            }
        }
    }

    /// Joins a line's cells where it crosses the rules. A danger is dashed, as far as characters can be.
    fn draw_line(&self, line: &Threat, buffer: &mut Buffer) {
        let [first, .., last] = line.cells[..] else {
            return;
        };
        let towards = |from: usize, to: usize| (to as isize - from as isize).signum();
        let (right, up) = (
            towards(first.column(), last.column()),
            towards(first.row(), last.row()),
        );
        let symbol = match (right, up, line.is_danger) {
            (_, 0, false) => '━',
            (_, 0, true) => '╍',
            (0, _, false) => '┃',
            (0, _, true) => '╏',
            _ if right == up => '╱',
            _ => '╲',
        };
        let mut cell = first;
        while let Some(next) = self
            .game
            .size()
            .step(cell, right, up)
            .filter(|_| cell != last)
        {
            if let Some((from, to)) = self.geometry.place(cell).zip(self.geometry.place(next)) {
                let (x, y) = (
                    (from.x + to.right() - 1) / 2,
                    (from.y + to.bottom() - 1) / 2,
                );
                put(buffer, x, y, symbol, theme::mark(line.mark));
            }
            cell = next;
        }
    }

    /// The lines to the right of a cell and under it, inside the board.
    fn draw_rules(&self, place: Rect, buffer: &mut Buffer) {
        let right = (place.top()..place.bottom()).map(|y| (place.right(), y, '│'));
        let under = (place.left()..place.right()).map(|x| (x, place.bottom(), '─'));
        let crossing = [(place.right(), place.bottom(), '┼')];
        for (x, y, line) in right.chain(under).chain(crossing) {
            if self.geometry.area.contains(Position::new(x, y)) {
                put(buffer, x, y, line, Style::new());
            }
        }
    }

    /// The letter over a top cell and the number beside a left one, with an arrow where the board
    /// goes on out of view.
    fn draw_labels(&self, cell: Cell, place: Rect, buffer: &mut Buffer) {
        let Geometry { columns, rows, .. } = self.geometry;
        let size = self.game.size();
        let style = |focused| if focused { theme::STRONG } else { theme::FAINT };
        let hides = |right, up| {
            let beyond = size.step(cell, right, up);
            beyond.is_some_and(|cell| self.geometry.place(cell).is_none())
        };
        let arrow = |right, up, arrow| if hides(right, up) { arrow } else { "" };
        if cell.row() + 1 == rows.end {
            let (before, after) = (arrow(-1, 0, "←"), arrow(1, 0, "→"));
            let label = format!("{before:1}{}{after}", cell.letter());
            let area = Rect::new(place.x + place.width / 2 - 1, place.y - 1, 3, 1);
            Span::styled(label, style(cell.column() == self.focus.column())).render(area, buffer);
        }
        if cell.column() == columns.start {
            let label = format!(
                "{:>2}{}{}",
                cell.row() + 1,
                arrow(0, 1, "↑"),
                arrow(0, -1, "↓")
            );
            let area = Rect::new(place.x - 3, place.y + place.height / 2, 3, 1);
            Span::styled(label, style(cell.row() == self.focus.row())).render(area, buffer);
        }
    }

    fn draw_face(&self, cell: Cell, place: Rect, buffer: &mut Buffer) {
        let size = self.game.size();
        let mut candidates = self.overlay.candidates.iter();
        let face = match self.overlay.mark_at(self.game, cell) {
            Some(mark) => Text::from_iter(art::picture(mark, place.height).iter().copied())
                .style(theme::mark(mark)),
            None if let Some(line) = self.overlay.drawing.ring(cell) => {
                let ring = if line.is_danger { "(!)" } else { "(+)" };
                Text::styled(ring, theme::mark(line.mark))
            }
            None if let Some((mark, number)) = self.overlay.drawing.ghost(cell) => {
                let number = number.map(|number| number + self.overlay.numbered.len());
                let number = number.map(|number| number.to_string()).unwrap_or_default();
                Text::styled(key(mark).to_owned() + &number, theme::mark(mark))
            }
            None if self.game.foul_at(cell).is_some() => {
                Text::styled(FORBIDDEN, theme::mark(Mark::X))
            }
            None if let Some(candidate) = candidates.find(|one| one.cell == cell) => {
                let long = Text::styled(
                    words::value(self.game, candidate).to_string(),
                    theme::STRONG,
                );
                if long.width() <= place.width.into() {
                    long
                } else {
                    Text::styled(words::short_value(self.game, candidate), theme::STRONG)
                }
            }
            None if let Some(known) = self
                .overlay
                .outlooks
                .filter(|_| !self.game.status().is_over()) =>
            {
                let outlook = known.iter().find(|(other, _)| *other == cell);
                let word =
                    outlook.map_or("?".to_owned(), |(_, outlook)| outlook.text().to_string());
                match place.height {
                    1 => Text::raw(String::from_iter(word.chars().take(1))),
                    _ if size == Size::CLASSIC => Text::raw(format!("{} {word}", size.label(cell))),
                    _ => Text::raw(word),
                }
            }
            None if size == Size::CLASSIC => Text::styled(size.label(cell), theme::FAINT),
            None if self.geometry.ruled => return,
            None => Text::styled("·", theme::FAINT),
        };
        let (width, height) = (face.width() as u16, face.height() as u16);
        let x = place.x + place.width.saturating_sub(width) / 2;
        let y = place.y + (place.height - height) / 2;
        face.render(Rect::new(x, y, width, height), buffer);
    }

    /// The winning line is in reverse between stars, the last move is in parentheses, and the
    /// focus is in square brackets.
    fn draw_highlights(&self, cell: Cell, place: Rect, buffer: &mut Buffer) {
        let status = self.game.status();
        let (left, right) = (place.left(), place.right() - 1);
        let mut flank = |y, [open, close]: [char; 2], style| {
            put(buffer, left, y, open, style);
            put(buffer, right, y, close, style);
        };
        let middle = place.y + place.height / 2;
        let is_last = self.game.moves().last() == Some(&cell);
        let next = self.overlay.pen(self.game);
        // A value of two characters leaves room for one bracket.
        let is_full = self
            .overlay
            .candidates
            .iter()
            .any(|one| one.cell == cell && words::short_value(self.game, one).len() > 1);
        let is_full = is_full
            || self
                .overlay
                .drawing
                .ghost(cell)
                .is_some_and(|(_, number)| number.is_some());
        if let Some(mark) = next.filter(|_| cell == self.focus) {
            if place.height > 1 {
                flank(place.top(), ['┏', '┓'], theme::mark(mark));
                flank(place.bottom() - 1, ['┗', '┛'], theme::mark(mark));
            } else if is_full {
                return put(buffer, right, middle, ']', theme::mark(mark));
            } else {
                flank(middle, ['[', ']'], theme::mark(mark));
            }
        }
        if let Some(winner) = status.winner().filter(|_| status.line().contains(&cell)) {
            flank(middle, ['*', '*'], Style::new());
            buffer.set_style(place, theme::mark(winner).patch(theme::CHOSEN));
        } else if is_last {
            flank(middle, ['(', ')'], Style::new());
        }
    }

    /// A variation's moves get their numbers, and the cells of an idea are lit.
    fn draw_coaching(&self, cell: Cell, place: Rect, buffer: &mut Buffer) {
        let number = self.overlay.numbered.iter().position(|&own| own == cell);
        if let Some((index, mark)) = number.zip(self.game.mark_at(cell)) {
            let (text, area) = match place.height {
                1 => (format!("{mark}{:<2}", index + 1), place),
                _ => (
                    (index + 1).to_string(),
                    Rect {
                        x: place.x + 1,
                        width: 2,
                        height: 1,
                        ..place
                    },
                ),
            };
            Span::styled(text, theme::mark(mark)).render(area, buffer);
        }
        if self.overlay.drawing.has(cell) && !self.game.status().is_over() {
            buffer.set_style(place, theme::CHOSEN);
        }
    }
}

fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: char, style: Style) {
    if let Some(spot) = buffer.cell_mut((x, y)) {
        spot.set_char(symbol).set_style(style);
    }
}
