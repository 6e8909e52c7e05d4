//! What an app that embeds the game changes from outside: the names, and the moves.

use noughts_rules::{Game, Mark, Tree};

use super::{Match, moves::Moves};
use crate::{Computer, Name, local::Happening};

impl Match {
    pub(in crate::local) fn name_players(&mut self, names: &[Option<Name>; 2]) {
        let is_reordered = self.round.players.are_reordered_in(names);
        self.forget_snapshot();
        for round in self.earlier.iter_mut().chain([&mut self.round]) {
            if is_reordered {
                round.players.reorder();
            }
            round.players.set_names_in_order(names);
        }
        let may_swap = self.computer() == Computer::Neither && self.tree().ending().is_none();
        if is_reordered && may_swap && self.first_player() == Mark::O {
            self.round.players.swap();
        }
    }

    pub(in crate::local) fn replace_moves(&mut self, game: Game) -> Vec<Happening> {
        let (old, new) = (self.round.moves.shown().moves(), game.moves());
        if old == new && self.tree().can_hold(&game) {
            return Vec::new();
        }
        let is_takeback = !new.is_empty() && old.starts_with(new);
        let happening = match new.split_last() {
            Some((&last, earlier)) if new.starts_with(old) => {
                Happening::Moved(game.mover_after(earlier.len()), last)
            }
            _ if is_takeback => Happening::Undone,
            _ => Happening::Started,
        };
        if happening == Happening::Started {
            self.start(self.round.next(game.rules()));
        }
        let given = self.tree().given();
        self.takeback = None;
        self.round.moves = Moves::new(Tree::from(game));
        self.round.moves.set_given(given);
        let ended = self.tree().ending().map(Happening::Ended);
        [happening].into_iter().chain(ended).collect()
    }
}
