//! The Gomocup (Piskvork) protocol, through which boards and match runners use the engine.

mod limits;
mod position;

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use noughts_engine::{Budget, Engine, Level};
use noughts_rules::{Mark, Size, typed};

use crate::line::input::{Line, read_line};
use limits::Limits;
use position::{OTHER, OWN, Position};

struct Brain {
    limits: Limits,
    position: Option<Position>,
    /// With the memory and the threads that it was made for.
    engine: Option<((usize, usize), Engine)>,
    verbose: bool,
}

/// Answers commands until END or the end of the input. With `verbose`, a MESSAGE about the search
/// comes before each move.
pub(crate) fn serve(threads: usize, verbose: bool) -> Result<()> {
    let mut brain = Brain {
        limits: Limits::new(threads),
        position: None,
        engine: None,
        verbose,
    };
    let mut input = io::stdin().lock();
    while let Some(line) = next_line(&mut input)? {
        let (command, rest) = split_word(&line);
        let reply = match command.to_ascii_uppercase().as_str() {
            "" => continue,
            "END" => break,
            "INFO" => {
                let (key, value) = split_word(rest);
                brain.limits.note(key, value);
                continue;
            }
            "BOARD" => match brain.read_board(&mut input)? {
                Some(board) => board.and_then(|()| brain.think()),
                None => break,
            },
            command => brain.obey(command, rest),
        };
        writeln!(
            io::stdout(),
            "{}",
            reply.unwrap_or_else(|error| format!("ERROR {error}"))
        )?;
    }
    Ok(())
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    Ok(read_line(input)?.map(|line| match line {
        Line::Text(text) => text.trim_start_matches('\u{feff}').trim().to_owned(),
        Line::TooLong => "(too long)".to_owned(),
    }))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl Brain {
    fn position(&mut self) -> Result<&mut Position> {
        self.position.as_mut().context("send START first")
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<String> {
        match command {
            "START" | "RECTSTART" => self.start(rest.replace(',', "x").parse()?)?,
            "RESTART" => {
                let size = self.position()?.size;
                self.start(size)?;
            }
            "TAKEBACK" => {
                let position = self.position()?;
                position.remove(position.cell(rest)?)?;
            }
            "TURN" => {
                let position = self.position()?;
                position.add(OTHER, position.cell(rest)?)?;
                return self.think();
            }
            "BEGIN" => return self.think(),
            "ABOUT" => {
                return Ok(format!(
                    r#"name="Noughts", version="{}", author="The Noughts contributors""#,
                    env!("CARGO_PKG_VERSION")
                ));
            }
            _ => return Ok(format!("UNKNOWN command {}", typed::quote(command))),
        }
        Ok("OK".to_owned())
    }

    fn start(&mut self, size: Size) -> Result<()> {
        ensure!(
            size.width().max(size.height()) >= 5,
            "the board is too small for five in a row"
        );
        self.position = Some(Position::new(size));
        Ok(())
    }

    /// Reads up to DONE whatever is wrong, so that no stone is taken for a command. `None` is the
    /// end of the input.
    fn read_board(&mut self, input: &mut impl BufRead) -> io::Result<Option<Result<()>>> {
        let mut board = self.position().map(|position| Position::new(position.size));
        while let Some(line) = next_line(input)?.filter(|line| !line.eq_ignore_ascii_case("END")) {
            if line.eq_ignore_ascii_case("DONE") {
                return Ok(Some(board.map(|board| self.position = Some(board))));
            }
            if !line.is_empty() {
                board = board.and_then(|mut board| add_stone(&mut board, &line).map(|()| board));
            }
        }
        Ok(None)
    }

    fn think(&mut self) -> Result<String> {
        let (start, time, exact) = (Instant::now(), self.limits.time(), self.limits.exact()?);
        let game = self.position()?.game(exact)?;
        let wanted = (self.limits.table_bytes(), self.limits.threads);
        self.engine.take_if(|(made_for, _)| *made_for != wanted);
        let new = || {
            (
                wanted,
                Engine::new(fastrand::u64(..))
                    .with_memory(wanted.0)
                    .with_threads(wanted.1),
            )
        };
        let (_, engine) = self.engine.get_or_insert_with(new);
        let spent = |_| {
            if time.is_zero() {
                1.0
            } else {
                start.elapsed().div_duration_f64(time)
            }
        };
        let choice = engine
            .choose(&game, Level::Best, Budget::gauge(&spent))
            .context("the game is over")?;
        self.limits.spend(start.elapsed());
        if self.verbose {
            let (chances, ms) = (
                choice.verdict.chances(Mark::after(game.moves().len())),
                start.elapsed().as_millis(),
            );
            writeln!(
                io::stdout(),
                "MESSAGE depth {} nodes {} time {ms} chances {chances}%",
                choice.depth,
                choice.nodes
            )?;
        }
        let position = self.position()?;
        position.add(OWN, choice.cell)?;
        Ok(position.name(choice.cell))
    }
}

/// Reads `x,y,1` for our stone or `x,y,2` for the opponent's.
fn add_stone(board: &mut Position, line: &str) -> Result<()> {
    match line
        .rsplit_once(',')
        .map(|(cell, side)| (cell, side.trim()))
    {
        Some((cell, "1")) => board.add(OWN, board.cell(cell)?),
        Some((cell, "2")) => board.add(OTHER, board.cell(cell)?),
        _ => bail!("{} is not x,y,1 or x,y,2", typed::quote(line)),
    }
}
