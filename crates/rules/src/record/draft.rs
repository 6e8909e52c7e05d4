//! What a file states, before the rules have checked it.

use noughts_words::{Text, ToText, t};

use super::{Assumed, Ending, Record, RecordError, Rewrite, refuse};
use crate::{
    Cell, Game, Mark, Rules, Setup, Size,
    notation::{at_move, words},
    typed,
};

/// A rule that a file names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Free,
    Exact,
    Renju,
}

/// A column from the left and a row from the top, both from 0.
pub(super) type Point = (usize, usize);

pub(super) enum Step {
    /// A move, by this mark if the file says.
    Move(Option<Mark>, Point),
    /// Something that can't be played, and what it is.
    Stop(Text),
}

pub(super) struct Draft {
    pub(super) size: Size,
    pub(super) k: Option<usize>,
    pub(super) rule: Option<Rule>,
    setup: Option<Setup>,
    pub(super) steps: Vec<Step>,
    pub(super) warnings: Vec<Text>,
    pub(super) names: [String; 2],
    pub(super) date: String,
    pub(super) result: Option<Ending>,
    pub(super) opening: String,
    /// How many of the steps nobody chose.
    pub(super) given: usize,
}

impl Draft {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            k: None,
            rule: None,
            setup: None,
            steps: Vec::new(),
            warnings: Vec::new(),
            names: Default::default(),
            date: String::new(),
            result: None,
            opening: String::new(),
            given: 0,
        }
    }

    /// Starts from `game`, whose moves nobody chose. It comes before any step.
    pub(super) fn give(&mut self, game: &Game) {
        let step = |&cell: &Cell| Step::Move(None, point(self.size, cell));
        self.steps = game.moves().iter().map(step).collect();
        (self.setup, self.given) = (game.setup().cloned(), self.steps.len());
    }

    /// Adds the moves of a list of cells, as far as they could be on the board.
    pub(super) fn add_list(&mut self, list: &str) {
        let (size, folded) = (self.size, typed::fold(list));
        let step = |word| match size.parse_cell(word) {
            Ok(cell) => Step::Move(None, point(size, cell)),
            Err(_) if ["pass", "-", "--"].contains(&word) => Step::Stop(t!("sgf-pass")),
            Err(error) => Step::Stop(error.text()),
        };
        (self.steps).extend(words(&folded).map(step).take(size.area() + 1));
    }

    /// Says that the file names a `rule` that we don't know.
    pub(super) fn warn_of_rule(&mut self, rule: &str) {
        self.warnings
            .push(t!("file-unknown-rule", rule = typed::quote(rule)));
    }

    /// What the file states, and what is `assumed` for the rest. Renju holds only where K is 5.
    pub(super) fn rules(&self, assumed: Assumed) -> Result<Rules, RecordError> {
        let is_renju = self.rule.map_or(assumed.renju, |rule| rule == Rule::Renju);
        if is_renju && let Ok(rules) = Rules::asked(Some(self.size), self.k, false, true) {
            return Ok(rules);
        }
        let exact = self.rule.map_or(assumed.exact, |rule| rule == Rule::Exact);
        Rules::new(self.size, self.k.or(assumed.k), exact).or_else(refuse)
    }

    pub(super) fn replay(mut self, assumed: Assumed) -> Result<Record, RecordError> {
        let rules = self.rules(assumed)?;
        if self.rule == Some(Rule::Renju) && !rules.is_renju() {
            let warning = t!("file-renju-not-five");
            self.warnings.push(warning);
        }
        let is_overruled = assumed.size.is_some_and(|size| size != self.size)
            || assumed.k.is_some_and(|k| k != rules.k())
            || (assumed.exact && !rules.exact())
            || (assumed.renju && !rules.is_renju());
        if is_overruled {
            self.warnings.push(t!("file-own-rules", rules));
        }
        let mut game = match self.setup {
            Some(setup) => Game::starting(rules, setup).or_else(refuse)?,
            None => Game::new(rules),
        };
        let mut steps = self.steps.iter();
        let fault = steps.find_map(|step| play(&mut game, step).err());
        let played = game.moves().len();
        let mut record = Record {
            names: self.names,
            date: self.date,
            opening: self.opening,
            warnings: self.warnings,
            rewrite: Rewrite::Foreign,
            ..Record::new(game, ["", ""])
        };
        if let Some(cause) = fault {
            record.stop_at(at_move(played + 1, &cause));
        }
        record.state_result(self.result);
        record.tree.set_given(self.given);
        let surplus = self.steps[played..].iter();
        record.keep_surplus(surplus.map_while(|step| match step {
            Step::Move(_, point) => cell(self.size, *point),
            Step::Stop(_) => None,
        }));
        Ok(record)
    }
}

/// Plays `step` and gives its cell, or says why not.
pub(super) fn play(game: &mut Game, step: &Step) -> Result<Cell, Text> {
    let (mark, point) = match step {
        Step::Move(mark, point) => (*mark, *point),
        Step::Stop(cause) => return Err(cause.clone()),
    };
    if let (Some(mark), Some(next)) = (mark, game.status().next())
        && mark != next
    {
        return Err(t!("move-of-wrong-mark", mark, next));
    }
    let cell = cell(game.size(), point).ok_or_else(|| t!("move-off-board"))?;
    game.replay(cell).map_err(|error| error.cause())?;
    Ok(cell)
}

pub(super) fn cell(size: Size, (column, down): Point) -> Option<Cell> {
    size.cell(column, (size.height() - 1).checked_sub(down)?)
}

pub(super) fn point(size: Size, cell: Cell) -> Point {
    (cell.column(), size.height() - 1 - cell.row())
}
