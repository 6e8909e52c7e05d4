//! A room in words, the same in every interface.

use noughts_rules::{Cell, Mark};

use super::{Offer, State};
use crate::words;

impl State {
    /// `Next: X`, `Winner: O` or `Draw`, however the game ended.
    pub fn status(&self) -> String {
        match self.ended() {
            Some(ending) => ending.to_string(),
            None => self.game.status().to_string(),
        }
    }

    /// `X (Ann)`. It starts with the mark, so that a name can't pass for a status.
    pub fn who(&self, mark: Mark) -> String {
        self.name(mark)
            .map_or(mark.to_string(), |name| words::who(mark, name.as_str()))
    }

    /// Why the game ended, unless by a line or a full board.
    pub fn ending(&self) -> Option<String> {
        let cause = words::ending(self.ended()?, |mark| self.who(mark));
        cause.or_else(|| words::renju_ending(&self.game))
    }

    /// Who wants what, if `offer` has been made.
    pub fn describe(&self, offer: Offer) -> Option<String> {
        let wish = match offer {
            Offer::Draw => "offers a draw",
            Offer::Takeback => "asks to take a move back",
            Offer::Rematch => "wants a rematch",
        };
        Some(format!("{} {wish}.", self.who(self.offered_by(offer)?)))
    }

    /// What has happened since `before`, a sentence for each thing. `place` names a cell.
    pub fn news(&self, before: &Self, place: impl Fn(Cell) -> String) -> Vec<String> {
        let mut news = Vec::new();
        let (old, new) = (before.game.moves(), self.game.moves());
        let kept = old
            .iter()
            .zip(new)
            .take_while(|(old, new)| old == new)
            .count();
        if self.games_before() != before.games_before() {
            news.push(format!(
                "New game: {} against {}.",
                self.who(Mark::X),
                self.who(Mark::O)
            ));
        } else {
            for mark in Mark::BOTH
                .into_iter()
                .filter(|&mark| self.is_connected(mark) != before.is_connected(mark))
            {
                let event = match before.name(mark) {
                    None => "has joined",
                    Some(_) if self.is_connected(mark) => "is back",
                    Some(_) => "is disconnected",
                };
                news.push(format!("{} {event}.", self.who(mark)));
            }
            news.extend((kept < old.len()).then(|| "A move was taken back.".to_owned()));
        }
        for (played, &cell) in new.iter().enumerate().skip(kept) {
            news.push(words::played(&self.who(Mark::after(played)), &place(cell)));
        }
        for offer in Offer::ALL
            .into_iter()
            .filter(|&offer| self.offered_by(offer) != before.offered_by(offer))
        {
            let is_off = || words::offer_is_off(self, before, offer);
            news.extend(self.describe(offer).or_else(is_off));
        }
        news.extend(self.ending().filter(|_| self.ended() != before.ended()));
        news.extend(words::forbidden(&self.game).filter(|_| old != new));
        news
    }

    fn games_before(&self) -> u32 {
        let score = self.score();
        (score.wins(Mark::X) + score.wins(Mark::O) + score.draws())
            .saturating_sub(self.result.is_some().into())
    }
}
