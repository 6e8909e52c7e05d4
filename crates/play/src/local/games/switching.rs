//! Going from one game to another, so that the one that is left can be had back.

use std::mem;

use noughts_rules::{Mark, Rules, record::Record};

use super::{Match, Takeback, moves::Moves, players::Players, round::Round};
use crate::{
    Computer, Refusal,
    local::{CommandResult, Happening, MatchCommand},
    start::{Start, Swap2Step},
};

/// How many earlier games are kept that have ended, and how many that haven't.
pub(in crate::local) const MOST_GAMES: usize = 20;

impl Match {
    pub(in crate::local) fn switch(&mut self, command: MatchCommand) -> CommandResult {
        match command {
            MatchCommand::Reset => self.reset(),
            MatchCommand::PlayAgain => self.play_again(),
            MatchCommand::Swap => self.swap(),
            MatchCommand::New(plan) => self.begin(*plan),
            MatchCommand::Board(rules) => self.change_board(rules),
            MatchCommand::Opening(opening) => self.change_opening(opening),
            MatchCommand::Open(record) => self.open(&record),
            MatchCommand::Judge(rules) => self.judge(rules),
            MatchCommand::Previous => self.previous(),
            MatchCommand::ClearScore => self.clear_score(),
        }
    }

    pub(in crate::local) fn follow(&mut self, mut older: Self) {
        let (number, series) = (older.new_number(), older.new_series());
        let renumber = |round: &mut Round| {
            round.number = round.number.wrapping_add(number);
            round.series = round.series.wrapping_add(series);
        };
        self.earlier.iter_mut().for_each(renumber);
        renumber(&mut self.round);
        match &mut self.takeback {
            Some(Takeback::Reopen(own)) => *own = own.wrapping_add(number),
            Some(Takeback::Restore(round)) => renumber(round),
            None => {}
        }
        older.share_score();
        let last = Some(older.round).filter(|round| !round.moves.is_blank());
        let own = mem::replace(&mut self.earlier, older.earlier);
        for round in last.into_iter().chain(own) {
            self.keep(round);
        }
    }

    pub(in crate::local) fn catch_up(&mut self, later: &Self) {
        self.round.catch_up(&later.round);
        self.forget_snapshot();
    }

    /// Games that share this number share their players and their score.
    pub fn series_number(&self) -> u32 {
        self.round.series
    }

