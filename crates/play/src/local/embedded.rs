//! What an app that embeds the game changes from outside: the names, and the moves.

use noughts_rules::{Game, Mark, Tree};

use super::{Event, Local, moves::Moves};
use crate::{Computer, Name};

impl Local {
    /// Names the first player and the second, in all their games. Names that change places take
    /// their wins along. The first of two people then gets X, unless the game is over.
    pub fn name_players(&mut self, names: &[Option<Name>; 2]) {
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

    /// Starts a blank game from `position`, whose moves can't be taken back.
    pub fn give_position(&mut self, position: &Game) {
        if self.is_blank() {
            self.round.give(position.clone());
        }
    }

    /// Puts `game` on the board, whoever's turn it was. A finished game stays in the score, unless
    /// this only takes some of its moves back.
    pub fn show_moves(&mut self, game: Game) -> Vec<Event> {
        let shown = self.change(|local| Ok(local.replace_moves(game)));
        shown.unwrap_or_default()
    }

    fn replace_moves(&mut self, game: Game) -> Vec<Event> {
        let (old, new) = (self.round.moves.shown().moves(), game.moves());
        if old == new {
            return Vec::new();
        }
        let is_takeback = !new.is_empty() && old.starts_with(new);
        let event = match new.split_last() {
            Some((&last, earlier)) if new.starts_with(old) => {
                Event::Moved(Mark::after(earlier.len()), last)
            }
            _ if is_takeback => Event::Undone,
            _ => Event::Started,
        };
        if event == Event::Started {
            self.start(self.round.next(game.rules()));
        }
        let given = self.tree().given();
        (self.activity, self.takeback) = (None, None);
        self.round.moves = Moves::new(Tree::from(game));
        self.round.moves.set_given(given);
        let ended = self.tree().ending().map(Event::Ended);
        [event].into_iter().chain(ended).collect()
    }
}
