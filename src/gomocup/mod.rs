//! The Gomocup (Piskvork) protocol with Yixin's additions, through which boards and match runners
//! use the engine.

mod input;
mod limits;
mod position;
mod swap2;
mod thinking;

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, Result};
use noughts_engine::{Engine, Level};
use noughts_rules::{Rules, typed};

use input::Input;
use limits::Limits;
pub(crate) use limits::usual_k;
use position::{Position, Side};

struct Brain {
    input: Input,
    level: Level,
    limits: Limits,
    position: Option<Position>,
    /// With the memory and the threads that it was made for.
    engine: Option<((usize, usize), Engine)>,
    verbose: bool,
}

/// Answers commands until END or the end of the input. With `verbose`, a MESSAGE about the search
/// comes before each move.
pub(crate) fn serve(level: Level, threads: usize, verbose: bool) -> Result<()> {
    let mut brain = Brain {
        input: Input::start(),
        level,
        limits: Limits::new(threads),
        position: None,
        engine: None,
        verbose,
    };
    while let Some(line) = brain.input.next()? {
        let (command, rest) = split_word(&line);
        let command = command.to_ascii_uppercase();
        // They are read whatever is wrong, so that no stone is taken for a command.
        let stones = match command.as_str() {
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => brain.input.until_done()?,
            _ => Some(Vec::new()),
        };
        let Some(stones) = stones.filter(|_| command != "END") else {
            break;
        };
        brain.limits.is_yixin |= command.starts_with("YX");
        if let Err(error) = brain.run_command(&command, rest, &stones) {
            send(format_args!("ERROR {error}"))?;
        }
    }
    Ok(())
}

fn send(reply: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{reply}")?)
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl Brain {
    fn position(&mut self) -> Result<&mut Position> {
        self.position.as_mut().context("send START first")
    }

    fn rules(&mut self) -> Result<Rules> {
        let size = self.position()?.size();
        self.limits.rules(size)
    }

    fn run_command(&mut self, command: &str, rest: &str, stones: &[String]) -> Result<()> {
        match command {
            // A stop has had its effect by now.
            "" | "YXSTOP" => {}
            "INFO" => {
                let (key, value) = split_word(rest);
                self.limits.note(key, value);
            }
            "START" | "RECTSTART" => {
                let position = Position::start(rest)?;
                self.limits.is_yixin |= position.is_row_first();
                self.position = Some(position);
                send("OK")?;
            }
            "RESTART" => {
                self.position()?.set_up(&[])?;
                send("OK")?;
            }
            "TAKEBACK" => {
                let position = self.position()?;
                position.remove(position.cell(rest)?)?;
                send("OK")?;
            }
            "TURN" => {
                let position = self.position()?;
                position.add(Side::Other, position.cell(rest)?)?;
                self.play()?;
            }
            "BEGIN" => self.play()?,
            "BOARD" => {
                self.position()?.set_up(stones)?;
                self.play()?;
            }
            "SWAP2BOARD" => self.swap2(stones)?,
            "ABOUT" => send(format_args!(
                r#"name="Noughts", version="{}", author="The Noughts contributors""#,
                env!("CARGO_PKG_VERSION")
            ))?,
            "YXBOARD" => self.position()?.set_up(stones)?,
            "YXNBEST" => {
                let top = typed::number(rest).context("YXNBEST needs a number of moves")?;
                self.position()?.take_the_move();
                self.play_aloud(top)?;
            }
            "YXSHOWFORBID" => self.show_forbidden()?,
            "YXSWAP2STEP1" => self.yixin_swap2(0)?,
            "YXSWAP2STEP2" => self.yixin_swap2(3)?,
            "YXSWAP2STEP3" => self.yixin_swap2(5)?,
            "YXHASHCLEAR" => self.engine = None,
            "YXSHOWINFO" => {
                send(format_args!(
                    "MESSAGE INFO MAX_THREAD_NUM {}",
                    limits::MOST_THREADS
                ))?;
                send(format_args!(
                    "MESSAGE INFO MAX_HASH_SIZE {}",
                    limits::MOST_HASH_KIB.ilog2()
                ))?;
            }
            _ => send(format_args!("UNKNOWN command {}", typed::quote(command)))?,
        }
        Ok(())
    }

    /// Two digits for each coordinate, run together, and a full stop.
    fn show_forbidden(&mut self) -> Result<()> {
        let (rules, position) = (self.rules()?, self.position()?);
        let cells = position
            .forbidden()?
            .into_iter()
            .filter(|_| rules.is_renju());
        let pairs = cells.map(|cell| position.pair(cell));
        let digits: String = pairs.map(|[a, b]| format!("{a:02}{b:02}")).collect();
        send(format_args!("FORBID {digits}."))
    }
}
