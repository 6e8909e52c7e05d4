//! Whose turn it is, as short as a browser's tab needs it.

use noughts_rules::{Ending, Mark, typed};

use crate::{Computer, Name, local::Local, room::State};

pub fn local_tab(local: &Local) -> String {
    if let Some(heading) = super::heading(local) {
        return heading;
    }
    let own = match local.computer() {
        Computer::Plays(mark) => Some(mark.other()),
        _ => None,
    };
    let name = local.actor().map(|mark| local.name(mark));
    if let Some(name) = name.filter(|_| local.swap2_step().is_some()) {
        return format!("Swap2: over to {}", typed::isolated(name));
    }

    tab(local.ending(), local.active(), name, own)
}

pub fn room_tab(state: &State, seat: Option<Mark>) -> String {
    let name = state.active().and_then(|mark| state.name(mark));
    tab(state.ended(), state.active(), name.map(Name::as_str), seat)
}

fn tab(
    ending: Option<Ending>,
    active: Option<Mark>,
    name: Option<&str>,
    own: Option<Mark>,
) -> String {
    let Some(mark) = active else {
        return "Draw".to_owned();
    };
    let who = name.map_or(mark.to_string(), |name| super::who(mark, name));
    match ending {
        Some(_) if own == active => format!("You win as {mark}"),
        Some(_) => format!("{who} wins"),
        None if own == active => format!("Your turn as {mark}"),
        None => format!("{who} to move"),
    }
}
