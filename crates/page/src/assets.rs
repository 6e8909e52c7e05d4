//! The files that a page loads.
//!
//! They live under `assets/VERSION/`, where the version is a hash of them all. So they can be cached
//! for good, and the scripts can import each other by their plain names with no build step.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use noughts_rules::Size;

use crate::view::art::CONFETTI;

/// One file.
#[derive(Debug, Hash)]
pub struct Asset {
    /// Its name within the assets folder.
    pub name: &'static str,
    /// What it holds.
    pub text: &'static str,
}

impl Asset {
    /// Its `Content-Type`.
    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        }
    }
}

macro_rules! asset {
    ($name:literal) => {
        Asset {
            name: $name,
            text: include_str!(concat!("../assets/", $name)),
        }
    };
}

/// The content security policy forbids style attributes, so a board's sides reach the stylesheet
/// through one rule for each length.
static STYLESHEET: LazyLock<String> = LazyLock::new(|| {
    let sheets = concat!(
        include_str!("../assets/theme.css"),
        include_str!("../assets/layout.css"),
        include_str!("../assets/controls.css"),
        include_str!("../assets/table.css"),
        include_str!("../assets/sheets.css"),
        include_str!("../assets/board.css"),
    );
    let sides = (Size::MIN_SIDE..=Size::MAX_SIDE)
        .map(|n| format!(".noughts [data-w='{n}']{{--w:{n}}}.noughts [data-h='{n}']{{--h:{n}}}\n"));
    let confetti = (1..=CONFETTI).map(|n| {
        let angle = n * 360 / CONFETTI;
        format!(".noughts .confetti :nth-child({n}){{rotate:{angle}deg}}\n")
    });
    sides
        .chain(confetti)
        .fold(sheets.to_owned(), |sheet, rule| sheet + &rule)
});

static ALL: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    vec![
        Asset {
            name: "style.css",
            text: &STYLESHEET,
        },
        asset!("icon.svg"),
        asset!("main.js"),
        asset!("page.js"),
        asset!("device.js"),
        asset!("words.js"),
        asset!("recent.js"),
        asset!("shelf.js"),
        asset!("sound.js"),
        asset!("game.js"),
        asset!("board.js"),
        asset!("patch.js"),
        asset!("queue.js"),
        asset!("http.js"),
        asset!("coach.css"),
        asset!("room.css"),
        asset!("room.js"),
        asset!("replay.js"),
        asset!("seat.js"),
        asset!("socket.js"),
        asset!("change.js"),
        asset!("clock.js"),
        asset!("outbox.js"),
        asset!("share.js"),
        asset!("home.js"),
        asset!("clipboard.js"),
    ]
});

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    all().hash(&mut hasher);
    format!("{:016x}", hasher.finish())
});

/// Every file.
pub fn all() -> &'static [Asset] {
    &ALL
}

/// A hash that changes whenever any file does.
pub fn version() -> &'static str {
    &VERSION
}
