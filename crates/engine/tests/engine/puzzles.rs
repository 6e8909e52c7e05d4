//! Puzzles, against a search that tries every move.

use noughts_engine::{Budget, Puzzle};
use noughts_rules::Rules;

use crate::{AMPLE, oracle::wins_by};

fn rules(size: &str, k: usize, exact: bool) -> Rules {
    Rules::new(size.parse().unwrap(), Some(k), exact).unwrap()
}

#[test]
fn a_puzzle_has_one_answer_and_no_faster_win() {
    for (rules, longest) in [
        (rules("3", 3, false), 3),
        (rules("4x3", 3, true), 3),
        (rules("4", 3, true), 4),
        (rules("5x4", 4, true), 3),
        (rules("4x6", 4, false), 3),
        (rules("9", 5, true), 2),
    ] {
        for (wins_in, seed) in (1..=longest).flat_map(|wins_in| [(wins_in, 0), (wins_in, 1)]) {
            let Puzzle {
                mut game, solution, ..
            } = Puzzle::find(rules, wins_in, seed, AMPLE).unwrap();
            let free: Vec<_> = game.free_cells().collect();
            let answers: Vec<_> = free
                .into_iter()
                .filter(|&cell| wins_by(&mut game, cell, wins_in))
                .collect();
            assert_eq!(answers, solution[..1], "{game:?}");
            assert!(
                wins_in == 1 || !wins_by(&mut game, solution[0], wins_in - 1),
                "{game:?}"
            );
            assert_eq!(solution.len(), 2 * wins_in - 1);
            assert_eq!(
                game.after(&solution).unwrap().status().winner(),
                game.status().next()
            );
        }
    }
}

#[test]
fn a_seed_gives_one_long_puzzle_and_another_seed_another() {
    let find = |seed| Puzzle::find(rules("15", 5, false), 6, seed, AMPLE).unwrap();
    assert_eq!(find(1), find(1));
    assert_ne!(find(1), find(2));
    assert_eq!(find(1).solution.len(), 11);
}

#[test]
fn there_is_none_where_no_such_position_exists() {
    for wins_in in [0, 4, Puzzle::LONGEST + 1] {
        assert_eq!(
            Puzzle::find(Rules::CLASSIC, wins_in, 0, Budget::nodes(u64::MAX)),
            None
        );
    }
}

#[test]
fn a_classic_puzzle_has_a_real_choice() {
    for (wins_in, seed) in (1..=3).flat_map(|wins_in| (0..100).map(move |seed| (wins_in, seed))) {
        let puzzle = Puzzle::find(Rules::CLASSIC, wins_in, seed, Budget::nodes(u64::MAX)).unwrap();
        assert!(puzzle.game.free_cells().count() >= 4, "{wins_in} {seed}");
    }
}
