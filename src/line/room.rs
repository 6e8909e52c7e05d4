//! Line mode for an online room.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Result, bail};
use noughts_engine::{Budget, Engine, Review};
use noughts_play::{Name, room::clock_face, words};
use noughts_rules::{Mark, Tree, typed};

use super::console::{Console, Waiting, say};
use crate::{
    entry::Entry,
    online::{Command, Event, Link, Table},
    text,
    thinker::cores,
};

const HELP: &str = "\
To move, type a cell's number or coordinate.
Commands:
  takeback  ask to take your move back
  draw      offer a draw
  resign    give the game up
  rematch   ask for another game, with marks swapped
  yes, no   answer an offer
  review    find the moves that gave something away, once the game has ended
  share     show the link and its QR code
  quit      leave; join the link again to come back";

/// Plays or watches until the person leaves. Without a `name` it asks for one, after taking the
/// seat, so that a host's link can be sent at once and the friend can't get the host's mark.
pub(crate) fn play(link: Link, name: Option<Option<Name>>, invite: bool) -> Result<()> {
    let mut console = Console::new();
    let mut table = Table::join(link, name.clone().flatten())?;
    if invite {
        say(table.invitation())?;
    }
    if let (None, Some(default)) = (name, table.seat().and_then(|seat| table.state().name(seat))) {
        let name = console.ask_name("What are you called?", default.as_str())?;
        table.rename(name);
    }
    let role = table
        .seat()
        .map_or("watching".to_owned(), |mark| mark.to_string());
    say(format_args!(
        "{}. You are {role}. Type help for more.",
        table.state().game().rules()
    ))?;
    show(&table)?;
    loop {
        match table.poll(Duration::from_millis(20))? {
            Some(event) => tell(&table, event)?,
            None if table.is_waiting() => {}
            None if obey_input(&mut console, &mut table)? => {}
            None => return Ok(()),
        }
    }
}

/// Acts on the next line if there is one and its time has come. Returns whether to go on.
fn obey_input(console: &mut Console, table: &mut Table) -> Result<bool> {
    let (size, next) = (table.state().game().size(), table.state().next());
    let is_my_turn = next.is_some() && next == table.seat();
    let text = match console.peek()? {
        Waiting::Ended if is_my_turn => bail!("the input ended in the middle of a game"),
        Waiting::Ended => return Ok(next.is_some()),
        Waiting::Nothing => return Ok(true),
        Waiting::Line(text) => text,
    };
    match Entry::parse(text, size) {
        _ if typed::fold(text).is_empty() => {}
        // A script's move waits for its turn. A person is told that it isn't theirs.
        Ok(Entry::Cell(_))
            if !is_my_turn
                && (next.is_some() || table.has_offered())
                && !io::stdin().is_terminal() =>
        {
            return Ok(true);
        }
        Ok(Entry::Cell(cell)) => table.play(cell),
        Ok(Entry::Command(Command::Quit)) => return Ok(false),
        Ok(Entry::Command(Command::No))
            if next.is_none() && table.offer_to_answer().is_none() && !table.has_offered() =>
        {
            return Ok(false);
        }
        Ok(Entry::Command(Command::Help)) => say(HELP)?,
        Ok(Entry::Command(Command::Share)) => {
            say(format_args!("{}\n{}", table.invitation(), table.qr_code()))?
        }
        Ok(Entry::Command(Command::Review)) => {
            say(table.game_to_review().map_or_else(str::to_owned, review))?
        }
        // A script means what it says, and has no line for an answer.
        Ok(Entry::Command(Command::Resign)) if io::stdin().is_terminal() && next.is_some() => {
            console.skip();
            if console.confirm(words::RESIGN)? {
                table.obey(Command::Resign);
            }
        }
        Ok(Entry::Command(command)) => table.obey(command),
        Err(error) => say(error)?,
    }
    console.skip();
    Ok(true)
}

fn review(tree: Tree) -> String {
    let mut review = Review::of(&tree);
    Engine::new(0)
        .with_threads(cores())
        .review(&mut review, Budget::nodes(u64::MAX));
    text::Report::of(&review)
}

fn tell(table: &Table, event: Event) -> Result<()> {
    match event {
        Event::Refused(message) => say(message),
        Event::Changed { news, board, asks } => {
            news.iter().try_for_each(say)?;
            if board {
                show(table)?;
            } else if asks {
                say("Type yes or no.")?;
            }
            Ok(())
        }
    }
}

fn show(table: &Table) -> Result<()> {
    let state = table.state();
    say(format_args!("\n{}", text::board(state.game())))?;
    if let [Some(x), Some(o)] = Mark::BOTH.map(|mark| table.time_left(mark).map(clock_face)) {
        say(format_args!("Clock: X {x}, O {o}"))?;
    }
    say(table.status())?;
    if state.next().is_none() {
        let names = Mark::BOTH.map(|mark| state.name(mark).map_or("nobody", Name::as_str));
        say(words::score(names, state.score()))?;
        if table.seat().is_some() {
            say(words::PLAY_AGAIN)?;
        }
    }
    Ok(())
}
