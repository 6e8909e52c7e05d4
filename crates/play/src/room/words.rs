//! A room in words, the same in every interface.

use noughts_rules::{Cell, Ending, Mark, typed};

use super::{Offer, State};
use crate::{Name, Opening, words};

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

    /// How the game came out, in a line for a list.
    pub fn outcome(&self) -> String {
        let Some(winner) = self.ended().and_then(Ending::winner) else {
            return "Draw".to_owned();
        };
        let how = match self.ended() {
            Some(Ending::Resignation(_)) => " by resignation",
            Some(Ending::Time(_)) => " on time",
            _ => "",
        };
        format!("{} won{how}", self.who(winner))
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

    /// What to do in a swap2, or how the game began, until each player has seen it.
    pub(crate) fn guide(&self) -> Option<String> {
        let names = Mark::BOTH.map(|mark| self.name(mark).map_or("your friend", Name::as_str));
        let played = self.game.moves().len();
        words::opening_guide(self.opening, self.swap2, self.given, played, names)
            .filter(|_| self.next.is_some())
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
        let is_same_game = self.number() == before.number();
        if is_same_game {
            news.extend(self.comings_and_goings(before));
            news.extend(words::taken_back(self, before));
        } else {
            let [x, o] = Mark::BOTH.map(|mark| self.who(mark));
            news.push(format!("New game: {x} against {o}."));
        }
        for (played, &cell) in new.iter().enumerate().skip(kept) {
            let mark = Mark::after(played);
            if self.swap2.is_some() || played < self.given {
                news.push(format!("{mark} is placed on {}.", place(cell)));
            } else {
                news.push(words::played(&self.who(mark), &place(cell)));
            }
        }
        let is_opening =
            self.opening == Opening::Swap2 && (self.swap2.is_some() || before.swap2.is_some());
        news.extend(
            self.guide()
                .filter(|_| is_opening && self.turn != before.turn),
        );
        for offer in Offer::ALL {
            let is_new = self.offered_by(offer) != before.offered_by(offer);
            news.extend(self.describe(offer).filter(|_| is_new));
            news.extend(words::offer_is_off(self, before, offer));
        }
        news.extend(self.ending().filter(|_| self.ended() != before.ended()));
        news.extend(words::forbidden(&self.game).filter(|_| old != new));
        news
    }

    /// Who has come, gone or changed their name, within one game.
    fn comings_and_goings(&self, before: &Self) -> impl Iterator<Item = String> {
        let have_swapped = self.start().opener() != before.start().opener();
        Mark::BOTH.into_iter().filter_map(move |mark| {
            let old = if have_swapped { mark.other() } else { mark };
            let (name, is_connected) = (self.name(mark)?, self.is_connected(mark));
            let event = match before.name(old) {
                None => "has joined",
                Some(_) if is_connected && !before.is_connected(old) => "is back",
                Some(_) if !is_connected && before.is_connected(old) => "is disconnected",
                Some(known) if known == name => return None,
                Some(known) => {
                    return Some(format!(
                        "{} is now called {}.",
                        words::who(mark, known.as_str()),
                        typed::isolated(name.as_str())
                    ));
                }
            };
            Some(format!("{} {event}.", self.who(mark)))
        })
    }
}
