//! Five-in-a-row positions with one right idea each, within a small fixed number of nodes.

use noughts_engine::{Budget, Engine, Level, Value};
use noughts_rules::Mark;

use crate::{AMPLE, game};

const QUICK: Budget<'_> = Budget::nodes(40_000);

#[test]
fn the_right_move_is_found() {
    for (idea, moves, answers) in [
        ("an open four", "h8 a1 i8 o1 j8 a15", &["g8", "k8"][..]),
        (
            "four and three",
            "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15",
            &["h8"],
        ),
        (
            "two fours on one line",
            "c8 a1 e8 o1 g8 a15 i8 o15",
            &["f8"],
        ),
        ("stopping an open three", "h8 a1 i8 o1 j8", &["g8", "k8"]),
        (
            "stopping a split three",
            "h8 a1 i8 o1 k8",
            &["g8", "j8", "l8"],
        ),
        (
            "a four before their open four",
            "e8 d8 f8 c3 g8 d3 h9 a15 h10 e3",
            &["h8"],
        ),
    ] {
        let game = game("15", 5, moves);
        for seed in 0..3 {
            let choice = Engine::new(seed).choose(&game, Level::Best, QUICK).unwrap();
            assert!(
                answers.contains(&choice.cell.to_string().as_str()),
                "{idea}: {}",
                choice.cell
            );
        }
    }
}

#[test]
fn a_proven_win_is_won_against_a_stronger_search() {
    for moves in [
        "h8 a1 i8 o1 h9 a15",
        "h8 h9 i8 a1 i7 o15",
        "c3 b2 d4 a15 e5 o15 f4 o1",
    ] {
        let mut game = game("15", 5, moves);
        assert_eq!(
            Engine::new(0).solve(&game, AMPLE).value,
            Some(Value::Win(Mark::X)),
            "{moves}"
        );
        let mut engines = [Engine::new(0), Engine::new(1)];
        while let Some(mark) = game.status().next() {
            let budget = [QUICK, Budget::nodes(200_000)][mark.index()];
            let choice = engines[mark.index()].choose(&game, Level::Best, budget);
            game.play(choice.unwrap().cell).unwrap();
        }
        assert_eq!(game.status().winner(), Some(Mark::X), "{moves}");
    }
}

#[test]
fn threads_find_the_same_win() {
    let game = game("15", 5, "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15");
    let choice = Engine::new(0)
        .with_threads(3)
        .choose(&game, Level::Best, AMPLE);
    assert_eq!(choice.unwrap().cell.to_string(), "h8");
}
