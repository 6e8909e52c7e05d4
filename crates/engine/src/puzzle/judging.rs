//! Finding out what a position asks for, and which moves answer it.

use noughts_rules::{Cell, Game};

use super::Puzzle;
use crate::{
    Budget, Candidate, Engine,
    analysis::counted,
    board::{Board, Spot},
    budget::{Account, Stage, Stopped},
    mate_search::MateSearch,
};

impl Puzzle {
    /// Every move that wins within `moves`, unless the budget ends first.
    pub fn winning_moves(game: &Game, moves: usize, budget: Budget<'_>) -> Option<Vec<Cell>> {
        moves_that(game, budget, &|search, spot| search.wins_by(spot, moves))
    }

    /// Every move after which the opponent can't win within `moves`, unless the budget ends first.
    pub fn holding_moves(game: &Game, moves: usize, budget: Budget<'_>) -> Option<Vec<Cell>> {
        moves_that(game, budget, &|search, spot| search.holds_by(spot, moves))
    }

    /// The mover's fastest win, if there is one within `moves` and the budget finds it.
    pub fn fastest_win(game: &Game, moves: usize, budget: Budget<'_>) -> Option<Candidate> {
        fastest(game, moves, Account::new(budget).until(1.0))
    }
}

type Test<'a> = &'a dyn Fn(&mut MateSearch<'_>, Spot) -> Result<bool, Stopped>;

fn moves_that(game: &Game, budget: Budget<'_>, passes: Test<'_>) -> Option<Vec<Cell>> {
    let account = Account::new(budget);
    let mut search = MateSearch::new(Board::new(game), account.until(1.0).meter());
    let mut cells = Vec::new();
    for cell in game.legal_moves() {
        if passes(&mut search, Spot::of(cell)).ok()? {
            cells.push(cell);
        }
    }
    Some(cells)
}

fn fastest(game: &Game, moves: usize, stage: Stage<'_>) -> Option<Candidate> {
    game.status().next()?;
    let mut search = MateSearch::new(Board::new(game), stage.meter());
    let found = search.fastest(&[], moves).ok()??;
    counted(game, &mut search, found).ok()
}

impl Engine {
    /// The best move of a position that nobody has set a task for. A win is as short as it can find.
    pub fn appraise(&mut self, game: &Game, budget: Budget<'_>) -> Option<Candidate> {
        let account = Account::new(budget);
        let best = account.part(0.7, u64::MAX, |part| self.shortest_except(game, &[], part))?;
        let longest = match best.verdict.winner() {
            Some(winner) if winner == game.mover() && !best.is_exact => best.wins_in.unwrap_or(0),
            _ if best.verdict.is_proven() => 0,
            _ => Puzzle::LONGEST,
        };
        Some(fastest(game, longest.min(Puzzle::LONGEST), account.until(1.0)).unwrap_or(best))
    }
}
