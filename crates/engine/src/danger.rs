//! Whether a move walks into a loss or a fork. It looks no further, so it needs no budget.

use noughts_rules::{Cell, Game};

use crate::board::{Board, Spot, threat::*};

/// What the opponent can do next, from bad to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Fork,
    Loss,
}

impl Danger {
    /// What playing `cell` allows, and the opponent's move that does it. There is none unless
    /// another move is safer.
    pub fn of(game: &Game, cell: Cell) -> Option<(Self, Cell)> {
        if game.after(&[cell]).ok()?.status().is_over() {
            return None;
        }
        let mut board = Board::new(game);
        let (danger, reply) = after(&mut board, Spot::of(cell))?;
        for other in board.choices(FREE, 0) {
            let wins = board.makes(other, board.mover(), FIVE);
            if wins || after(&mut board, other).is_none_or(|(lesser, _)| lesser < danger) {
                return Some((danger, reply.cell(game.size())?));
            }
        }
        None
    }
}

fn after(board: &mut Board, spot: Spot) -> Option<(Danger, Spot)> {
    let own = board.mover();
    board.play(spot);
    let threats = board.count(own, FIVE);
    // A fork is no use to an opponent who must block somewhere else.
    let is_sound = |fork: &Spot| threats == 0 || (threats == 1 && board.makes(*fork, own, FIVE));
    let danger = match board.choices(FIVE, 0).first() {
        Some(&win) => Some((Danger::Loss, win)),
        None => {
            let fork = board.choices(FORK, 0).into_iter().find(is_sound);
            fork.map(|fork| (Danger::Fork, fork))
        }
    };
    board.undo();
    danger
}
