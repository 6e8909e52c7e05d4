//! Line mode for an online room.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Result, bail};
use noughts_engine::{Budget, Engine, Review};
use noughts_play::{
    Name,
    actions::{Section, room::Effect},
    local,
    room::{Act, clock_face},
    words,
};
use noughts_rules::{CellError, Mark, Tree, typed};

use super::{
    console::{Console, Waiting, say, warn_if_moves},
    entry::Entry,
    help, swap2,
};
use crate::{
    online::{Event, Share, Table, save_games},
    text,
    thinker::cores,
};

pub(crate) const WHO: &str = "What are you called?";

/// Plays or watches until the person leaves. A name is asked for after taking the seat, so that a
/// host's link can be sent at once and the friend can't get the host's mark.
pub(crate) fn play(mut console: Console, mut table: Table, asks_name: bool) -> Result<()> {
    if asks_name {
        ask_name(&mut console, &mut table)?;
    }
    let role = table
        .seat()
        .map_or("watching".to_owned(), |mark| mark.to_string());
    say(format_args!(
        "{}. You are {role}. Type help for more.",
        table.state().game().rules()
    ))?;
    let remark = words::room_remark(table.state(), None, table.seat());
    say_any(Some(remark).filter(|remark| !remark.is_empty()))?;
    show(&table)?;
    loop {
        match table.poll(Duration::from_millis(20))? {
            Some(event) => tell(&table, event)?,
            None if table.is_waiting() => {}
            None if handle_input(&mut console, &mut table)? => {}
            None => return say_any(table.unsent()),
        }
    }
}

fn say_any(text: Option<String>) -> Result<()> {
    text.into_iter().try_for_each(say)
}

fn ask_name(console: &mut Console, table: &mut Table) -> Result<()> {
    let Some(current) = table.own_name() else {
        return Ok(());
    };
    let name = console.ask_name(WHO, current.as_str())?;
    if let Some(name) = &name {
        warn_if_moves(name, table.state().game().size(), "--name \"\"");
    }
    say_any(name.and_then(|name| table.rename(name)))
}

/// Acts on the next line if there is one and its time has come. Returns whether to go on.
fn handle_input(console: &mut Console, table: &mut Table) -> Result<bool> {
    let is_running = table.state().next().is_some();
    let text = match console.peek()? {
        Waiting::Ended if table.is_my_turn() => bail!("the input ended in the middle of a game"),
        Waiting::Ended => return Ok(is_running),
        Waiting::Nothing => return Ok(true),
        Waiting::Line(text) => text.to_owned(),
    };
    let entry = read(&text, table);
    // A script's move waits for its turn. A person is told that it isn't theirs.
    let needs_turn = matches!(
        entry,
        Ok(Entry::Cell(_) | Entry::Action(Effect::Send(Act::Take { .. } | Act::AddTwo { .. })))
    );
    let is_early = !table.is_my_turn() && (is_running || table.has_offered());
    if needs_turn && (is_early || table.trouble().is_some()) && !io::stdin().is_terminal() {
        return Ok(true);
    }
    console.skip();
    match entry {
        _ if typed::fold(&text).is_empty() => {}
        _ if let Some(name) = new_name(&text, table) => match name.parse::<Name>() {
            Ok(name) => say_any(table.rename(name))?,
            Err(error) => say(error)?,
        },
        Ok(Entry::Cell(cell)) => say_any(table.play(cell))?,
        Ok(Entry::Action(effect)) => return run(effect, console, table),
        Err(error) => say(error)?,
    }
    Ok(true)
}

fn read(text: &str, table: &Table) -> Result<Entry<Effect>, CellError> {
    let (state, turn) = (table.state(), table.state().turn());
    let own = table.seat().filter(|_| state.is_in_swap2());
    let act = match own.and_then(|own| swap2::choice(&typed::fold(text), own)) {
        Some(local::Command::Take(mark)) => Act::Take { mark, turn },
        Some(_) => Act::AddTwo { turn },
        None => return Entry::parse(text, state.game().size(), &table.actions()),
    };
    Ok(Entry::Action(act.into()))
}

/// The rest of a line like `name Ann`.
fn new_name<'a>(text: &'a str, table: &Table) -> Option<&'a str> {
    let (word, name) = text.trim().split_once(char::is_whitespace)?;
    let effect = table.actions().by_word(&typed::fold(word))?.effect;
    (effect == Effect::Rename).then_some(name)
}

/// Returns whether to go on.
fn run(effect: Effect, console: &mut Console, table: &mut Table) -> Result<bool> {
    let is_running = table.state().next().is_some();
    let has_offer = table.offer_to_answer().is_some() || table.has_offered();
    let with_picture = |share: Share| format!("{}\n{share}", share.qr_code().join("\n"));
    match effect {
        Effect::Quit => return Ok(false),
        Effect::Send(Act::Decline { .. }) if !is_running && !has_offer => return Ok(false),
        Effect::Help => {
            say("To move, type a cell's number or coordinate.")?;
            say(help::section(&table.actions(), Section::Game))?;
        }
        Effect::Share => say(with_picture(table.invitation()))?,
        Effect::MoveSeat => say(table
            .handover()
            .map_or_else(|refusal| refusal.to_string(), with_picture))?,
        Effect::Rename => ask_name(console, table)?,
        Effect::Review => say(table.game_to_review().map_or_else(str::to_owned, review))?,
        Effect::SaveGames => say(save_games(table))?,
        // A script means what it says, and has no line for an answer.
        Effect::Send(Act::Resign) if io::stdin().is_terminal() && is_running => {
            if console.confirm(words::RESIGN)? {
                say_any(table.act(Act::Resign))?;
            }
        }
        Effect::Send(act) => say_any(table.act(act))?,
    }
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
    say_any(table.choice().and_then(swap2::answers).map(str::to_owned))?;
    if state.next().is_none() {
        let names = Mark::BOTH.map(|mark| state.name(mark).map_or("nobody", Name::as_str));
        say(words::score(names, state.score()))?;
        if table.seat().is_some() {
            say(words::PLAY_AGAIN)?;
        }
    }
    Ok(())
}
