//! Turning, mirroring and shifting a whole game.

use noughts_rules::Transform;

use super::{Match, moves::Moves};
use crate::{
    Refusal,
    local::{CommandResult, Happening},
};

impl Match {
    /// The board stays at the same move of the same variation.
    pub(in crate::local) fn transform(&mut self, transform: Transform) -> CommandResult {
        self.check_not_in_swap2()?;
        let tree = self
            .record()
            .transformed(transform)
            .ok_or(Refusal::PushedOff)?;
        let (old, mut listed) = (&self.round.moves, tree.main().rewound(0));
        let size = listed.size();
        let is_same_game = old.listed().moves().iter().all(|&cell| {
            let moved = transform.apply(size, cell);
            moved.is_some_and(|cell| {
                tree.next_moves(listed.moves()).contains(&cell) && listed.replay(cell).is_ok()
            })
        });
        let mut happenings = vec![Happening::Transformed(transform)];
        // Near another edge, renju may forbid other cells.
        if tree.main().moves().len() < old.tree().main().moves().len() {
            happenings.push(Happening::Shortened);
        }
        let moves = if is_same_game && tree.given() == old.tree().given() {
            Moves::at(tree, listed, old.cursor())
        } else {
            Moves::new(tree)
        };
        self.remember();
        self.round.moves = moves;
        Ok(happenings)
    }
}
