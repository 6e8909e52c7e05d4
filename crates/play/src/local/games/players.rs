//! Two players, and which of them holds which mark.

use noughts_engine::Level;
use noughts_rules::Mark;
use noughts_words::{Text, ToText, t};

use crate::{Computer, Name, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Player {
    name: Option<Name>,
    is_computer: bool,
    wins: u32,
}

/// Names and wins belong to the players, so they go along whenever the marks are swapped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Players {
    /// The first of them has X, unless `swapped`.
    pair: [Player; 2],
    pub(crate) swapped: bool,
    /// How well the computer plays, or will when it is next chosen.
    pub(crate) level: Level,
    draws: u32,
}

impl Players {
    fn place(&self, mark: Mark) -> usize {
        mark.index() ^ usize::from(self.swapped)
    }

    fn holder(&self, mark: Mark) -> &Player {
        &self.pair[self.place(mark)]
    }

    fn holder_mut(&mut self, mark: Mark) -> &mut Player {
        &mut self.pair[self.place(mark)]
    }

    pub(crate) fn swap(&mut self) {
        self.swapped = !self.swapped;
    }

    pub(crate) fn given_name(&self, mark: Mark) -> Option<&Name> {
        self.holder(mark).name.as_ref()
    }

    pub(crate) fn given_names(&self) -> [Option<Name>; 2] {
        Mark::BOTH.map(|mark| self.given_name(mark).cloned())
    }

    pub(crate) fn default_name(&self, mark: Mark) -> Text {
        let number = self.place(mark) + 1;
        match self.computer() {
            Computer::Neither => t!("player-numbered", number),
            Computer::Both => t!("computer-numbered", number),
            Computer::Plays(own) if own == mark => t!("computer"),
            Computer::Plays(_) => t!("player"),
        }
    }

    pub(crate) fn name(&self, mark: Mark) -> Text {
        let given = self.given_name(mark);
        given.map_or_else(|| self.default_name(mark), Name::text)
    }

    pub(crate) fn set_name(&mut self, mark: Mark, name: Option<Name>) {
        self.holder_mut(mark).name = name;
    }

    /// Whether `names` gives either mark the name that only the other has now.
    pub(crate) fn would_cross(&self, names: &[Option<Name>; 2]) -> bool {
        Mark::BOTH.into_iter().any(|mark| {
            let [own, others] = [mark, mark.other()].map(|mark| names[mark.index()].as_ref());
            let is_taken = own.is_some() && own == self.given_name(mark.other());
            is_taken && own != self.given_name(mark) && own != others
        })
    }

    /// The same question, for names that list the first player and then the second.
    pub(crate) fn are_reordered_in(&self, names: &[Option<Name>; 2]) -> bool {
        self.would_cross(&Mark::BOTH.map(|mark| names[self.place(mark)].clone()))
    }

    /// Makes the second player the first. Each keeps their mark.
    pub(crate) fn reorder(&mut self) {
        self.pair.reverse();
        self.swap();
    }

    pub(crate) fn set_names_in_order(&mut self, names: &[Option<Name>; 2]) {
        for (player, name) in self.pair.iter_mut().zip(names) {
            player.name.clone_from(name);
        }
    }

    /// The same, but the computer keeps its name.
    pub(crate) fn name_people(&mut self, names: &[Option<Name>; 2]) {
        for (player, name) in self.pair.iter_mut().zip(names) {
            if !player.is_computer {
                player.name.clone_from(name);
            }
        }
    }

    pub(crate) fn computer(&self) -> Computer {
        Computer::playing(|mark| self.holder(mark).is_computer)
    }

    /// Says which players are the computer, and changes nothing else about them.
    pub(crate) fn set_computer(&mut self, computer: Computer) {
        for mark in Mark::BOTH {
            self.holder_mut(mark).is_computer = computer.plays(mark);
        }
    }

    /// Seats a newcomer, without a name, wherever `computer` differs from who is there.
    pub(crate) fn replace(&mut self, computer: Computer) {
        for mark in Mark::BOTH {
            let is_computer = computer.plays(mark);
            if self.holder(mark).is_computer != is_computer {
                *self.holder_mut(mark) = Player {
                    is_computer,
                    ..Player::default()
                };
            }
        }
    }

    /// The computer's mark against one person. Of two people, a named one or else the first stays.
    pub(crate) fn computers_mark(&self) -> Mark {
        let keeps_seat = |&mark: &Mark| {
            let player = self.holder(mark);
            (
                !player.is_computer,
                player.name.is_some(),
                self.place(mark) == 0,
            )
        };
        let marks = Mark::BOTH.into_iter();
        marks.min_by_key(keeps_seat).unwrap_or(Mark::O)
    }

    /// The games that are not on the board.
    pub(crate) fn earlier(&self) -> Score {
        let [x, o] = Mark::BOTH.map(|mark| self.holder(mark).wins);
        Score::new(x, o, self.draws)
    }

    pub(crate) fn set_earlier(&mut self, score: Score) {
        for mark in Mark::BOTH {
            self.holder_mut(mark).wins = score.wins(mark);
        }
        self.draws = score.draws();
    }
}
