//! Playing, the activity of the game itself: moves, undo, and variations.

use noughts_rules::{Cell, Ending, Game, Mark};

use super::{Match, Swap2Move};
use crate::{
    Computer, Refusal,
    local::{Activity, Branch, CommandResult, GameCommand, Happening, MoveCommand, MoveList, Turn},
};

impl Activity for Match {
    fn game(&self) -> &Game {
        self.round.moves.shown()
    }

    fn move_list(&self) -> MoveList<'_> {
        let moves = &self.round.moves;
        MoveList {
            listed: moves.listed().moves(),
            cursor: moves.cursor(),
            first: moves.start(),
            uncounted: 0,
            shared: moves.shared(),
            branches: moves.branches(),
        }
    }

    fn turn(&self) -> Turn {
        self.round.turn()
    }

    fn ending(&self) -> Option<Ending> {
        self.round.moves.ending()
    }

    fn can_undo(&self) -> bool {
        self.takeback.is_some() || self.shows_off_board_ending() || self.round.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.round.moves.has_later_moves() && !self.is_choosing()
    }

    fn handle(&mut self, command: MoveCommand) -> CommandResult {
        match command {
            MoveCommand::Play(cell) => self.play(cell),
            MoveCommand::Undo => self.undo(),
            MoveCommand::Redo => self.redo(),
            MoveCommand::Travel(cursor) => self.travel(cursor),
            MoveCommand::Step(moves) => self.travel(self.cursor().saturating_add_signed(moves)),
        }
    }
}

impl Match {
    pub(in crate::local) fn change_game(&mut self, command: GameCommand) -> CommandResult {
        match command {
            GameCommand::Resign => self.resign(),
            GameCommand::PlayOn => self.play_on(),
            GameCommand::Take(mark) => self.step_for_person(Swap2Move::Take(mark)),
            GameCommand::AddTwo => self.step_for_person(Swap2Move::AddTwo),
            GameCommand::Enter(branch) => self.enter(branch),
            GameCommand::NextVariation => self.next_variation(),
            GameCommand::Promote => self.promote(),
            GameCommand::Delete => self.delete(),
        }
    }

    fn cursor(&self) -> usize {
        self.round.moves.cursor()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.round.moves.is_live()
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        self.round.moves.is_in_variation()
    }

    pub(crate) fn shows_undone_moves(&self) -> bool {
        self.is_in_variation() && self.round.moves.would_go_on()
    }

    fn play(&mut self, cell: Cell) -> CommandResult {
        if self.swap2_step().is_some() {
            return self.step_for_person(Swap2Move::Play(cell));
        } else if self.round.is_computers_turn() {
            return Err(Refusal::OutOfTurn);
        }
        self.place(cell).inspect(|_| self.takeback = None)
    }

    /// Its move leaves a new game to be taken back, unless nobody else will ever move and
    /// undo has no score to bring back.
    pub(in crate::local) fn play_for_computer(&mut self, cell: Cell) -> CommandResult {
        self.forget_snapshot();
        if self.computer() == Computer::Both && !self.has_displaced_players() {
            self.takeback = None;
        }
        self.place(cell)
    }

    fn place(&mut self, cell: Cell) -> CommandResult {
        let (mark, was_over) = (self.game().mover(), self.tree().ending().is_some());
        self.round.play(cell)?;
        let ended = self.tree().ending().filter(|_| !was_over);
        let moved = [Happening::Moved(mark, cell)].into_iter();
        Ok(moved.chain(ended.map(Happening::Ended)).collect())
    }

    /// Who would resign: the person against the computer, or else whoever is to move.
    pub fn resigner(&self) -> Result<Mark, Refusal> {
        let next = self
            .swap2_step()
            .map_or(self.tree().main().status().next(), |_| self.round.actor());
        let next = next.filter(|_| self.tree().ending().is_none());
        match (next.ok_or(Refusal::GameOver)?, self.computer()) {
            (_, Computer::Both) => Err(Refusal::NobodyToResign),
            (_, Computer::Plays(mark)) => Ok(mark.other()),
            (next, Computer::Neither) => Ok(next),
        }
    }

