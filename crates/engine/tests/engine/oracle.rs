//! Plain minimax over the rules, with no shortcut but a memo.

use std::collections::HashMap;

use fastrand::Rng;
use noughts_engine::Value;
use noughts_rules::{Cell, Game, Mark, Rules, Size};

#[derive(Default)]
pub(crate) struct Oracle(HashMap<[u128; 2], i32>);

fn key(game: &Game) -> [u128; 2] {
    let mut marks = [0; 2];
    for (number, cell) in (1..).zip(game.size().cells()) {
        if let Some(mark) = game.mark_at(cell) {
            marks[mark.index()] |= 1 << number;
        }
    }
    marks
}

impl Oracle {
    /// Positive if X wins, and larger the sooner.
    pub(crate) fn score(&mut self, game: &mut Game) -> i32 {
        let Some(mover) = game.status().next() else {
            let haste = 200 - game.moves().len() as i32;
            return game
                .status()
                .winner()
                .map_or(0, |mark| [haste, -haste][mark.index()]);
        };
        if let Some(&score) = self.0.get(&key(game)) {
            return score;
        }
        let free: Vec<_> = game.legal_moves().collect();
        let scores = free.into_iter().map(|cell| self.score_after(game, cell));
        let best = if mover == Mark::X {
            scores.max()
        } else {
            scores.min()
        }
        .unwrap();
        self.0.insert(key(game), best);
        best
    }

    pub(crate) fn score_after(&mut self, game: &mut Game, cell: Cell) -> i32 {
        game.play(cell).unwrap();
        let score = self.score(game);
        game.undo();
        score
    }
}

/// The winner's moves from `game` on, where play leads to this `score`.
pub(crate) fn wins_in(game: &Game, score: i32) -> Option<usize> {
    let end = 200 - score.unsigned_abs() as usize;
    (score != 0).then(|| (end - game.moves().len()).div_ceil(2))
}

/// Whether the mover can win within `moves` by playing `cell`, trying every move of both players.
pub(crate) fn wins_by(game: &mut Game, cell: Cell, moves: usize) -> bool {
    fn any_move(game: &mut Game, mut holds: impl FnMut(&mut Game, Cell) -> bool) -> bool {
        let free: Vec<_> = game.legal_moves().collect();
        free.into_iter().any(|cell| holds(game, cell))
    }
    let defends = |game: &mut Game, cell| {
        game.play(cell).unwrap();
        let holds =
            game.status().is_over() || !any_move(game, |game, cell| wins_by(game, cell, moves - 1));
        game.undo();
        holds
    };
    game.play(cell).unwrap();
    let wins = match game.status().next() {
        None => game.status().winner().is_some(),
        Some(_) => moves > 1 && !any_move(game, defends),
    };
    game.undo();
    wins
}

pub(crate) fn value(score: i32) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win(Mark::X),
        _ => Value::Win(Mark::O),
    }
}

/// One game for each of the 5,478 classic positions.
pub(crate) fn classic_positions() -> Vec<Game> {
    let (mut games, mut next) = (vec![Game::new(Rules::CLASSIC)], 0);
    let mut seen = std::collections::HashSet::new();
    while let Some(game) = games.get(next).cloned() {
        next += 1;
        for cell in game.free_cells() {
            let mut game = game.clone();
            if game.play(cell).is_ok() && seen.insert(key(&game)) {
                games.push(game);
            }
        }
    }
    assert_eq!(games.len(), 5_478);
    games
}

/// A position with at most `free` free cells. The moves that lead there avoid making threats, or
/// nearly every position would be decided in one move.
pub(crate) fn random_position(seed: u64, free: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    let size = Size::new(rng.usize(4..=7), rng.usize(3..=5)).unwrap();
    let k = rng.usize(3..=size.width().min(5));
    let mut game = Game::new(Rules::new(size, Some(k), seed % 2 == 1).unwrap());
    let threats = |game: &Game| {
        let wins = |[other, cell]: [Cell; 2]| {
            let mut game = game.clone();
            game.play(other).is_ok() && game.play(cell).is_ok() && game.status().winner().is_some()
        };
        let free: Vec<_> = game.free_cells().collect();
        free.windows(2)
            .any(|pair| wins([pair[0], pair[1]]) || wins([pair[1], pair[0]]))
    };
    while game.free_cells().count() > free && !game.status().is_over() {
        let mut cells: Vec<_> = game.free_cells().collect();
        rng.shuffle(&mut cells);
        let is_quiet = |&cell: &Cell| {
            let mut game = game.clone();
            game.play(cell).is_ok() && !game.status().is_over() && !threats(&game)
        };
        game.play(cells.iter().copied().find(is_quiet).unwrap_or(cells[0]))
            .unwrap();
    }
    game
}
