//! Changing who plays, without handing anybody's win or name to somebody else.

use noughts_engine::Level;
use noughts_rules::Mark;

use super::{Match, players::Players, round::Round};
use crate::{
    Computer, Name, Refusal, Score,
    local::{CommandResult, Happening, SeatCommand},
};

/// Whether a change leaves the same two playing each other.
#[derive(PartialEq)]
enum Pairing {
    Same,
    New,
}

impl Match {
    /// The choice that seats one person against the computer, keeping whoever is most at home.
    pub fn against_computer(&self) -> Computer {
        Computer::Plays(self.round.players.computers_mark())
    }

    pub(in crate::local) fn seat(&mut self, command: SeatCommand) -> Vec<Happening> {
        match command {
            SeatCommand::Computer(computer) => self.seat_computer(computer),
            SeatCommand::Level(level) => self.set_level(level),
            SeatCommand::Names(names) => self.rename(names),
        }
    }

    fn seat_computer(&mut self, computer: Computer) -> Vec<Happening> {
        if computer == self.computer() {
            Vec::new()
        } else if computer == self.computer().swapped() {
            self.reseat(Pairing::Same, Players::swap)
        } else {
            self.reseat(Pairing::New, |players| players.replace(computer))
        }
    }

    fn set_level(&mut self, level: Level) -> Vec<Happening> {
        if level == self.level() {
            return Vec::new();
        }
        if self.computer() == Computer::Neither {
            self.forget_snapshot();
            self.round.players.level = level;
            return Vec::new();
        }
        self.reseat(Pairing::New, |players| players.level = level)
    }

    fn rename(&mut self, names: [Option<Name>; 2]) -> Vec<Happening> {
        if names == self.given_names() {
            return Vec::new();
        }
        self.forget_snapshot();
        let happenings = if self.round.players.would_cross(&names) {
            self.reseat(Pairing::Same, Players::swap)
        } else {
            vec![Happening::PlayersChanged]
        };
        for (mark, name) in Mark::BOTH.into_iter().zip(names) {
            self.round.players.set_name(mark, name);
        }
        happenings
    }

    pub(super) fn clear_score(&mut self) -> CommandResult {
        if self.score() == Score::default() {
            return Err(Refusal::NoScore);
        }
        self.remember();
        self.share_score();
        self.round.series = self.new_series();
        self.round.players.set_earlier(Score::default());
        self.round.earlier_streak = 0;
        self.round.is_cleared = self.tree().ending().is_some();
        Ok(vec![Happening::ScoreCleared])
    }

    /// A running game goes on with the new seating. A finished one stays with those who played it,
    /// and the next begins: from the position on the board, if that can be played on. Whenever a
    /// player, a name or a score would be lost, the game as it was is kept too.
    fn reseat(&mut self, pairing: Pairing, change: impl FnOnce(&mut Players)) -> Vec<Happening> {
        let is_finished = self.tree().ending().is_some();
        let mut next = if is_finished {
            self.successor()
        } else {
            self.round.clone()
        };
        change(&mut next.players);
        let mut is_loss = false;
        if pairing == Pairing::New {
            self.begin_series(&mut next);
            let is_renamed = |&mark: &Mark| next.players.given_name(mark) != self.given_name(mark);
            is_loss = self.score() != Score::default() || Mark::BOTH.iter().any(is_renamed);
            is_loss |= next.players.computer() != self.computer() && !self.is_unplayed();
        }
        if is_finished {
            return self.start(next);
        }
        if is_loss {
            self.start(next);
        } else {
            self.forget_snapshot();
            self.round = next;
        }
        vec![Happening::PlayersChanged]
    }

    /// Makes `next` the first game between its players.
    pub(super) fn begin_series(&self, next: &mut Round) {
        next.series = self.new_series();
        next.players.set_earlier(Score::default());
        next.earlier_streak = 0;
    }

    fn successor(&self) -> Round {
        let mut next = self.round.next(self.round.rules());
        // A change of seats is about the marks as they are shown, even if a swap2 exchanged them.
        next.players.swapped = self.round.players.swapped;
        if self.round.moves.ending().is_none() {
            next.moves = self.round.moves.clone();
            next.moves.commit();
            next.set_start(self.round.start);
        }
        next
    }
}
