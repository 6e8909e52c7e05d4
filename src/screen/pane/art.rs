//! The marks, drawn large.

use noughts_rules::Mark;

/// The heights that there are pictures for, largest first. Such a cell is `2 * height + 3` wide.
pub(super) const HEIGHTS: [u16; 4] = [7, 5, 3, 1];

pub(super) fn picture(mark: Mark, height: u16) -> &'static [&'static str] {
    match (mark, height) {
        (Mark::X, 7) => &[
            "██▄     ▄██",
            " ▀██▄ ▄██▀ ",
            "   █████   ",
            " ▄██▀ ▀██▄ ",
            "██▀     ▀██",
        ],
        (Mark::O, 7) => &[
            " ▄▄█████▄▄ ",
            "▄█▀     ▀█▄",
            "██       ██",
            "▀█▄     ▄█▀",
            " ▀▀█████▀▀ ",
        ],
        (Mark::X, 5) => &["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"],
        (Mark::O, 5) => &["▄█▀▀▀█▄", "█     █", "▀█▄▄▄█▀"],
        (Mark::X, 3) => &["▄   ▄", " ▀▄▀ ", "▄▀ ▀▄"],
        (Mark::O, 3) => &[" ▄▄▄ ", "█   █", "▀▄▄▄▀"],
        (Mark::X, _) => &["X"],
        (Mark::O, _) => &["O"],
    }
}