    fn resign(&mut self) -> CommandResult {
        Ok(self.end(Ending::Resignation(self.resigner()?.other())))
    }

    /// Whoever is to move loses the game. In a variation that only leads back to the game.
    pub(in crate::local) fn forfeit(&mut self) -> Vec<Happening> {
        if !self.is_live() {
            return self.back_to_game().unwrap_or_default();
        }
        self.end(Ending::Awarded(self.tree().main().mover().other()))
    }

    fn end(&mut self, ending: Ending) -> Vec<Happening> {
        self.takeback = None;
        self.round.moves.show_main();
        self.round.moves.set_ending(Some(ending));
        vec![Happening::Ended(ending)]
    }

    fn shows_off_board_ending(&self) -> bool {
        self.ending().is_some_and(|ending| !ending.is_on_board())
    }

    fn undo(&mut self) -> CommandResult {
        if let Some(takeback) = self.takeback.take() {
            return Ok(self.take_back(takeback));
        }
        let is_live = self.is_live();
        if self.shows_off_board_ending() {
            let is_forfeit = matches!(self.ending(), Some(Ending::Awarded(_)));
            self.round.moves.set_ending(None);
            // A bot would only forfeit again, unless the move before goes too.
            if is_forfeit && self.round.is_computers_turn() {
                let _ = self.round.undo();
            }
        } else {
            self.round.undo()?;
        }
        Ok(vec![if is_live {
            Happening::Undone
        } else {
            Happening::Travelled
        }])
    }

    fn redo(&mut self) -> CommandResult {
        if self.is_choosing() && self.round.moves.has_later_moves() {
            return Err(Refusal::ChooseAgain);
        }
        self.round.redo()?;
        self.takeback = None;
        Ok(vec![Happening::Redone])
    }

    fn play_on(&mut self) -> CommandResult {
        if self.turn() == Turn::Paused {
            self.round.moves.stop_list();
        }
        Ok(Vec::new())
    }

    /// Going past the last move stops at the end of the game, if that is on the way.
    fn travel(&mut self, mut cursor: usize) -> CommandResult {
        self.check_not_in_swap2()?;
        let end = self.tree().main().moves().len();
        self.round.moves.list_onwards();
        let moves = &self.round.moves;
        if cursor > moves.listed().moves().len() && moves.cursor() <= end && moves.shared() == end {
            cursor = end;
        }
        self.round
            .moves
            .travel(cursor.max(self.round.moves.start()));
        Ok(self.looked())
    }

    fn enter(&mut self, branch: Branch) -> CommandResult {
        self.check_not_in_swap2()?;
        if !self.round.moves.enter(branch) {
            return Err(Refusal::NoSuchVariation);
        }
        Ok(self.looked())
    }

    fn next_variation(&mut self) -> CommandResult {
        self.check_not_in_swap2()?;
        let branch = self.round.moves.next_branch();
        self.enter(branch.ok_or(Refusal::NoVariations)?)
    }

    pub(in crate::local) fn back_to_game(&mut self) -> CommandResult {
        self.round.moves.show_main();
        Ok(self.looked())
    }

    fn looked(&mut self) -> Vec<Happening> {
        self.takeback = None;
        vec![Happening::Travelled]
    }

    fn promote(&mut self) -> CommandResult {
        self.check_in_variation()?;
        self.remember();
        self.round.moves.promote();
        self.round.fit_swap2();
        Ok(vec![Happening::Promoted])
    }

    fn delete(&mut self) -> CommandResult {
        self.check_in_variation()?;
        self.remember();
        self.round.moves.delete();
        Ok(vec![Happening::Deleted])
    }

    fn check_in_variation(&self) -> Result<(), Refusal> {
        if self.is_in_variation() {
            Ok(())
        } else {
            Err(Refusal::NotInVariation)
        }
    }
}
