//! Which moves are blamed.

use noughts_rules::Ending;

use super::{Evaluation, Mistake, MistakeKind, Review};
use crate::{Candidate, Idea, Outlook, Verdict, solve::SMALL_BOARD};

/// From these chances out of 100 a player counts as winning, and as far from the bottom as losing.
const WINNING: u8 = 75;
/// The least fall that is a mistake, when it crosses one of those levels.
const FALL: u8 = 25;
/// A move that leaves no hope is a mistake if there was this much, as O often has on large boards.
const HOPE: u8 = 15;
/// With these chances or fewer a game is most likely lost already, so a further fall decides nothing.
pub(super) const NO_HOPE: u8 = 10;
/// A proven win has slipped if the opponent is left with these chances, even after a deep evaluation.
pub(super) const SLIP: u8 = 5;
/// On a large board people give X's lead away on purpose in so many moves, to make the game fair.
/// No guess is held against those.
const OPENING: usize = 3;

/// What a move cost.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    had: Outlook,
    has: Outlook,
}

impl Cost {
    pub(super) fn is_loss(self) -> bool {
        self.had != Outlook::Loss && self.has == Outlook::Loss
    }
}

impl Review {
    /// The mistakes found so far, in order.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let numbers = self.marked().into_iter();
        numbers.filter_map(|number| self.mistake(number)).collect()
    }

    /// The numbers of those moves, which is much less work.
    pub fn marked(&self) -> Vec<usize> {
        let decisive = self.decisive();
        let numbers = 1..=self.game.moves().len();
        numbers
            .filter(|&number| self.sure_cost(number, decisive).is_some())
            .collect()
    }

    /// `??` if move `number` is marked and both its positions are proven, or else `?` if it is marked.
    pub fn sign(&self, number: usize) -> Option<&'static str> {
        self.sure_cost(number, self.decisive())?;
        Some(Mistake::sign_for(self.is_proven(number)))
    }

    /// Move `number`, from 1, if it has been found to be a mistake.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let Cost { had, has } = self.sure_cost(number, self.decisive())?;
        let (index, after) = (number - 1, self.game.rewound(number));
        let Evaluation {
            verdict,
            wins_in,
            variation,
            ..
        } = self.evaluations[index].clone()?;
        let instead = Candidate::new(verdict, wins_in, variation)?;
        let idea = Idea::of_candidate(&self.game.rewound(index), &instead);
        let answer = self.best(number);
        Some(Mistake {
            number,
            mark: self.game.mover_after(index),
            played: self.game.moves()[index],
            had,
            has,
            is_proven: self.is_proven(number),
            is_lost_for_good: self.is_lost_for_good(number),
            better: instead.cell,
            kind: self.kinds[index],
            idea,
            instead,
            answer: answer.map(|answer| (Idea::of_candidate(&after, &answer), answer)),
        })
    }

    pub(super) fn is_opening(&self, number: usize) -> bool {
        let is_early = number <= OPENING && self.game.setup().is_none();
        is_early && self.game.size().area() > SMALL_BOARD && !self.is_proven(number)
    }

    pub(super) fn is_proven(&self, number: usize) -> bool {
        let is_proven = |played| {
            self.verdict(played)
                .is_some_and(|verdict| verdict.is_proven())
        };
        is_proven(number - 1) && is_proven(number)
    }

    fn sure_cost(&self, number: usize, decisive: Option<usize>) -> Option<Cost> {
        let cost = self.cost(number, decisive)?;
        let is_plain = self.kinds[number - 1] != MistakeKind::GaveAway || self.is_proven(number);
        let is_checked = || {
            let is_checked = self.is_scanned() && self.wanted_for(number).is_empty();
            is_checked && (decisive.is_none() || self.turning_point().is_some())
        };
        (is_plain || self.is_wrapped_up || is_checked()).then_some(cost)
    }

    /// What move `number` cost, if it looks like a mistake as things stand.
    pub(super) fn cost(&self, number: usize, decisive: Option<usize>) -> Option<Cost> {
        let index = number.checked_sub(1)?;
        let (before, after) = (self.verdict(index)?, self.verdict(number)?);
        let better = self.evaluations[index].as_ref()?.variation.first();
        better.filter(|&&better| better != self.game.moves()[index] && !self.is_opening(number))?;
        let mark = self.game.mover_after(index);
        let [from, to] = [before, after].map(|verdict| verdict.chances(mark));
        let (had, has, fall) = (outlook(from), outlook(to), from.saturating_sub(to));
        let is_final = to <= NO_HOPE && from >= HOPE && fall >= HOPE;
        let is_decisive = decisive == Some(number)
            && self.is_scanned()
            && fall > 0
            && to < 50
            && self.is_lost_in_the_end();
        let is_steep = had != has && fall >= FALL;
        if self.kinds[index] != MistakeKind::GaveAway || is_steep || self.is_slip(number) {
            Some(Cost { had, has })
        } else {
            let had = if had == Outlook::Win {
                had
            } else {
                Outlook::Draw
            };
            (is_final || is_decisive).then_some(Cost {
                had,
                has: Outlook::Loss,
            })
        }
    }

    /// Whether move `number` passed over a proven win for a position that only looks won.
    pub(super) fn is_slip(&self, number: usize) -> bool {
        let mark = self.game.mover_after(number - 1);
        let had_win = self.verdict(number - 1).and_then(Verdict::winner) == Some(mark);
        let leaves_hope = |after: Verdict| (WINNING..=100 - SLIP).contains(&after.chances(mark));
        had_win && self.verdict(number).is_some_and(leaves_hope)
    }

    /// Whether whoever made move `number` stood to lose from then to the end of the game.
    fn is_lost_for_good(&self, number: usize) -> bool {
        let mark = self.game.mover_after(number - 1);
        let mut later = (number..self.evaluations.len()).filter_map(|played| self.verdict(played));
        let has_lost = |ending: Ending| ending.winner() == Some(mark.other());
        self.ending.is_none_or(has_lost) && later.all(|verdict| verdict.chances(mark) < 50)
    }

    /// Whether the loser stood to lose when the game ended, as one who resigns or runs out of time
    /// may not.
    pub fn is_lost_in_the_end(&self) -> bool {
        self.is_lost_at(self.game.moves().len(), 100 - WINNING)
    }
}

fn outlook(chances: u8) -> Outlook {
    if chances >= WINNING {
        Outlook::Win
    } else if chances <= 100 - WINNING {
        Outlook::Loss
    } else {
        Outlook::Draw
    }
}
