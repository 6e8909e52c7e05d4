//! The help that `?` lays over the game.

use ratatui::{
    Frame,
    layout::Constraint::Max,
    text::{Line, Span, Text},
    widgets::Clear,
};

use super::{panel, theme};

const ROWS: &[(&str, &str)] = &[
    ("Arrows, h j k l", "Choose a cell"),
    ("Enter, Space", "Play it"),
    ("1 to 9", "Play that cell, on 3×3"),
    ("b2 Enter", "Play a coordinate"),
    ("Mouse", "Click a cell, a move or a command"),
    ("", ""),
    ("u  r", "Undo, redo"),
    ("[  ]  Home End", "Travel through the moves"),
    ("t", "A hint, with its reason"),
    ("v", "Mark each cell win, draw or loss (small boards)"),
    ("n Enter", "New game (reset)"),
    ("s", "Set up the players and the board"),
    ("q, Ctrl-C", "Quit"),
    ("", "Where a letter is also a column, add Enter"),
    ("", ""),
    ("(X)  *X*", "The last move, the winning line"),
];

pub(super) fn draw(frame: &mut Frame<'_>) {
    let text = Text::from_iter(ROWS.iter().map(|&(keys, meaning)| {
        Line::from_iter([
            Span::styled(format!("{keys:<17}"), theme::STRONG),
            meaning.into(),
        ])
    }));
    let (width, height) = (text.width() as u16 + 4, text.height() as u16 + 2);
    let area = frame.area().centered(Max(width), Max(height));
    frame.render_widget(Clear, area);
    let inside = panel::frame(" Help: any key closes it ", area, frame.buffer_mut());
    frame.render_widget(text, inside);
}
