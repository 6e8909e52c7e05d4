//! Going through a game to find the moves that gave something away.

use std::fmt;

use noughts_rules::{Cell, Game, Mark};

use crate::{Budget, Engine, Outlook, Value, Verdict, budget::Account, hint::reason};

/// The work for one position.
const NODES: u64 = 300_000;
/// The bytes that so much work can use.
const MEMORY: usize = 16 << 20;
/// What makes a mistake, in chances out of 100: crossing this level for a win, or as far from the
/// bottom for a loss, by falling at least this much. The second catches the last mistake of a player
/// who was behind from the start, as O is on large boards.
const FALLS: [(u8, u8); 2] = [(75, 25), (100, 5)];

/// How one position stands, and its best move unless the game is over.
pub type Assessment = (Verdict, Option<Cell>);

/// A review that may be under way. [`Engine::review`] takes it further.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    assessments: Vec<Assessment>,
}

/// A move that gave away a win or a draw. It displays as what it cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move of the game it is, from 1.
    pub number: usize,
    /// Who made it.
    pub mark: Mark,
    /// Where.
    pub played: Cell,
    /// What the player had before it.
    pub had: Outlook,
    /// What the player has after it.
    pub has: Outlook,
    /// Whether both of those are proven.
    pub is_proven: bool,
    /// The move to make instead.
    pub better: Cell,
    /// What that move does, as in "blocks O's row".
    pub reason: String,
}

impl Review {
    /// A review of `game` that has the `assessments` of its first positions, from the empty board on.
    pub fn new(game: Game, mut assessments: Vec<Assessment>) -> Self {
        assessments.truncate(game.moves().len() + 1);
        Self { game, assessments }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The positions assessed so far.
    pub fn assessments(&self) -> &[Assessment] {
        &self.assessments
    }

    /// Whether every position has been assessed.
    pub fn is_done(&self) -> bool {
        self.assessments.len() > self.game.moves().len()
    }

    /// How many of the game's moves have been judged.
    pub fn judged(&self) -> usize {
        self.assessments.len().saturating_sub(1)
    }

    /// The mistakes found so far, in order.
    pub fn mistakes(&self) -> Vec<Mistake> {
        (1..=self.judged())
            .filter_map(|number| self.mistake(number))
            .collect()
    }

    /// What has been found, in a sentence.
    pub fn summary(&self) -> String {
        let all_proven = self
            .assessments
            .iter()
            .all(|(verdict, _)| matches!(verdict, Verdict::Proven(_)));
        match self.mistakes().len() {
            0 if all_proven => "No move gave anything away (proven).".to_owned(),
            0 => "No move seems to have given anything away (estimated).".to_owned(),
            1 => "The review marks 1 move.".to_owned(),
            count => format!("The review marks {count} moves."),
        }
    }

    /// Move `number`, from 1, if it has been found to be a mistake.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let index = number.checked_sub(1)?;
        let (&(after, _), &(before, better)) =
            (self.assessments.get(number)?, &self.assessments[index]);
        let (mark, played) = (Mark::after(index), self.game.moves()[index]);
        let better = better.filter(|&better| better != played)?;
        let [from, to] = [before, after].map(|verdict| verdict.chances(mark));
        let (had, has) = FALLS.into_iter().find_map(|(winning, least)| {
            let outlook = |chances| match chances {
                _ if chances >= winning => Outlook::Win,
                _ if chances <= 100 - winning => Outlook::Loss,
                _ => Outlook::Draw,
            };
            let (had, has) = (outlook(from), outlook(to));
            (from.saturating_sub(to) >= least && had != has).then_some((had, has))
        })?;
        Some(Mistake {
            number,
            mark,
            played,
            had,
            has,
            is_proven: matches!((before, after), (Verdict::Proven(_), Verdict::Proven(_))),
            better,
            reason: reason(&self.game.rewound(index), better),
        })
    }
}

impl Mistake {
    /// The mistake and the better move in sentences. `place` names a cell.
    pub fn explain(&self, place: impl Fn(Cell) -> String) -> String {
        let (played, better) = (place(self.played), place(self.better));
        format!(
            "Move {}, {} on {played}, {self}. Better was {better}: it {}.",
            self.number, self.mark, self.reason
        )
    }

    /// `??` for a proven mistake and `?` for an estimated one.
    pub fn sign(&self) -> &'static str {
        if self.is_proven { "??" } else { "?" }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = match (self.had, self.has) {
            (Outlook::Win, Outlook::Loss) => "turned a win into a loss",
            (Outlook::Win, _) => "gave away a win",
            _ => "lost the game",
        };
        if self.is_proven {
            write!(f, "{cost} (proven)")
        } else {
            write!(f, "probably {cost} (estimated)")
        }
    }
}

impl Engine {
    /// Assesses one more position of `review`, and goes on with others until the budget is spent.
    /// With one thread a game's review is always the same, whatever the seed, budget and machine.
    pub fn review(&self, review: &mut Review, budget: Budget<'_>) {
        let account = Account::new(budget);
        while !review.is_done() {
            let game = review.game.rewound(review.assessments.len());
            review.assessments.push(self.assess(&game));
            account.charge(NODES);
            if account.spent() >= 1.0 {
                break;
            }
        }
    }

    fn assess(&self, game: &Game) -> Assessment {
        let mut fresh = Self::new(0)
            .with_threads(self.threads)
            .with_memory(self.memory.min(MEMORY));
        match fresh.hint(game, Budget::nodes(NODES)) {
            Some(hint) => (hint.verdict, Some(hint.cell)),
            None => (
                Verdict::Proven(Value::of(game.status()).unwrap_or(Value::Draw)),
                None,
            ),
        }
    }
}