    /// Whether there is another game to go back to.
    pub fn has_previous(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    fn new_number(&self) -> u32 {
        let highest = self.rounds().map(|round| round.number).max();
        highest.unwrap_or(0).wrapping_add(1)
    }

    pub(super) fn new_series(&self) -> u32 {
        let highest = self.rounds().map(|round| round.series).max();
        highest.unwrap_or(0).wrapping_add(1)
    }

    /// Whether the game holds nothing but what the computer began it with: a balanced opening, the
    /// marks of a swap2, or a first move.
    pub fn is_unplayed(&self) -> bool {
        let (moves, tree) = (&self.round.moves, self.tree());
        let dealt = self.round.dealt().map_or(0, |game| game.moves().len());
        let own = match self.round.swap2_step() {
            _ if self.computer() != Computer::Plays(Mark::after(dealt)) => 0,
            Some(Swap2Step::Choose) => moves.cursor(),
            _ => 1,
        };
        let has_more = !moves.branches().is_empty()
            || tree.has_notes()
            || tree.given() > dealt
            || tree.main().setup().is_some();
        let is_bare = moves.listed().moves().len() <= dealt + own && tree.ending().is_none();
        is_bare && !has_more
    }

    /// The same, but sure that no person made those moves before the sides were changed.
    pub(super) fn is_untouched(&self) -> bool {
        let is_new = matches!(self.takeback, Some(Takeback::Reopen(_)));
        let has_only_given = self.round.moves.listed().moves().len() <= self.tree().given();
        self.is_blank() || ((is_new || has_only_given) && self.is_unplayed())
    }

    fn reset(&mut self) -> CommandResult {
        // Nobody may have moved yet, but the next opening will be another.
        let is_wanted = self.round.dealt().is_some();
        Ok(self.start_keeping(self.round.next(self.round.rules()), is_wanted))
    }

    fn play_again(&mut self) -> CommandResult {
        if self.is_untouched() {
            return Ok(Vec::new());
        }
        let main = self.tree().main();
        if main.setup().is_none() {
            return self.swap();
        }
        // A head start stays with the player who was given it.
        let mut next = self.round.next(self.round.rules());
        next.give(main.rewound(0));
        Ok(if main.moves().is_empty() {
            Vec::new()
        } else {
            self.start(next)
        })
    }

    fn swap(&mut self) -> CommandResult {
        let mut next = self.round.next(self.round.rules());
        next.players.swap();
        // A balanced opening is played twice, once with each mark.
        if let (Some(opening), Start::Balanced { is_rematch }) =
            (self.round.dealt(), self.round.start)
            && (!is_rematch || self.is_untouched())
        {
            next.give(opening);
            next.start = Start::Balanced {
                is_rematch: is_rematch || !self.is_untouched(),
            };
        }
        self.start(next);
        Ok(vec![Happening::Swapped])
    }

    fn change_board(&mut self, rules: Rules) -> CommandResult {
        if rules == self.round.rules() {
            return Ok(Vec::new());
        }
        let mut next = self.round.next(rules);
        next.players.level = Self::nearest_level(rules, self.level());
        Ok(self.start(next))
    }

    fn open(&mut self, record: &Record) -> CommandResult {
        let next = Round {
            series: self.new_series(),
            ..Round::from_record(record)
        };
        self.start(next);
        Ok(vec![Happening::Opened])
    }

    fn judge(&mut self, rules: Rules) -> CommandResult {
        if rules == self.round.rules() {
            return Ok(Vec::new());
        }
        let record = self.record().judged_by(rules)?;
        let mut happenings = vec![Happening::Judged];
        if record.game().moves().len() < self.tree().main().moves().len() {
            happenings.push(Happening::Shortened);
        }
        self.remember();
        self.round.moves = Moves::new(record.tree);
        self.round.set_start(self.round.start);
        Ok(happenings)
    }

    /// Puts `next` on the board. What was there is kept, unless there is nothing in it to lose.
    pub(super) fn start(&mut self, next: Round) -> Vec<Happening> {
        self.start_keeping(next, false)
    }

    pub(super) fn start_keeping(&mut self, mut next: Round, is_wanted: bool) -> Vec<Happening> {
        let players = &self.round.players;
        let loses_players = next.series != self.round.series && *players != Players::default();
        let is_kept = is_wanted || !self.is_untouched() || loses_players;
        next.number = if self.round.moves.is_blank() && !is_kept {
            self.round.number
        } else {
            self.new_number()
        };
        self.share_score();
        let left = mem::replace(&mut self.round, next);
        if is_kept {
            self.takeback = Some(Takeback::Reopen(left.number));
            self.keep(left);
        } else {
            self.forget_snapshot();
        }
        vec![Happening::Started]
    }

    fn previous(&mut self) -> CommandResult {
        let numbers = self.earlier.iter().map(|round| round.number);
        let before = numbers.clone().filter(|&number| number < self.round.number);
        let number = before.max().or(numbers.max());
        let number = number.ok_or(Refusal::NoPreviousGame)?;
        Ok(self.take_back(Takeback::Reopen(number)))
    }

    pub(super) fn take_back(&mut self, takeback: Takeback) -> Vec<Happening> {
        self.takeback = None;
        match takeback {
            Takeback::Restore(round) => {
                // Time that has been used since stays used.
                self.round = Round {
                    clock: self.round.clock,
                    ..*round
                };
                vec![Happening::Restored]
            }
            Takeback::Reopen(number) => {
                self.reopen(number);
                vec![Happening::Reopened]
            }
        }
    }

    fn reopen(&mut self, number: u32) {
        self.share_score();
        if let Some(index) = self.earlier.iter().position(|game| game.number == number) {
            let left = mem::replace(&mut self.round, self.earlier.remove(index));
            if !left.moves.is_blank() {
                self.keep(left);
            }
        }
    }

    /// Lets the next undo put this game back as it is now.
    pub(super) fn remember(&mut self) {
        self.takeback = Some(Takeback::Restore(Box::new(self.round.clone())));
    }

    /// Putting the game back would now lose a later change.
    pub(super) fn forget_snapshot(&mut self) {
        if matches!(self.takeback, Some(Takeback::Restore(_))) {
            self.takeback = None;
        }
    }

    /// Brings the other games of this series up to date, before this one leaves the board.
    pub(super) fn share_score(&mut self) {
        for other in &mut self.earlier {
            if other.series == self.round.series {
                other.catch_up(&self.round);
            }
        }
    }

    /// An unfinished game gives way only to another.
    fn keep(&mut self, round: Round) {
        let has_ended = |round: &Round| round.moves.tree().ending().is_some();
        let is_alike = |other: &Round| has_ended(other) == has_ended(&round);
        if self.earlier.iter().filter(|other| is_alike(other)).count() >= MOST_GAMES
            && let Some(oldest) = self.earlier.iter().position(is_alike)
        {
            self.earlier.remove(oldest);
        }
        self.earlier.push(round);
    }
}
