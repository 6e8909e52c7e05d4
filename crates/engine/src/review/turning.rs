//! Where a game was decided.

use noughts_rules::{Ending, Mark};

use super::{
    Review,
    findings::{HOPE, NO_HOPE},
};

/// What losing the last hope adds to a fall.
const FINALITY: u8 = 25;

/// How much a loser's move has to do with the loss. Each field only breaks the ties of those above.
/// Falls are in chances out of 100.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    is_past_opening: bool,
    /// It is proven to be the last step from a game that could be saved to a lost one.
    is_fatal: bool,
    /// The part of its fall between even chances and no hope that was never made good.
    lasting: u8,
    /// Its fall, down to no hope.
    fall: u8,
    /// Its fall below that, unless it ends in a proof, where the game was most likely lost before.
    slip: u8,
    was_unsettled: bool,
    /// The moves that it took off a loss that was proven already.
    haste: usize,
}

impl Review {
    /// The number of the loser's move that decided the game, once that is known. It is no mistake
    /// if the game was lost from the start, or given up while it could be saved.
    pub fn turning_point(&self) -> Option<usize> {
        let is_settled =
            |&number: &usize| self.is_scanned() && self.wanted_first(number).is_empty();
        // Of a game that is only partly scanned, just a plain fall can be told from a slow one.
        let is_plain = |&number: &usize| {
            self.is_scanned() || self.cost(number, None).is_some_and(|cost| cost.is_loss())
        };
        self.decisive()
            .filter(|number| is_settled(number) || (self.is_wrapped_up && is_plain(number)))
    }

    /// The position from which the winner's win is proven all the way, by its number of moves.
    pub fn forced_finish(&self) -> Option<usize> {
        let winner = self.ending.and_then(Ending::winner)?;
        let is_won = |&played: &usize| {
            self.verdict(played)
                .is_some_and(|one| one.winner() == Some(winner))
        };
        (self.given..self.looks.len())
            .rev()
            .take_while(is_won)
            .last()
    }

    /// The turning point as things stand. Among equals the earliest is the least likely to have
    /// come too late.
    pub(super) fn decisive(&self) -> Option<usize> {
        let loser = self.ending.and_then(Ending::winner)?.other();
        let (mut later_best, mut heaviest) = (NO_HOPE, None);
        for number in (self.given + 1..self.looks.len()).rev() {
            let chances = self.verdict(number).map(|verdict| verdict.chances(loser));
            later_best = later_best.max(chances.unwrap_or(0));
            if Mark::after(number - 1) == loser
                && let Some(weight) = self.weight(number, later_best)
                && heaviest.is_none_or(|(most, _)| weight >= most)
            {
                heaviest = Some((weight, number));
            }
        }
        Some(heaviest?.1)
    }

    /// `later_best` is the best that the mover's chances ever were afterwards.
    fn weight(&self, number: usize, later_best: u8) -> Option<Weight> {
        let (before, after) = (self.standing(number - 1)?, self.standing(number)?);
        let [from, to] = [before, after].map(|one| one.verdict.chances(Mark::after(number - 1)));
        let is_final = later_best <= NO_HOPE && from >= HOPE;
        let lengths = before.wins_in.zip(after.wins_in);
        Some(Weight {
            is_past_opening: !self.is_opening(number),
            is_fatal: is_final && self.is_proven(number),
            lasting: from.min(50).saturating_sub(later_best) + if is_final { FINALITY } else { 0 },
            fall: from.saturating_sub(to.max(NO_HOPE)),
            slip: if to > 0 { from.saturating_sub(to) } else { 0 },
            was_unsettled: from > 0,
            haste: lengths.map_or(0, |(had, has)| had.saturating_sub(has)),
        })
    }
}
