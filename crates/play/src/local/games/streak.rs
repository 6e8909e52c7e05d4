//! A person's run of wins or losses against the computer, and the level that it calls for.

use noughts_engine::Level;
use noughts_rules::Rules;

use super::{Match, round::Round};
use crate::{Computer, local::Turn};

const WINS_TO_STEP_UP: i32 = 2;
const LOSSES_TO_STEP_DOWN: i32 = 3;

impl Round {
    /// The person's wins in a row, or their losses as a negative number, with this game if it is over.
    pub(super) fn streak(&self) -> i32 {
        let (Computer::Plays(computer), Some(ending)) = (self.players.computer(), self.counted())
        else {
            return self.earlier_streak;
        };
        match ending.winner() {
            Some(winner) if winner == computer => self.earlier_streak.min(0).saturating_sub(1),
            Some(_) => self.earlier_streak.max(0).saturating_add(1),
            None => 0,
        }
    }

    /// All that a link tells of the earlier games is their score. That is a streak if it is one-sided.
    pub(in crate::local) fn streak_in_score(&self) -> i32 {
        let (Computer::Plays(computer), score) = (self.players.computer(), self.players.earlier())
        else {
            return 0;
        };
        let wins = [computer.other(), computer]
            .map(|mark| score.wins(mark).try_into().unwrap_or(i32::MAX));
        match (wins, score.draws()) {
            ([wins, 0], 0) => wins,
            ([0, losses], 0) => -losses,
            _ => 0,
        }
    }
}

impl Match {
    /// The listed level that is most like `level`.
    pub fn nearest_level(rules: Rules, level: Level) -> Level {
        let levels = Level::listed(rules).iter().copied();
        let nearest = levels.min_by_key(|other| other.number().abs_diff(level.number()));
        nearest.unwrap_or(level)
    }

    /// The next level up or down, if the game that has just ended makes a long enough streak.
    pub fn suggested_level(&self) -> Option<Level> {
        let has_result = self.round.turn() == Turn::GameOver && self.round.counted().is_some();
        let mut levels = Level::listed(self.round.rules()).iter().copied();
        match self.round.streak() {
            _ if !has_result => None,
            wins if wins >= WINS_TO_STEP_UP => levels.find(|&level| level > self.level()),
            losses if losses <= -LOSSES_TO_STEP_DOWN => levels.rfind(|&level| level < self.level()),
            _ => None,
        }
    }

    pub(crate) fn streak_length(&self) -> u32 {
        self.round.streak().unsigned_abs()
    }
}
