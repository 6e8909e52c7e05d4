//! Warn me: stopping a move that loses at once or walks into a fork, when there is a safer one.

use noughts_engine::Danger;
use noughts_rules::Cell;

use crate::{
    Refusal,
    local::{Activity, CommandResult, Happening, Local, MoveCommand, Turn},
};

impl Local {
    /// Whether warnings are turned on.
    pub fn warns(&self) -> bool {
        self.advice.warns
    }

    /// The move that has been stopped, what it allows, and the opponent's reply.
    pub(crate) fn warning(&self) -> Option<(Cell, Danger, Cell)> {
        let cell = self.advice.here.stopped.filter(|_| self.is_playing())?;
        let (danger, reply) = Danger::of(self.game(), cell)?;
        Some((cell, danger, reply))
    }

    pub(super) fn toggle_warnings(&mut self) -> CommandResult {
        self.advice.warns ^= true;
        self.advice.here.stopped = None;
        Ok(vec![Happening::WarningsSwitched])
    }

    /// Only a person's move in the game itself is stopped.
    pub(super) fn should_stop(&self, cell: Cell) -> bool {
        let is_move = self.is_live() && self.turn() == Turn::Person && self.swap2_step().is_none();
        self.warns() && is_move && Danger::of(self.game(), cell).is_some()
    }

    pub(super) fn stop(&mut self, cell: Cell) -> CommandResult {
        let here = &mut self.advice.here;
        (here.stopped, here.hint, here.shows_move) = (Some(cell), None, false);
        Ok(vec![Happening::Warned])
    }

    pub(super) fn heed_warning(&mut self) -> CommandResult {
        self.advice.here.stopped = None;
        Ok(vec![Happening::Travelled])
    }

    pub(super) fn play_anyway(&mut self) -> CommandResult {
        let (cell, ..) = self.warning().ok_or(Refusal::NoWarning)?;
        self.games.handle(MoveCommand::Play(cell))
    }
}
