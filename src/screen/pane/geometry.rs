//! Where a board's cells fall on the screen.

use std::ops::Range;

use noughts_rules::{Cell, Size};
use ratatui::layout::{Constraint, Position, Rect};

use super::art;

/// Columns for the row numbers, and rows for the column letters.
const LABELS: (u16, u16) = (3, 1);
const COMPACT_WIDTH: u16 = 3;

/// A board fitted into an area: ruled with large cells if they fit, or else compact and scrolling.
#[derive(Clone, Debug, Default)]
pub(super) struct Geometry {
    /// The cells, without the labels around them.
    pub(super) area: Rect,
    pub(super) ruled: bool,
    /// The columns and rows in view, counted as [`Cell`] counts them.
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
    cell: (u16, u16),
}

impl Geometry {
    /// Fits `size` into `room`, scrolling as little as it takes to show `focus`.
    pub(super) fn refit(&mut self, size: Size, room: Rect, focus: Cell) {
        let labels = if size == Size::CLASSIC {
            (0, 0)
        } else {
            LABELS
        };
        let (width, height) = (size.width() as u16, size.height() as u16);
        let free = (
            room.width.saturating_sub(labels.0),
            room.height.saturating_sub(labels.1),
        );
        let large = art::HEIGHTS
            .map(|rows| {
                (
                    if rows > 1 {
                        2 * rows + 3
                    } else {
                        COMPACT_WIDTH
                    },
                    rows,
                )
            })
            .into_iter()
            .find(|cell| (cell.0 + 1) * width - 1 <= free.0 && (cell.1 + 1) * height - 1 <= free.1);
        self.ruled = large.is_some();
        self.cell = large.unwrap_or((COMPACT_WIDTH, 1));

        let (gap, pitch) = (u16::from(self.ruled), self.pitch());
        let across = ((free.0 + gap) / pitch.0).min(width);
        let down = ((free.1 + gap) / pitch.1).min(height);
        self.columns = scroll(self.columns.start, across, size.width(), focus.column());
        self.rows = scroll(self.rows.start, down, size.height(), focus.row());

        let used = (across * pitch.0 - gap, down * pitch.1 - gap);
        let whole = room.centered(
            Constraint::Length(used.0 + labels.0),
            Constraint::Length(used.1 + labels.1),
        );
        self.area = Rect::new(whole.x + labels.0, whole.y + labels.1, used.0, used.1);
    }

    /// The place of `cell`, if it is in view.
    pub(super) fn place(&self, cell: Cell) -> Option<Rect> {
        let in_view = self.columns.contains(&cell.column()) && self.rows.contains(&cell.row());
        in_view.then(|| {
            let across = (cell.column() - self.columns.start) as u16;
            let down = (self.rows.end - 1 - cell.row()) as u16;
            let pitch = self.pitch();
            let corner =
                Position::new(self.area.x + across * pitch.0, self.area.y + down * pitch.1);
            Rect::from((corner, self.cell.into()))
        })
    }

    fn pitch(&self) -> (u16, u16) {
        let gap = u16::from(self.ruled);
        (self.cell.0 + gap, self.cell.1 + gap)
    }
}

fn scroll(start: usize, shown: u16, total: usize, focus: usize) -> Range<usize> {
    let shown = usize::from(shown);
    let start = start.min(focus).max((focus + 1).saturating_sub(shown));
    let start = start.min(total - shown);
    start..start + shown
}
