//! One game of a series: its moves, its players, and its part in their score.

use noughts_rules::{Cell, Ending, Mark, Rules, Tree, record::Record};

use super::{clock::Clock, moves::Moves, players::Players};
use crate::{Computer, Name, Refusal, Score, local::Turn, start::Start};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) moves: Moves,
    pub(crate) players: Players,
    pub(crate) start: Start,
    pub(crate) clock: Option<Clock>,
    /// Tells this game from the others.
    pub(crate) number: u32,
    /// Games that share this share their players and their score.
    pub(crate) series: u32,
    /// The score has been cleared since this game ended.
    pub(crate) is_cleared: bool,
    /// The [`Round::streak`] that the person had on this board when the game began.
    pub(crate) earlier_streak: i32,
}

impl Round {
    pub(crate) fn new(tree: Tree) -> Self {
        Self {
            moves: Moves::new(tree),
            players: Players::default(),
            start: Start::Free,
            clock: None,
            number: 0,
            series: 0,
            is_cleared: false,
            earlier_streak: 0,
        }
    }

    /// A level that this release doesn't know is taken as the default one.
    pub(crate) fn from_record(record: &Record) -> Self {
        let mut round = Self::new(record.tree.clone());
        let (players, start) = (&mut round.players, Start::from_file(&record.opening));
        players.swapped = record.first_player.unwrap_or(start.opener()) == Mark::O;
        for mark in Mark::BOTH {
            players.set_name(mark, Name::shortened(&record.names[mark.index()]));
        }
        let levels = &record.levels;
        players.set_computer(Computer::playing(|mark| !levels[mark.index()].is_empty()));
        let level = levels.iter().find_map(|level| level.parse().ok());
        players.level = level.unwrap_or_default();
        round.set_start(start);
        round
    }

    pub(crate) fn record(&self) -> Record {
        let players = &self.players;
        let mut record = Record::from(self.moves.tree().clone());
        record.opening = self.start.for_file();
        let first_player = Mark::after(players.swapped.into());
        record.first_player = Some(first_player).filter(|&mark| mark != self.start.opener());
        for mark in Mark::BOTH {
            if let Some(name) = players.given_name(mark) {
                record.names[mark.index()] = name.to_string();
            }
            if players.computer().plays(mark) {
                record.levels[mark.index()] = players.level.to_string();
            }
        }
        record
    }

    /// Takes `start` as far as it fits the rules and the moves.
    pub(crate) fn set_start(&mut self, start: Start) {
        let suits = start.opening().suits(self.rules()) && self.moves.shown().setup().is_none();
        self.start = if suits { start } else { Start::Free };
        self.fit_swap2();
    }

    /// The next game between the same players, with this one in their score. Whoever began this one
    /// begins it.
    pub(crate) fn next(&self, rules: Rules) -> Self {
        let mut players = self.players.clone();
        players.set_earlier(self.score());
        if self.start.opener() == Mark::O {
            players.swap();
        }
        let mut next = Self {
            players,
            clock: self.clock.map(Clock::wound_up),
            number: self.number,
            series: self.series,
            earlier_streak: if rules == self.rules() {
                self.streak()
            } else {
                0
            },
            ..Self::new(Tree::new(rules))
        };
        next.set_start(Start::new(self.start.opening()));
        next
    }

    pub(crate) fn rules(&self) -> Rules {
        self.moves.shown().rules()
    }

    /// The result that is in the score. It is derived, so a game counts once however often it is
    /// undone and finished again.
    pub(super) fn counted(&self) -> Option<Ending> {
        self.moves.tree().ending().filter(|_| !self.is_cleared)
    }

    pub(crate) fn score(&self) -> Score {
        self.players.earlier().counting(self.counted())
    }

    /// Takes the score from a later game of the same series, and the names of players who had none.
    pub(crate) fn catch_up(&mut self, later: &Self) {
        let mut latest = later.players.clone();
        latest.set_earlier(later.score());
        latest.swapped = self.players.swapped;
        let others = latest.earlier().without(self.counted());
        self.players.set_earlier(others);
        for mark in Mark::BOTH {
            let name = self.players.given_name(mark).or(latest.given_name(mark));
            self.players.set_name(mark, name.cloned());
        }
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        let is_computer = |mark| self.players.computer().plays(mark);
        self.wants_deal() || self.actor().is_some_and(is_computer)
    }

    pub(crate) fn turn(&self) -> Turn {
        match self.moves.ending() {
            Some(_) if self.moves.is_live() => Turn::GameOver,
            Some(_) => Turn::VariationOver,
            None if !self.is_computers_turn() => Turn::Person,
            None if self.moves.has_later_moves() && self.swap2_step().is_none() => Turn::Paused,
            None => Turn::Computer,
        }
    }

    /// Plays for whoever's turn it is. The computer answers even a move that has a known reply.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.moves.play(cell)?;
        if self.is_computers_turn() {
            self.moves.stop_list();
        }
        Ok(())
    }

    /// Whether undo and redo stop after this many moves: against the computer, only where it is
    /// the person's turn.
    fn is_stop(&self, cursor: usize) -> bool {
        self.swap2_step().is_some()
            || self.players.computer() != Computer::Plays(self.moves.shown().mover_after(cursor))
    }

    /// During a swap2 there is none, because undo goes by its steps.
    fn undo_stop(&self) -> Option<usize> {
        let mut earlier = self.moves.tree().given()..self.moves.cursor();
        let stop = earlier.rfind(|&cursor| self.is_stop(cursor));
        stop.filter(|_| self.swap2_step().is_none())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_stop().is_some() || self.before_swap2_step().is_some()
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        if let Some(cursor) = self.undo_stop() {
            self.go(cursor);
            self.moves.list_onwards();
        } else {
            *self = self.before_swap2_step().ok_or(Refusal::NothingToUndo)?;
        }
        Ok(())
    }

    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        let end = self.moves.listed().moves().len();
        let mut later = self.moves.cursor() + 1..=end;
        let stop = later.find(|&cursor| cursor == end || self.is_stop(cursor));
        self.go(stop.ok_or(Refusal::NothingToRedo)?);
        Ok(())
    }

    /// From the end of the game this takes the game along. From anywhere else it only looks.
    fn go(&mut self, cursor: usize) {
        let is_back = cursor < self.moves.cursor();
        let is_game = self.moves.is_live() && (is_back || self.moves.ending().is_none());
        self.moves.travel(cursor);
        if is_game {
            self.moves.commit();
        }
    }
}
