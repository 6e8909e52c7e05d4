//! `noughts join`, where the link or the code is an event's.

use std::io::{self, IsTerminal};

use anyhow::Result;
use noughts_play::Name;
use noughts_words::{sentences, t};

use crate::{
    args::GivenName,
    line::{
        self, Console,
        input::{Line, read_line},
    },
    online::{Entry, LastRoom, Link},
    screen,
    session::{EventSession, Mode, Outcome},
    text::print_line,
};

/// Takes a place. A new player who hasn't given a `name` is asked for one.
pub(super) fn enter(link: Link, name: Option<GivenName>) -> Result<Entry> {
    let name = match name {
        Some(GivenName(name)) => name,
        None if link.is_first_visit() => ask_name()?,
        None => None,
    };
    Entry::join(link, name)
}

/// It reads one line and no more, since full screen may want the keys that follow.
fn ask_name() -> Result<Option<Name>> {
    let usual = LastRoom::read().ok().and_then(|last| last.name);
    let offer = usual.as_ref().map(|default| t!("ask-name", default));
    print_line(io::stdout(), &sentences![t!("event-name-question"), offer])?;
    let typed = match read_line(&mut io::stdin().lock())? {
        Some(Line::Text(text)) => Name::shortened(&text),
        Some(Line::TooLong) | None => None,
    };
    Ok(typed.or(usual))
}

pub(super) fn play(entry: Entry, mode: Mode) -> Result<()> {
    let mut session = EventSession::new(entry, mode);
    match mode {
        Mode::Line => line::play(Console::new(), &mut session, None)?,
        Mode::Screen => screen::play(&mut session, Outcome::Nothing)?,
    }
    if !session.is_over() && io::stdout().is_terminal() {
        print_line(io::stdout(), &t!("event-place-waits"))?;
    }
    Ok(())
}
