//! Moves, and the steps of a swap2. Until its choice is made, the opener holds X.

use noughts_rules::{Mark, PlayError};

use super::{Offer, Refusal, Room};
use crate::start::{Start, Swap2Step};

impl Room {
    pub(super) fn swap2_step(&self) -> Option<Swap2Step> {
        self.start.swap2_step(self.game.moves().len())
    }

    /// The mark that is held by whoever must act.
    pub(super) fn next(&self) -> Option<Mark> {
        let mover = self.game.status().next().filter(|_| {
            self.ending.is_none() && self.called_off.is_none() && self.ruling().is_none()
        })?;
        Some(self.swap2_step().map_or(mover, Swap2Step::taker))
    }

    /// Whether `mark` has a move on the board that wasn't given, or placed for a swap2.
    pub(super) fn has_moved(&self, mark: Mark) -> bool {
        let mut chosen = self.given..self.game.moves().len();
        self.swap2_step().is_none() && chosen.any(|played| self.game.mover_after(played) == mark)
    }

    pub(super) fn have_both_moved(&self) -> bool {
        Mark::BOTH.iter().all(|&mark| self.has_moved(mark))
    }

    /// Who placed the last mark of a swap2 that is under way.
    pub(super) fn placer(&self) -> Option<Mark> {
        self.start.placer(self.game.moves().len())
    }

    pub(super) fn call_off(&mut self, mark: Mark) -> Result<(), Refusal> {
        self.check_can_offer(mark, Offer::Draw)?;
        if self.have_both_moved() {
            return Err(Refusal::TooLate);
        }
        self.called_off = Some(mark);
        Ok(())
    }

    fn check_turn(&self, mark: Mark, turn: u64) -> Result<(), Refusal> {
        if turn != self.turn {
            return Err(Refusal::StaleTurn);
        }
        if self.next().ok_or(PlayError::Over)? != mark {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    /// A move in place of a swap2's choice takes O, whose move it is.
    pub(super) fn play(&mut self, mark: Mark, number: i64, turn: u64) -> Result<(), Refusal> {
        self.check_turn(mark, turn)?;
        let size = self.game.size();
        let cell = usize::try_from(number)
            .ok()
            .and_then(|number| size.numbered(number));
        let cell = cell.ok_or(Refusal::OffBoard(size.area()))?;
        self.move_past_offers(mark);
        if let Some(step) = self.swap2_step().filter(|step| step.is_choice()) {
            self.choose(step, Mark::O);
        }
        self.game.play(cell)?;
        self.turn += 1;
        if let Some(clock) = &mut self.clock {
            clock.reward(self.game.moves().len());
        }
        Ok(())
    }

    pub(super) fn take(&mut self, mark: Mark, taken: Mark, turn: u64) -> Result<(), Refusal> {
        self.check_turn(mark, turn)?;
        let step = self.swap2_step().filter(|step| step.is_choice());
        self.move_past_offers(mark);
        self.choose(step.ok_or(Refusal::NoChoice)?, taken);
        self.turn += 1;
        Ok(())
    }

    pub(super) fn add_two(&mut self, mark: Mark, turn: u64) -> Result<(), Refusal> {
        self.check_turn(mark, turn)?;
        if self.swap2_step() != Some(Swap2Step::Choose) {
            return Err(Refusal::NoChoice);
        }
        self.move_past_offers(mark);
        self.start = Start::ADDING;
        self.turn += 1;
        Ok(())
    }

    fn choose(&mut self, step: Swap2Step, taken: Mark) {
        (self.start, self.given) = (step.taking(taken), self.game.moves().len());
        if self.start.opener() == Mark::O {
            self.swap_seats();
        }
    }

    /// The players exchange marks, and whatever is theirs goes with them.
    pub(super) fn swap_seats(&mut self) {
        self.seats.reverse();
        self.earlier = self.earlier.swapped();
        self.offers.draw = self.offers.draw.map(Mark::other);
        if let Some(declined) = &mut self.declined {
            declined.by = declined.by.other();
        }
    }
}
