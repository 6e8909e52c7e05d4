//! Advice for a player: a move with its reason, and the value of every move.

use std::fmt;

use noughts_rules::{Cell, Game, Mark, Size};
use noughts_words::{Text, ToText, t};

use crate::{
    Budget, Candidate, Engine, Idea, Motif, Value, Verdict, budget::Account, proof::Judge,
};

/// The share of a hint's budget that is kept for asking whether any other move will do.
const SECOND_BEST: f64 = 0.2;

/// A suggested move.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// How the game stands if it is played.
    pub verdict: Verdict,
    /// What it does.
    pub idea: Idea,
    /// Whether every other move is proven to lose, and this one isn't.
    pub is_only: bool,
    /// The move with what follows it.
    pub candidate: Candidate,
}

impl Hint {
    /// `candidate` must be legal in `game`.
    pub fn new(game: &Game, candidate: Candidate, is_only: bool) -> Self {
        let idea = Idea::behind(game, &candidate, is_only);
        Self {
            cell: candidate.cell,
            verdict: candidate.verdict,
            idea,
            is_only,
            candidate,
        }
    }
}

/// What a move leads to for the player who makes it, with perfect play afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// A forced win.
    Win,
    /// A draw.
    Draw,
    /// The opponent can force a win.
    Loss,
}

impl Outlook {
    /// Whether a board is small enough for [`Engine::outlooks`] to be worth offering.
    pub fn suits(size: Size) -> bool {
        size.area() <= 36
    }

    /// What `value` means for `mark`.
    pub fn of(value: Value, mark: Mark) -> Self {
        match value {
            Value::Win(winner) if winner == mark => Self::Win,
            Value::Win(_) => Self::Loss,
            Value::Draw => Self::Draw,
        }
    }
}

impl ToText for Outlook {
    fn text(&self) -> Text {
        match self {
            Self::Win => t!("outlook-win"),
            Self::Draw => t!("outlook-draw"),
            Self::Loss => t!("outlook-loss"),
        }
    }
}

/// Its name in JSON.
impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}

impl Engine {
    /// Suggests a move, unless the game is over.
    pub fn hint(&mut self, game: &Game, budget: Budget<'_>) -> Option<Hint> {
        let (account, mover) = (Account::new(budget), game.status().next()?);
        let search = |part: &Account<'_>| self.shortest_except(game, &[], part);
        let best = account.part(1.0 - SECOND_BEST, u64::MAX, search)?;
        if best.wins_in.is_some() || game.is_empty() {
            return Some(Hint::new(game, best, false));
        }
        if matches!(
            Idea::of(game, best.cell).motif,
            Motif::Blocks | Motif::BlockingFork
        ) {
            return Some(Hint::new(game, best, true));
        }
        let second = self.best_except(game, &[best.cell], &account);
        Some(
            match second.as_ref().and_then(|second| second.verdict.winner()) {
                Some(winner) if winner == mover => Hint::new(game, second?, false),
                winner => Hint::new(game, best, winner.is_some()),
            },
        )
    }

    /// The proven outlook of each legal move. Cells that the budget didn't reach are left out.
    pub fn outlooks(&mut self, game: &Game, budget: Budget<'_>) -> Vec<(Cell, Outlook)> {
        outlooks(
            &Judge::new(game, self.proof_memory(), self.threads),
            game,
            budget,
        )
    }

    /// The same where [`Outlook::suits`] the board, and nothing elsewhere. It needs far less code.
    pub fn small_outlooks(&mut self, game: &Game, budget: Budget<'_>) -> Vec<(Cell, Outlook)> {
        if !Outlook::suits(game.size()) {
            return Vec::new();
        }
        outlooks(
            &Judge::small(game, self.proof_memory(), self.threads),
            game,
            budget,
        )
    }
}

fn outlooks(judge: &Judge, game: &Game, budget: Budget<'_>) -> Vec<(Cell, Outlook)> {
    let Some(mover) = game.status().next() else {
        return Vec::new();
    };
    let account = Account::new(budget);
    let (mut open, mut known): (Vec<_>, _) = (game.legal_moves().collect(), Vec::new());
    // Rounds of growing effort keep one hard cell from starving the easy ones.
    let mut effort: u64 = 4096;
    while !open.is_empty() && (effort == 4096 || !account.until(1.0).is_over()) {
        open.retain(|&cell| {
            let mut next = game.clone();
            let stage = account.until(1.0).at_most(effort);
            let settled = next
                .play(cell)
                .ok()
                .and_then(|()| crate::solve::exact_value(judge, &next, mover.other(), stage).ok());
            known.extend(settled.map(|(value, _)| (cell, Outlook::of(value, mover))));
            settled.is_none()
        });
        effort = effort.saturating_mul(4);
    }
    known
}
