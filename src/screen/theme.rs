//! Styles. They use the terminal's own palette and background, so they suit light and dark alike,
//! and colour never carries a meaning alone.

use std::{env, sync::LazyLock};

use noughts_rules::Mark;
use ratatui::style::{Color, Style};

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const CHOSEN: Style = Style::new().reversed();

static NO_COLOR: LazyLock<bool> =
    LazyLock::new(|| env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()));

pub(super) fn mark(mark: Mark) -> Style {
    match mark {
        _ if *NO_COLOR => STRONG,
        Mark::X => STRONG.fg(Color::Red),
        Mark::O => STRONG.fg(Color::Cyan),
    }
}
