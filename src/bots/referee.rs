//! One game between two programs.

use std::time::Duration;

use noughts_rules::{Game, Mark, PlayError, Tree, record::Record};
use noughts_words::ToText;

use super::{Forfeit, Player, forfeit::Fault};

pub(crate) struct Played {
    /// As far as its moves were allowed.
    pub(crate) game: Game,
    given: usize,
    /// By whoever was to move.
    pub(crate) forfeit: Option<Forfeit>,
}

/// X is the first of the `players`, and `seeds` are theirs.
pub(crate) fn play(players: [&Player; 2], start: &Game, time: Duration, seeds: [u64; 2]) -> Played {
    let mut seats = [0, 1].map(|index| players[index].sit(seeds[index]));
    let (mut game, mut forfeit) = (start.clone(), None);
    while let (Some(mover), None) = (game.status().next(), &forfeit) {
        match seats[mover.index()].ask(&game, time) {
            // The seat has made sure that it is allowed.
            Ok(cell) => _ = game.play(cell),
            Err(cause) => forfeit = Some(cause),
        }
    }
    Played {
        game,
        given: start.moves().len(),
        forfeit,
    }
}

impl Played {
    pub(crate) fn winner(&self) -> Option<Mark> {
        match self.forfeit {
            Some(_) => Some(self.game.mover().other()),
            None => self.game.status().winner(),
        }
    }

    /// A forbidden move is its last, as in any record of renju. The cause of a forfeit is a comment.
    pub(crate) fn record(&self, names: [&str; 2]) -> Record {
        let mut game = self.game.clone();
        if let Some(Forfeit {
            fault: Fault::Illegal(_, PlayError::Forbidden { cell, .. }),
            ..
        }) = self.forfeit
        {
            let _ = game.replay(cell);
        }
        let mut tree = Tree::from(game.clone());
        tree.set_given(self.given);
        if let Some(forfeit) = &self.forfeit {
            tree.add_comment(game.moves(), &forfeit.fault.text().to_string());
            if !game.status().is_over() {
                tree.set_ending(Some(forfeit.ending(game.mover().other())));
            }
        }
        let mut record = Record::from(tree);
        record.names = names.map(str::to_owned);
        record
    }
}
