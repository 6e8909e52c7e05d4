//! Hints and their reasons, and the reviews that are made of them.

use noughts_engine::{Budget, Engine, Review, Verdict};

use crate::{AMPLE, game};

#[test]
fn a_hint_gives_its_reason_and_says_what_is_proven() {
    for (size, k, moves, text) in [
        (
            "3",
            3,
            "1 4 2 5",
            "it completes your row and wins. Proven: X can force a win.",
        ),
        (
            "3",
            3,
            "5 1 9 2",
            "it blocks O's row. Proven: X can force a win.",
        ),
        (
            "3",
            3,
            "1 5 4",
            "it blocks X's column. Proven: best play is a draw.",
        ),
        (
            "15",
            5,
            "h8 a1 i8 o1 j8 a15",
            "it makes two threats at once. Proven: X can force a win.",
        ),
    ] {
        let hint = Engine::new(0).hint(&game(size, k, moves), AMPLE).unwrap();
        assert_eq!(hint.to_string(), text);
    }
}

#[test]
fn a_guess_is_called_a_guess() {
    let hint = Engine::new(0)
        .hint(&game("15", 5, "h8 i9"), Budget::nodes(20_000))
        .unwrap();
    assert!(matches!(hint.verdict, Verdict::Estimated(_)));
    assert!(hint.to_string().ends_with("This is a guess."));
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(Engine::new(0).hint(&game("3", 3, "1 4 2 5 3"), AMPLE), None);
}

#[test]
fn a_review_is_the_same_for_any_seed_whether_made_at_once_or_in_steps() {
    let mut at_once = Review::new(game("15", 5, "h8"), Vec::new());
    let mut in_steps = at_once.clone();
    Engine::new(1).review(&mut at_once, AMPLE);
    for seed in [2, 3] {
        assert!(!in_steps.is_done());
        Engine::new(seed).review(&mut in_steps, Budget::nodes(0));
    }
    assert_eq!(at_once, in_steps);
}

#[test]
fn a_review_finds_the_last_mistake_of_a_player_who_was_behind_anyway() {
    let guesses = [80, 80, 85, 85, 100, 100].map(Verdict::Estimated);
    let game = game("15", 5, "h8 i8 g7 a1 i9");
    let better = game.size().numbered(99);
    let review = Review::new(game, guesses.map(|verdict| (verdict, better)).to_vec());
    let [mistake] = &review.mistakes()[..] else {
        panic!("{:?}", review.mistakes());
    };
    assert_eq!(mistake.number, 4);
    assert_eq!(mistake.to_string(), "probably lost the game (estimated)");
}
