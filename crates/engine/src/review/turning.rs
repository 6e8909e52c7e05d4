//! Where a game was decided.

use noughts_rules::Ending;

use super::Review;

/// How much a loser's move has to do with the loss. Each field only breaks the ties of those above.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    is_past_opening: bool,
    /// It is proven to be the last step from a game that could be saved to a lost one.
    is_fatal: bool,
    /// The part of its fall on the graph that was never made good.
    lasting: u8,
    /// Its whole fall, in chances out of 100.
    fall: u8,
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
        (self.given..self.evaluations.len())
            .rev()
            .take_while(is_won)
            .last()
    }

    /// The turning point as things stand. Among equals the earliest is the least likely to have
    /// come too late.
    pub(super) fn decisive(&self) -> Option<usize> {
        let loser = self.ending.and_then(Ending::winner)?.other();
        let (mut later_best, mut heaviest) = (0, None);
        for number in (self.given + 1..self.evaluations.len()).rev() {
            let chances = self.verdict(number).map(|verdict| verdict.chances(loser));
            later_best = later_best.max(chances.unwrap_or(0));
            if self.game.mover_after(number - 1) == loser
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
        let [from, to] =
            [before, after].map(|one| one.verdict.chances(self.game.mover_after(number - 1)));
        let lengths = before.wins_in.zip(after.wins_in);
        Some(Weight {
            is_past_opening: !self.is_opening(number),
            is_fatal: from > 0 && later_best == 0 && self.is_proven(number),
            lasting: height(from).saturating_sub(height(later_best)),
            fall: from.saturating_sub(to),
            was_unsettled: from > 0,
            haste: lengths.map_or(0, |(had, has)| had.saturating_sub(has)),
        })
    }
}

/// Giving up a lead doesn't lose a game yet, so chances above even count half as much as those below.
fn height(chances: u8) -> u8 {
    chances + chances.min(50)
}
