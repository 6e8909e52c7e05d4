//! What has the board: the game itself, an exercise or a set-up.

use noughts_rules::{Cell, Ending, Game};

use super::{Branch, CommandResult, MoveCommand, Turn};

pub trait Activity {
    /// The position on the board.
    fn game(&self) -> &Game;

    fn move_list(&self) -> MoveList<'_>;

    fn turn(&self) -> Turn;

    /// How the game or variation on the board ended, if it has.
    fn ending(&self) -> Option<Ending> {
        Ending::of(self.game().status())
    }

    fn can_undo(&self) -> bool;

    fn can_redo(&self) -> bool;

    /// A refusal changes nothing.
    fn handle(&mut self, command: MoveCommand) -> CommandResult;
}

/// The moves on the board, and those that follow them.
#[derive(Clone, Debug, Default)]
pub struct MoveList<'a> {
    pub listed: &'a [Cell],
    /// How many of them are on the board.
    pub cursor: usize,
    /// How many come before the list: given moves, or those before an exercise.
    pub first: usize,
    /// How many its numbers leave out.
    pub uncounted: usize,
    /// How many are in the main variation.
    pub shared: usize,
    /// Every move that leaves the listed ones, in order.
    pub branches: Vec<Branch>,
}
