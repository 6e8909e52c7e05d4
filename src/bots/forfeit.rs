//! Why a program lost a game without being beaten.

use std::time::Duration;

use noughts_rules::{Ending, Game, Mark, PlayError, typed};
use noughts_words::{Text, ToText, t};

use crate::text;

/// How many of the last lines of its stderr are shown, and how much of each.
const STDERR_LINES: usize = 8;
const STDERR_WIDTH: usize = 200;

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    NoStart(String),
    Left,
    /// It gave no answer in this time.
    Late(Duration),
    /// It gave this one, but only after that time, when its input was closed.
    Unflushed(String, Duration),
    /// It doesn't read what it is sent.
    Deaf,
    Flood,
    /// It printed this when it wasn't its turn.
    Unasked(String),
    NoCell(String),
    Illegal(String, PlayError),
    /// A Gomocup engine's ERROR, or any other line that is no move.
    Refused(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Forfeit {
    pub(crate) fault: Fault,
    pub(crate) stderr: String,
}

impl ToText for Fault {
    fn text(&self) -> Text {
        let ms = |time: &Duration| time.as_millis() as u64;
        match self {
            Self::NoStart(error) => t!("forfeit-no-start", error),
            Self::Left => t!("forfeit-left"),
            Self::Late(time) => t!("forfeit-late", ms = ms(time)),
            Self::Unflushed(answer, time) => t!(
                "forfeit-unflushed",
                ms = ms(time),
                answer = typed::quote(answer)
            ),
            Self::Deaf => t!("forfeit-deaf"),
            Self::Flood => t!("forfeit-flood"),
            Self::Unasked(line) => t!("forfeit-unasked", line = typed::quote(line)),
            Self::NoCell(answer) => t!("forfeit-no-cell", answer = typed::quote(answer)),
            Self::Illegal(answer, cause) => {
                t!("forfeit-illegal", answer = typed::quote(answer), cause)
            }
            Self::Refused(line) => t!("forfeit-refused", line = typed::quote(line)),
        }
    }
}

impl Forfeit {
    /// How a game ends that is forfeited to `winner`.
    pub(crate) fn ending(&self, winner: Mark) -> Ending {
        match self.fault {
            Fault::Late(_) | Fault::Unflushed(..) => Ending::Time(winner),
            _ => Ending::Awarded(winner),
        }
    }

    /// The cause, and the end of its stderr.
    pub(crate) fn told(&self, name: &str, mark: Mark) -> Text {
        let lines = Vec::from_iter(self.stderr.lines().filter(|line| !line.trim().is_empty()));
        let safe = |line: &&str| {
            let signs = line
                .chars()
                .map(|sign| if typed::is_unsafe(sign) { ' ' } else { sign });
            format!("  {}", String::from_iter(signs.take(STDERR_WIDTH))).text()
        };
        let end = lines[lines.len().saturating_sub(STDERR_LINES)..]
            .iter()
            .map(safe);
        let heading = (!lines.is_empty()).then(|| t!("forfeit-stderr"));
        let cause = t!("forfeits", name, mark, cause = self.fault);
        Text::lines([cause].into_iter().chain(heading).chain(end))
    }

    /// The same with the position, for a reader who hasn't seen the `game`.
    pub(crate) fn report(&self, name: &str, game: &Game) -> Text {
        Text::lines([self.told(name, game.mover()), position(game)])
    }
}

pub(super) fn position(game: &Game) -> Text {
    let moves = match game.moves() {
        [] => t!("position-before-moves"),
        _ => t!("position-after", moves = game.move_list()),
    };
    Text::lines([moves, text::board(game).trim_end().text()])
}
