//! What a file states, before the rules have checked it.

use super::{Assumed, Ending, Record, RecordError, refuse};
use crate::{Game, Mark, Rules, Size};

pub(super) const RENJU: &str = "The game was played under renju rules. Noughts has no forbidden moves, so its result and advice may differ.";

/// A column from the left and a row from the top, both from 0.
pub(super) type Point = (usize, usize);

pub(super) enum Step {
    /// A move, by this mark if the file says.
    Move(Option<Mark>, Point),
    /// Something that can't be played, and what it is.
    Stop(String),
}

pub(super) struct Draft {
    pub(super) size: Size,
    pub(super) k: Option<usize>,
    pub(super) exact: Option<bool>,
    pub(super) steps: Vec<Step>,
    pub(super) names: [String; 2],
    pub(super) ending: Option<Ending>,
    pub(super) warnings: Vec<String>,
    pub(super) games: usize,
}

impl Draft {
    pub(super) fn new(size: Size, games: usize) -> Self {
        Self {
            size,
            k: None,
            exact: None,
            steps: Vec::new(),
            names: Default::default(),
            ending: None,
            warnings: Vec::new(),
            games,
        }
    }

    pub(super) fn replay(mut self, assumed: Assumed) -> Result<Record, RecordError> {
        let rules = Rules::new(
            self.size,
            self.k.or(assumed.k),
            self.exact.unwrap_or(assumed.exact),
        )
        .or_else(refuse)?;
        let is_overruled = assumed.size.is_some_and(|size| size != self.size)
            || assumed.k.is_some_and(|k| k != rules.k())
            || (assumed.exact && !rules.exact());
        if is_overruled {
            self.warnings
                .push(format!("The file states its own rules. {rules}."));
        }
        let mut game = Game::new(rules);
        if let Err(cause) = self.steps.iter().try_for_each(|step| play(&mut game, step)) {
            self.warnings
                .push(stopped(format!("Move {}: {cause}", game.moves().len() + 1)));
        }
        let ending = self.ending.filter(|_| !game.status().is_over());
        self.warnings.extend(ending.map(|ending| match ending {
            Ending::Agreement => {
                "The file gives the result as a draw, though the board is unfinished.".to_owned()
            }
            Ending::Resignation(mark) | Ending::Time(mark) | Ending::Awarded(mark) => format!(
                "The file gives the result as a win for {mark}, though the board is unfinished."
            ),
        }));
        Ok(Record {
            game,
            names: self.names,
            ending,
            warnings: self.warnings,
            games: self.games,
        })
    }
}

pub(super) fn stopped(cause: impl std::fmt::Display) -> String {
    format!("{cause} The game is opened up to that move.")
}

fn play(game: &mut Game, step: &Step) -> Result<(), String> {
    let (mark, (column, down)) = match step {
        Step::Move(mark, point) => (*mark, *point),
        Step::Stop(cause) => return Err(cause.clone()),
    };
    if let (Some(mark), Some(next)) = (mark, game.status().next())
        && mark != next
    {
        return Err(format!("It is {mark}'s, but {next} is to move."));
    }
    let size = game.size();
    let cell = (size.height() - 1)
        .checked_sub(down)
        .and_then(|row| size.cell(column, row));
    game.play(cell.ok_or("It is off the board.")?)
        .map_err(|error| error.cause())
}
