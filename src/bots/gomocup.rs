//! The manager's side of the Gomocup protocol.

use std::time::{Duration, Instant};

use noughts_rules::{Cell, Game, Rules, Size, typed};

use super::{forfeit::Fault, lines::LEEWAY, process::Process};
use crate::gomocup::usual_k;

/// The protocol can't say how many in a row win.
pub(super) fn can_play(rules: Rules) -> bool {
    Rules::new(rules.size(), usual_k(rules.size()), false).is_ok_and(|usual| usual.k() == rules.k())
}

/// Starts a game. An engine has `start_up` to agree to that.
pub(super) fn start(process: &mut Process, rules: Rules, start_up: Duration) -> Result<(), Fault> {
    let size = rules.size();
    process.send(&match size.width() {
        side if side == size.height() => format!("START {side}\n"),
        width => format!("RECTSTART {width},{}\n", size.height()),
    })?;
    let reply = reply(process, start_up)?;
    if !reply.eq_ignore_ascii_case("OK") {
        return Err(Fault::Refused(reply));
    }
    let rule = if rules.is_renju() {
        4
    } else {
        u8::from(rules.exact())
    };
    process.send(&format!(
        "INFO rule {rule}\nINFO timeout_match 0\nINFO time_left {}\n",
        i32::MAX
    ))
}

/// `known` is the game as the engine has it, once it has moved.
pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    known: Option<&Game>,
    time: Duration,
) -> Result<(Cell, String), Fault> {
    let (size, mut text) = (
        game.size(),
        format!("INFO timeout_turn {}\n", time.as_millis()),
    );
    match game.moves().split_last() {
        Some((&last, before)) if known.is_some_and(|known| known.moves() == before) => {
            text += &format!("TURN {}\n", pair(size, last));
        }
        None if game.is_empty() && known.is_none() => text += "BEGIN\n",
        _ => text += &board(game),
    }
    process.send(&text)?;
    // Some engines load their weights only when they are first asked to move.
    let leeway = if known.is_none() { 8 * LEEWAY } else { LEEWAY };
    let answer = reply(process, time + leeway).map_err(|fault| match fault {
        Fault::Late(_) => Fault::Late(time),
        fault => fault,
    })?;
    let cell = answer.split_once(',').and_then(|(x, y)| {
        let [x, y] = [x, y].map(|number| typed::number(number.trim()));
        size.cell(x?, (size.height() - 1).checked_sub(y?)?)
    });
    match cell {
        Some(cell) => Ok((cell, answer)),
        None => Err(Fault::Refused(answer)),
    }
}

/// Its next line that is no remark.
fn reply(process: &mut Process, time: Duration) -> Result<String, Fault> {
    let deadline = Instant::now() + time;
    while Instant::now() < deadline {
        let Some(line) = process.line(deadline)? else {
            return Err(process.explain_silence(time));
        };
        let word = line.split_whitespace().next().unwrap_or_default();
        match word.to_ascii_uppercase().as_str() {
            "MESSAGE" | "DEBUG" => {}
            "ERROR" | "UNKNOWN" => return Err(Fault::Refused(line)),
            "SUGGEST" => return suggestion(process, line),
            _ => return Ok(line),
        }
    }
    Err(Fault::Late(time))
}

/// An engine that only suggests its move is to be told that it has been played.
fn suggestion(process: &mut Process, line: String) -> Result<String, Fault> {
    let (_, cell) = line.split_once(char::is_whitespace).unwrap_or_default();
    process.send(&format!("PLAY {}\n", cell.trim()))?;
    process
        .line(Instant::now() + LEEWAY)?
        .ok_or(Fault::Refused(line))
}

/// From 0 at the top left.
fn pair(size: Size, cell: Cell) -> String {
    format!("{},{}", cell.column(), size.height() - 1 - cell.row())
}

/// The stones in the order that they came, which engines need for renju.
fn board(game: &Game) -> String {
    let given = game.setup().into_iter().flat_map(|setup| setup.marks());
    let played = game.moves().iter().enumerate();
    let stones = given.chain(played.map(|(played, &cell)| (game.mover_after(played), cell)));
    let line = |(mark, cell)| {
        let side = if mark == game.mover() { 1 } else { 2 };
        format!("{},{side}\n", pair(game.size(), cell))
    };
    format!("BOARD\n{}DONE\n", String::from_iter(stones.map(line)))
}
