//! The match: two players, the game that they are playing, and those that they have played.

mod clock;
mod embedded;
pub(super) mod link;
mod moves;
mod openings;
mod plan;
mod players;
mod playing;
mod round;
mod seating;
mod streak;
mod swap2;
mod switching;
mod turning;

use noughts_engine::Level;
use noughts_rules::{Mark, Tree, record::Record};
use noughts_words::{Text, ToText};

use crate::{Computer, Name, Score};
pub use openings::find_even;
pub use plan::Plan;
pub(crate) use round::Round;
pub use swap2::Swap2Move;
pub(super) use switching::MOST_GAMES;

#[derive(Clone, Debug)]
pub struct Match {
    pub(super) round: Round,
    /// Games that have left the board, in the order that they left it.
    pub(super) earlier: Vec<Round>,
    pub(super) takeback: Option<Takeback>,
}

/// What undo does, where the last change was not a move.
#[derive(Clone, Debug)]
pub(super) enum Takeback {
    /// Goes back to the earlier game with this number.
    Reopen(u32),
    /// Puts this game back as it was.
    Restore(Box<Round>),
}

impl Match {
    pub(super) fn new(round: Round) -> Self {
        Self {
            round,
            earlier: Vec::new(),
            takeback: None,
        }
    }

    /// Tells this game from the others that have been on the board.
    pub fn game_number(&self) -> u32 {
        self.round.number
    }

    /// The whole game, with its variations.
    pub fn tree(&self) -> &Tree {
        self.round.moves.tree()
    }

    /// The whole game with its players, for a file.
    pub fn record(&self) -> Record {
        self.round.record()
    }

    /// Whether the game has no moves, comments or result.
    pub fn is_blank(&self) -> bool {
        self.round.moves.is_blank()
    }

    /// What to call the holder of `mark`.
    pub fn name(&self, mark: Mark) -> Text {
        self.round.players.name(mark)
    }

    /// The same, cut to fit in a sentence.
    pub(crate) fn short_name(&self, mark: Mark) -> Text {
        let short = self
            .given_name(mark)
            .and_then(|name| name.abbreviated(Name::SHORT));
        short.map_or_else(|| self.name(mark), |name| name.text())
    }

    /// The name that the holder of `mark` gave.
    pub fn given_name(&self, mark: Mark) -> Option<&Name> {
        self.round.players.given_name(mark)
    }

    /// X's and O's.
    pub fn given_names(&self) -> [Option<Name>; 2] {
        self.round.players.given_names()
    }

    /// What to call the holder of `mark` if they give no name.
    pub fn default_name(&self, mark: Mark) -> Text {
        self.round.players.default_name(mark)
    }

    /// The mark of the player who had X in the first game.
    pub fn first_player(&self) -> Mark {
        Mark::after(self.round.players.swapped.into())
    }

    /// Which marks the computer plays.
    pub fn computer(&self) -> Computer {
        self.round.players.computer()
    }

    /// The mark of the one person, in a game against the computer.
    pub fn person(&self) -> Option<Mark> {
        match self.computer() {
            Computer::Plays(mark) => Some(mark.other()),
            Computer::Neither | Computer::Both => None,
        }
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.round.players.level
    }

    /// The finished games between these two. Only the main variation counts, wherever the board is.
    pub fn score(&self) -> Score {
        self.round.score()
    }

    /// Whether undo needs more than the link holds.
    pub fn has_takeback(&self) -> bool {
        self.takeback.is_some()
    }

    /// The game that undo would bring back.
    pub(super) fn displaced(&self) -> Option<&Round> {
        let Some(Takeback::Reopen(number)) = self.takeback else {
            return None;
        };
        self.earlier.iter().find(|round| round.number == number)
    }

    /// Whether this game has just followed one in which the same two had the other marks.
    pub(crate) fn follows_swap(&self) -> bool {
        self.displaced().is_some_and(|round| {
            round.series == self.round.series && round.players.swapped != self.round.players.swapped
        })
    }

    /// Whether undo would bring back a game that is unfinished.
    pub(crate) fn has_displaced_game(&self) -> bool {
        let displaced = self.displaced();
        displaced
            .is_some_and(|round| round.moves.tree().ending().is_none() && !round.moves.is_blank())
    }

    /// Whether undo would bring back other players, or another score.
    pub(crate) fn has_displaced_players(&self) -> bool {
        let displaced = self.displaced();
        displaced.is_some_and(|round| {
            let has_names = round.players.given_names() != [None, None];
            round.series != self.round.series && (has_names || round.score() != Score::default())
        })
    }
}
