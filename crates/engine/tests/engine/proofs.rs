//! Proofs against minimax and against published values.

use noughts_engine::{Budget, Engine, Outlook, Value};
use noughts_rules::{Game, Mark};

use crate::{
    AMPLE, game,
    oracle::{Oracle, classic_positions, random_position, value},
};

/// `solve` mostly answers through alpha-beta, and `outlooks` only through the exhaustive prover.
pub(crate) fn check(oracle: &mut Oracle, game: &mut Game) -> Value {
    let expected = value(oracle.score(game));
    let solution = Engine::new(0).solve(game, AMPLE);
    assert_eq!(solution.value, Some(expected), "{game:?}");
    assert_eq!(solution.best.is_none(), game.status().is_over());
    if let (Some(best), Some(mover)) = (solution.best, game.status().next()) {
        assert_eq!(value(oracle.score_after(game, best)), expected, "{game:?}");
        let outlooks = Engine::new(0).outlooks(game, AMPLE);
        assert_eq!(outlooks.len(), game.legal_moves().count());
        for (cell, outlook) in outlooks {
            let expected = Outlook::of(value(oracle.score_after(game, cell)), mover);
            assert_eq!(outlook, expected, "{cell} in {game:?}");
        }
    }
    expected
}

#[test]
fn every_classic_position_agrees_with_minimax() {
    let mut oracle = Oracle::default();
    for mut game in classic_positions() {
        check(&mut oracle, &mut game);
    }
}

#[test]
fn random_positions_agree_with_minimax_with_and_without_the_exact_rule() {
    let values: Vec<_> = (0..400)
        .map(|seed| check(&mut Oracle::default(), &mut random_position(seed, 9)))
        .collect();
    for value in [Value::Draw, Value::Win(Mark::X), Value::Win(Mark::O)] {
        assert!(values.iter().filter(|&&other| other == value).count() > 30);
    }
}

#[test]
fn the_published_values_are_proven() {
    let x = Value::Win(Mark::X);
    for (size, k, value) in [
        ("4x4", 4, Value::Draw),
        ("4x3", 3, x),
        ("4x4", 3, x),
        ("5x5", 4, Value::Draw),
        ("6x6", 5, Value::Draw),
        ("6x5", 4, x),
        ("7x7", 5, Value::Draw),
    ] {
        assert_eq!(
            Engine::new(0).solve(&game(size, k, ""), AMPLE).value,
            Some(value),
            "{size}"
        );
    }
}

#[test]
fn threads_and_a_tiny_memory_change_no_answer() {
    let mut engine = Engine::new(0).with_threads(3).with_memory(1 << 15);
    assert_eq!(
        engine.solve(&game("5", 4, ""), AMPLE).value,
        Some(Value::Draw)
    );
    assert_eq!(
        engine.solve(&game("6x5", 4, ""), AMPLE).value,
        Some(Value::Win(Mark::X))
    );
}

#[test]
fn large_boards_are_proven_by_a_forcing_line_or_by_a_bound() {
    let solve = |game: Game| Engine::new(0).solve(&game, AMPLE).value;
    assert_eq!(
        solve(game("15", 5, "h8 a1 i8 o1 h9 a15")),
        Some(Value::Win(Mark::X))
    );
    assert_eq!(solve(game("26", 20, "")), Some(Value::Draw));
}

#[test]
fn a_budget_that_runs_out_gives_a_move_but_no_value() {
    let solution = Engine::new(0).solve(&game("15", 5, ""), Budget::nodes(20_000));
    assert_eq!(solution.value, None);
    assert!(solution.best.is_some() && solution.nodes < 25_000);
}
