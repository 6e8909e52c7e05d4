//! The incremental board against the rules, which work everything out afresh.

use fastrand::Rng;
use noughts_rules::{Cell, Foul, Rules, Size};

use super::*;

/// The free cells that would win for `mark` if it also held `extra`, by counting runs.
fn winning_cells(game: &Game, mark: Mark, extra: Option<Cell>) -> Vec<Cell> {
    let (size, rules) = (game.size(), game.rules());
    let holds = |cell| game.mark_at(cell) == Some(mark) || Some(cell) == extra;
    let run = |from, right: isize, up: isize| {
        (1..)
            .take_while(|&i| size.step(from, i * right, i * up).is_some_and(holds))
            .count()
    };
    let wins = |cell, (right, up): (isize, isize)| {
        let length = 1 + run(cell, right, up) + run(cell, -right, -up);
        length == rules.k() || (length > rules.k() && !rules.is_exact_for(mark))
    };
    let free = game.free_cells().filter(|&cell| Some(cell) != extra);
    free.filter(|&cell| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|way| wins(cell, way))
    })
    .collect()
}

fn check_threats(game: &Game, board: &Board, mark: Mark) {
    let fives = winning_cells(game, mark, None);
    assert_eq!(usize::from(board.count(mark, threat::FIVE)), fives.len());
    for cell in game.free_cells() {
        let makes = |threat| board.makes(Spot::of(cell), mark, threat);
        assert_eq!(
            makes(threat::FIVE),
            fives.contains(&cell),
            "{cell} in {game:?}"
        );
        if fives.is_empty() {
            let ways = winning_cells(game, mark, Some(cell));
            assert_eq!(makes(threat::FOUR), !ways.is_empty(), "{cell} in {game:?}");
            assert_eq!(makes(threat::FORK), ways.len() > 1, "{cell} in {game:?}");
            let mut completions = Vec::new();
            board.each_completion(Spot::of(cell), mark, |spot| completions.push(spot));
            assert_eq!(completions.len(), ways.len());
            assert!(ways.iter().all(|&way| completions.contains(&Spot::of(way))));
        }
    }
}

#[test]
fn threats_match_a_recount_and_undo_restores_everything() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let (width, height) = if seed % 10 == 0 {
            (26, 3)
        } else {
            (rng.usize(3..10), rng.usize(3..8))
        };
        let k = if seed == 0 {
            26
        } else {
            rng.usize(3..=width.max(height).min(8))
        };
        let rules = Rules::new(Size::new(width, height).unwrap(), Some(k), rng.bool()).unwrap();
        let mut game = Game::new(rules);
        let mut board = Board::new(&game);
        while !game.status().is_over() {
            Mark::BOTH
                .into_iter()
                .for_each(|mark| check_threats(&game, &board, mark));
            let cell = rng.choice(game.free_cells().collect::<Vec<_>>()).unwrap();
            let before = (board.cells, board.threats, board.tallies, board.key);
            board.play(Spot::of(cell));
            board.undo();
            assert!(before == (board.cells, board.threats, board.tallies, board.key));
            board.play(Spot::of(cell));
            game.play(cell).unwrap();
        }
    }
}

/// X's marks are strewn thickly and in no turn, which gives threes that rest on other threes.
#[test]
fn forbidden_cells_are_those_of_the_rules() {
    let (mut forbidden, mut false_threes) = (0, 0);
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.usize(5..=15), rng.usize(5..=15)).unwrap();
        let mut board = Board::new(&Game::new(Rules::renju(size).unwrap()));
        let (mut marks, density) = (Vec::new(), rng.u32(20..45));
        for cell in size.cells() {
            board.mover = match rng.u32(..100) {
                roll if roll < density => Mark::X,
                roll if roll < density + 6 => Mark::O,
                _ => continue,
            };
            marks.push((cell, board.mover));
            board.play(Spot::of(cell));
        }
        let mark_at = |at| Some(marks.iter().find(|(cell, _)| *cell == at)?.1);
        for cell in size.cells().filter(|&cell| mark_at(cell).is_none()) {
            let (spot, foul) = (Spot::of(cell), Foul::among(size, mark_at, cell));
            assert_eq!(
                board.is_forbidden(spot),
                foul.is_some(),
                "{cell} with seed {seed}"
            );
            assert!(foul.is_none() || !board.makes(spot, Mark::X, threat::FIVE | threat::FORK));
            forbidden += usize::from(foul.is_some());
            let is_doubtful =
                renju_line::Standing::of(board.cell(spot)) == renju_line::Standing::Doubtful;
            false_threes += usize::from(is_doubtful && foul.is_none());
        }
    }
    assert!(
        forbidden > 1000 && false_threes > 100,
        "{forbidden} {false_threes}"
    );
}
