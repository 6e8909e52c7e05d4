//! Even openings, and the choice of a mark.

use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Mark, Rules};

use crate::{AMPLE, game};

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn openings_vary_with_the_seed_and_look_even_to_another_search() {
    for (rules, length) in [(Rules::GOMOKU, 4), (Rules::RENJU, 3)] {
        let open = |seed| {
            Engine::new(seed)
                .balance(&Game::new(rules), length, AMPLE)
                .unwrap()
                .0
        };
        let openings = [0, 1].map(open);
        assert_eq!(open(0), openings[0]);
        assert_ne!(openings[0], openings[1]);
        for opening in &openings {
            assert_eq!(opening.moves().len(), length);
            let best = &Engine::new(9).analyse(opening, 1, Budget::nodes(300_000))[0];
            let chances = best.verdict.chances(Mark::X);
            assert!((35..=65).contains(&chances), "{chances}% in {opening:?}");
        }
    }
}

#[test]
fn the_better_mark_is_taken() {
    for (moves, mark) in [
        ("h8 a1 i8", Mark::X),
        ("a1 h8 o15", Mark::O),
        ("a1 h8 o15 i8 a15", Mark::O),
    ] {
        let taken = Engine::new(0).better_mark(&game("15", 5, moves), AMPLE);
        assert_eq!(taken, (mark, true), "{moves}");
    }
}

#[test]
fn a_spent_budget_still_gives_an_opening_that_keeps_the_moves_made() {
    let start = game("15", 5, "h8 i9 j6");
    let (opening, _) = Engine::new(0).balance(&start, 5, Budget::nodes(0)).unwrap();
    assert!(opening.moves().starts_with(start.moves()) && opening.moves().len() == 5);
}
