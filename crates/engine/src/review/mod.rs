//! Going through a game to find the moves that gave something away.
//!
//! Each position gets an [`Evaluation`] of the moves that were *not* played. What the played move
//! is worth is known from the next position, so values and proofs are carried back from the end,
//! and a move is a mistake where another was worth clearly more.

mod findings;
mod mistake;
mod schedule;
mod standing;
mod turning;

use noughts_rules::{Cell, Ending, Game, Tree};
use noughts_words::{Text, t};

use crate::{
    Value, Verdict,
    board::{Board, Spot, threat::FIVE},
};
pub use mistake::{Cost, Mistake, MistakeKind};
use standing::Standing;

/// The best move of a position besides the one that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub verdict: Verdict,
    pub wins_in: Option<usize>,
    /// It is empty if there is no other move.
    pub variation: Vec<Cell>,
    /// How hard the engine has looked, from 0.
    pub effort: usize,
}

/// A review that may be under way. [`Engine::review`](crate::Engine::review) takes it further.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    given: usize,
    ending: Option<Ending>,
    /// What each move would be, if it is a mistake.
    kinds: Vec<MistakeKind>,
    /// One for each position, as are `standings`.
    evaluations: Vec<Option<Evaluation>>,
    standings: Vec<Option<Standing>>,
    /// Whether findings count without the closer evaluations that they are due.
    is_wrapped_up: bool,
    /// Whether it stops short of the deep evaluations.
    is_brief: bool,
}

impl Review {
    /// A review of a tree's main variation, with its result and without its given moves. It works
    /// back from the end, and then looks closer at whatever it would blame.
    pub fn of(tree: &Tree) -> Self {
        let game = tree.main().clone();
        Self {
            given: tree.given(),
            ending: tree.ending(),
            kinds: kinds(&game),
            evaluations: vec![None; game.moves().len() + 1],
            standings: Vec::new(),
            is_wrapped_up: false,
            is_brief: false,
            game,
        }
    }

    /// The same for one game of many. It checks each finding, but looks no deeper for the turning point.
    pub fn brief(tree: &Tree) -> Self {
        Self {
            is_brief: true,
            ..Self::of(tree)
        }
    }

    /// Adds evaluations by the number of moves before them. Their variations must be legal there.
    pub fn take_in(&mut self, evaluations: impl IntoIterator<Item = (usize, Evaluation)>) {
        for (played, evaluation) in evaluations {
            if let Some(place) = self.evaluations.get_mut(played) {
                *place = Some(evaluation);
            }
        }
        self.standings = self.carry_back();
    }

    pub fn evaluations(&self) -> &[Option<Evaluation>] {
        &self.evaluations
    }

    /// Whether this is a review of `tree` as it is now.
    pub fn is_of(&self, tree: &Tree) -> bool {
        (&self.game, self.given, self.ending) == (tree.main(), tree.given(), tree.ending())
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How the game stands after `played` moves, if that is known yet.
    pub fn verdict(&self, played: usize) -> Option<Verdict> {
        Some(self.standing(played)?.verdict)
    }

    /// Whether every position has been assessed, as closely as it is due.
    pub fn is_done(&self) -> bool {
        self.wanted().is_empty()
    }

    /// Makes the best of a review that can't be finished: findings count without a closer evaluation.
    pub fn wrap_up(&mut self) {
        self.is_wrapped_up = true;
    }

    /// Whether that has been done to it.
    pub fn is_cut_short(&self) -> bool {
        self.is_wrapped_up && !self.is_done()
    }

    /// How many of the game's moves are there to be judged.
    pub fn chosen(&self) -> usize {
        self.game.moves().len() - self.given
    }

    /// How many of the game's moves have been judged.
    pub fn judged(&self) -> usize {
        self.standings.iter().flatten().count().saturating_sub(1)
    }

    /// What has been found, in a sentence.
    pub fn summary(&self) -> Text {
        let mut standings = self.standings.iter().flatten();
        let all_proven = standings.all(|standing| standing.verdict.is_proven());
        match self.marked().len() {
            0 if self.chosen() == 0 => t!("review-no-moves"),
            0 if all_proven => t!("review-flawless-proven"),
            0 => t!("review-flawless-estimated"),
            count => t!("review-marks", count),
        }
    }
}

impl Evaluation {
    /// For a position with no move to look at.
    fn nothing(game: &Game) -> Self {
        Self {
            verdict: Verdict::Proven(Value::of(game.status()).unwrap_or(Value::Draw)),
            wins_in: game.status().winner().map(|_| 0),
            variation: Vec::new(),
            effort: 0,
        }
    }
}

fn kinds(game: &Game) -> Vec<MistakeKind> {
    let mut board = Board::new(&game.rewound(0));
    let kind = |(played, &cell): (usize, &Cell)| {
        let (spot, mover) = (Spot::of(cell), game.mover_after(played));
        let [wins, threats] = [mover, mover.other()].map(|mark| board.count(mark, FIVE));
        let kind = if board.makes(spot, mover, FIVE) {
            MistakeKind::GaveAway
        } else if wins > 0 {
            MistakeKind::MissedWin
        } else if threats == 1 && board.choices(0, FIVE).iter().any(|&block| block != spot) {
            MistakeKind::MissedBlock
        } else {
            MistakeKind::GaveAway
        };
        board.play(spot);
        kind
    };
    game.moves().iter().enumerate().map(kind).collect()
}
