//! A bot: it gets one line of JSON for each move, and answers with a line that holds a cell.

use std::time::{Duration, Instant};

use noughts_rules::{Cell, Game, Mark, PlainSetup};
use serde::Serialize;

use super::{forfeit::Fault, process::Process};

/// What a busy machine may add to a move's time.
pub(super) const LEEWAY: Duration = Duration::from_millis(250);
/// How often to look whether a bot that is starting up has read its first line.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(Serialize)]
struct Request {
    width: usize,
    height: usize,
    k: usize,
    exact: bool,
    renju: bool,
    moves: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<PlainSetup>,
    board: Vec<String>,
    mark: Mark,
    legal: Vec<usize>,
    time_ms: u64,
}

fn request(game: &Game, time: Duration) -> String {
    let (rules, size) = (game.rules(), game.size());
    let sign = |cell| match game.mark_at(cell) {
        Some(Mark::X) => 'X',
        Some(Mark::O) => 'O',
        None => '.',
    };
    let request = Request {
        width: size.width(),
        height: size.height(),
        k: rules.k(),
        exact: rules.exact(),
        renju: rules.is_renju(),
        moves: size.numbers(game.moves()),
        setup: PlainSetup::of(game),
        board: size.rows().map(|row| row.map(sign).collect()).collect(),
        mark: game.mover(),
        legal: game
            .legal_moves()
            .filter_map(|cell| size.number(cell))
            .collect(),
        time_ms: time.as_millis() as u64,
    };
    // It has only text for keys, so writing it can't fail.
    serde_json::to_string(&request).unwrap_or_default() + "\n"
}

/// For its first move it has a `start_up` time too. That ends once it has read the line, if that can be seen.
pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    time: Duration,
    start_up: Option<Duration>,
) -> Result<(Cell, String), Fault> {
    if start_up.is_none()
        && let Some(line) = process.line(Instant::now())?
    {
        return Err(Fault::Unasked(line));
    }
    process.send(&request(game, time))?;
    let (ready_by, mut answer) = (Instant::now() + start_up.unwrap_or_default(), None);
    while answer.is_none() && Instant::now() < ready_by && process.has_unread_input() != Some(false)
    {
        answer = process.line(Instant::now() + GLANCE)?;
    }
    if answer.is_none() {
        // A runtime may read ahead, and a first move may have code to compile.
        let leeway = if start_up.is_some() {
            3 * LEEWAY
        } else {
            LEEWAY
        };
        answer = process.line(Instant::now() + time + leeway)?;
    }
    let Some(answer) = answer else {
        let is_deaf = process.has_unread_input() == Some(true);
        return Err(if is_deaf {
            Fault::Deaf
        } else {
            process.explain_silence(time)
        });
    };
    match game.size().parse_cell(answer.trim_matches('"')) {
        Ok(cell) => Ok((cell, answer)),
        Err(_) => Err(Fault::NoCell(answer)),
    }
}
