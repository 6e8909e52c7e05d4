//! Commands within one game: moves, undo, and variations.

use noughts_rules::{Cell, Ending, Mark};

use super::{Branch, CommandResult, Event, Local, Turn};
use crate::{Computer, Refusal};

impl Local {
    pub(super) fn play(&mut self, cell: Cell) -> CommandResult {
        if self.better_move() == Some(cell) {
            self.round.moves.travel(self.cursor() - 1);
        } else if self.round.is_computers_turn() {
            return Err(Refusal::OutOfTurn);
        }
        let events = self.place(cell)?;
        self.takeback = None;
        Ok(events)
    }

    /// Its move leaves a new game to be taken back, unless nobody else will ever move and
    /// undo has no score to bring back.
    pub(super) fn play_for_computer(&mut self, cell: Cell) -> CommandResult {
        self.forget_snapshot();
        if self.computer() == Computer::Both && !self.has_displaced_players() {
            self.takeback = None;
        }
        self.place(cell)
    }

    fn place(&mut self, cell: Cell) -> CommandResult {
        let (mark, was_over) = (Mark::after(self.cursor()), self.tree().ending().is_some());
        self.round.play(cell)?;
        let ended = self.tree().ending().filter(|_| !was_over);
        let moved = [Event::Moved(mark, cell)].into_iter();
        Ok(moved.chain(ended.map(Event::Ended)).collect())
    }

    /// Who would resign: the person against the computer, or else whoever is to move.
    pub fn resigner(&self) -> Result<Mark, Refusal> {
        if self.has_activity() {
            return Err(Refusal::InLesson);
        }
        let next = self
            .swap2_step()
            .map_or(self.tree().main().status().next(), |_| self.actor());
        let next = next.filter(|_| self.tree().ending().is_none());
        match (next.ok_or(Refusal::GameOver)?, self.computer()) {
            (_, Computer::Both) => Err(Refusal::NobodyToResign),
            (_, Computer::Plays(mark)) => Ok(mark.other()),
            (next, Computer::Neither) => Ok(next),
        }
    }

    pub(super) fn resign(&mut self) -> CommandResult {
        let ending = Ending::Resignation(self.resigner()?.other());
        self.takeback = None;
        self.round.moves.show_main();
        self.round.moves.set_ending(Some(ending));
        Ok(vec![Event::Ended(ending)])
    }

    fn shows_off_board_ending(&self) -> bool {
        self.ending().is_some_and(|ending| !ending.is_on_board())
    }

    /// Whether [`Command::Undo`](super::Command::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        if self.has_activity() {
            let has_edits = self.draft().is_some_and(|draft| !draft.edits.is_empty());
            return has_edits || self.cursor() > self.shared();
        }
        self.takeback.is_some() || self.shows_off_board_ending() || self.round.can_undo()
    }

    /// Whether [`Command::Redo`](super::Command::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.cursor() < self.listed().len() && !self.is_choosing()
    }

    pub(super) fn undo(&mut self) -> CommandResult {
        if let Some(takeback) = self.takeback.take() {
            return Ok(self.take_back(takeback));
        }
        let is_live = self.is_live();
        if self.shows_off_board_ending() {
            self.round.moves.set_ending(None);
        } else {
            self.round.undo()?;
        }
        Ok(vec![if is_live {
            Event::Undone
        } else {
            Event::Travelled
        }])
    }

    pub(super) fn redo(&mut self) -> CommandResult {
        self.round.redo()?;
        self.takeback = None;
        Ok(vec![Event::Redone])
    }

    pub(super) fn play_on(&mut self) -> CommandResult {
        if self.turn() == Turn::Paused {
            self.round.moves.stop_list();
        }
        Ok(Vec::new())
    }

    /// Going past the last move stops at the end of the game, if that is on the way.
    pub(super) fn travel(&mut self, mut cursor: usize) -> CommandResult {
        let end = self.tree().main().moves().len();
        self.round.moves.list_onwards();
        if cursor > self.listed().len() && self.cursor() <= end && self.shared() == end {
            cursor = end;
        }
        self.round
            .moves
            .travel(cursor.max(self.round.moves.start()));
        Ok(self.looked())
    }

    pub(super) fn enter(&mut self, branch: Branch) -> CommandResult {
        if !self.round.moves.enter(branch) {
            return Err(Refusal::NoSuchVariation);
        }
        Ok(self.looked())
    }

    pub(super) fn next_variation(&mut self) -> CommandResult {
        let branch = self.round.moves.next_branch();
        self.enter(branch.ok_or(Refusal::NoVariations)?)
    }

    pub(super) fn back_to_game(&mut self) -> CommandResult {
        self.round.moves.show_main();
        Ok(self.looked())
    }

    fn looked(&mut self) -> Vec<Event> {
        self.takeback = None;
        vec![Event::Travelled]
    }

    pub(super) fn promote(&mut self) -> CommandResult {
        self.check_in_variation()?;
        self.remember();
        self.round.moves.promote();
        self.round.fit_swap2();
        Ok(vec![Event::Promoted])
    }

    pub(super) fn delete(&mut self) -> CommandResult {
        self.check_in_variation()?;
        self.remember();
        self.round.moves.delete();
        Ok(vec![Event::Deleted])
    }

    fn check_in_variation(&self) -> Result<(), Refusal> {
        if self.is_in_variation() {
            Ok(())
        } else {
            Err(Refusal::NotInVariation)
        }
    }
}
