//! Advice for a player: a move with its reason, and the value of every move.

use std::fmt;

use noughts_rules::{Cell, Game, Mark, Size};

use crate::{
    Budget, Engine, Level, Value, Verdict,
    board::{Board, Pattern, Spot, threat::*},
    budget::Account,
    proof::Judge,
};

/// A suggested move. It displays as its reason and, separately, how sure the engine is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// What it does, as in "blocks O's row".
    pub reason: String,
    /// How the game stands if it is played.
    pub verdict: Verdict,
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

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it {}. ", self.reason)?;
        match self.verdict {
            Verdict::Proven(Value::Win(mark)) => write!(f, "Proven: {mark} can force a win."),
            Verdict::Proven(Value::Draw) => f.write_str("Proven: best play is a draw."),
            Verdict::Estimated(_) => f.write_str("This is a guess."),
        }
    }
}

impl Engine {
    /// Suggests a move, unless the game is over.
    pub fn hint(&mut self, game: &Game, budget: Budget<'_>) -> Option<Hint> {
        let account = Account::new(budget);
        let choice = self.choose_within(game, Level::Best, &account)?;
        let (mut cell, mut verdict) = (choice.cell, choice.verdict);
        // The playing search only guesses at a win, and stops early when it sees one. What is left goes on
        // the proof.
        if matches!(verdict, Verdict::Estimated(0 | 100)) {
            let judge = Judge::new(game, self.proof_memory(), self.threads);
            if let (Some(value), Some(best)) = self.prove(game, &judge, account.until(1.0)) {
                (cell, verdict) = (best, Verdict::Proven(value));
            }
        }
        Some(Hint {
            cell,
            reason: reason(game, cell),
            verdict,
        })
    }

    /// The proven outlook of each free cell. Cells that the budget didn't reach are left out.
    pub fn outlooks(&mut self, game: &Game, budget: Budget<'_>) -> Vec<(Cell, Outlook)> {
        let Some(mover) = game.status().next() else {
            return Vec::new();
        };
        let account = Account::new(budget);
        let judge = Judge::new(game, self.proof_memory(), self.threads);
        let (mut open, mut known): (Vec<_>, _) = (game.free_cells().collect(), Vec::new());
        // Rounds of growing effort keep one hard cell from starving the easy ones.
        let mut effort: u64 = 4096;
        while !open.is_empty() && (effort == 4096 || !account.until(1.0).is_over()) {
            open.retain(|&cell| {
                let mut next = game.clone();
                let stage = account.until(1.0).at_most(effort);
                let settled = next
                    .play(cell)
                    .ok()
                    .and_then(|()| crate::solve::settle(&judge, &next, mover.other(), stage).ok());
                known.extend(settled.map(|(value, _)| (cell, Outlook::of(value, mover))));
                settled.is_none()
            });
            effort = effort.saturating_mul(4);
        }
        known
    }
}

/// What playing `cell` does, going by the most forcing thing that it makes or stops.
pub(crate) fn reason(game: &Game, cell: Cell) -> String {
    let (board, spot) = (Board::new(game), Spot::of(cell));
    let (own, other) = (board.mover(), board.mover().other());
    let line = |mark| {
        let lines = board
            .patterns(spot, mark)
            .into_iter()
            .zip(["row", "column", "diagonal", "diagonal"]);
        lines
            .rev()
            .max_by_key(|&(pattern, _)| pattern)
            .map_or("line", |(_, name)| name)
    };
    let makes = |mark, threats| board.makes(spot, mark, threats);
    let live = |mark| {
        board
            .patterns(spot, mark)
            .iter()
            .filter(|&&pattern| pattern > Pattern::Dead)
            .count()
    };
    let has_marks = |mark: Mark| game.moves().len() > mark.index();
    if makes(own, FIVE) {
        format!("completes your {} and wins", line(own))
    } else if makes(other, FIVE) {
        format!("blocks {other}'s {}", line(other))
    } else if makes(own, FORK) {
        "makes two threats at once".to_owned()
    } else if makes(own, FOUR) {
        format!(
            "threatens to win on a {}, so {other} must answer",
            line(own)
        )
    } else if board.count(other, FORK) > 0 && makes(other, FOUR) {
        format!("stops {other} from making two threats at once")
    } else if has_marks(own) && makes(own, DOUBLE) {
        "builds two open lines at once".to_owned()
    } else if has_marks(other) && makes(other, DOUBLE) {
        format!("takes the cell where two of {other}'s lines cross")
    } else if has_marks(own) && makes(own, THREE) {
        format!("builds an open {}", line(own))
    } else if has_marks(other)
        && board.patterns(spot, other).iter().max() > board.patterns(spot, own).iter().max()
    {
        format!("gets in the way of {other}'s {}", line(other))
    } else {
        match live(own) {
            0 => "fills a cell that no line of yours needs".to_owned(),
            1 => format!("keeps a {} open for you", line(own)),
            lines => format!("lies on {lines} lines that you can still fill"),
        }
    }
}
