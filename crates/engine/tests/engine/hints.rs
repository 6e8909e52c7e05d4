//! Hints and their ideas.

use noughts_engine::{Budget, Engine, Motif, Value, Verdict};
use noughts_rules::Mark;
use noughts_words::ToText;

use crate::{AMPLE, game};

#[test]
fn a_hint_gives_its_reason_and_says_what_is_proven() {
    let x_wins = Value::Win(Mark::X);
    for (size, k, moves, reason, value) in [
        ("3", 3, "1 4 2 5", "completes your row and wins", x_wins),
        ("3", 3, "1 5 4", "blocks X's column", Value::Draw),
        (
            "15",
            5,
            "h8 a1 i8 o1 j8 a15",
            "makes two threats at once",
            x_wins,
        ),
    ] {
        let hint = Engine::new(0).hint(&game(size, k, moves), AMPLE).unwrap();
        assert_eq!(hint.idea.text().to_string(), reason);
        assert_eq!(hint.verdict, Verdict::Proven(value));
    }
}

#[test]
fn an_idea_names_its_kind_and_its_cells() {
    for (size, k, moves, motif, cells) in [
        ("3", 3, "1 4 2 5", Motif::Wins, "1 2 3"),
        ("3", 3, "1 5 4", Motif::Blocks, "1 4 7"),
        ("3", 3, "1 5 9 3", Motif::BlockingFork, "1 4 7 8 9"),
        ("3", 3, "1", Motif::OnlyMove, "5"),
        (
            "15",
            5,
            "h8 g8 i8 a1 j8 o1 k10 a15 k11 o15",
            Motif::FourThree,
            "k11 k10 h8 i8 j8 k8 l8",
        ),
    ] {
        let game = game(size, k, moves);
        let idea = Engine::new(0).hint(&game, AMPLE).unwrap().idea;
        let labels: Vec<_> = idea
            .cells
            .iter()
            .map(|&cell| game.size().label(cell))
            .collect();
        assert_eq!((idea.motif, labels.join(" ").as_str()), (motif, cells));
    }
}

#[test]
fn a_quiet_move_that_wins_lights_the_threats_that_follow() {
    let game = game("15", 5, "h7 f9 i8 g6 h9 j7 h8 h6 g8 j8 i10 j11");
    let hint = Engine::new(0).hint(&game, Budget::nodes(300_000)).unwrap();
    let mut attacks = hint.candidate.variation.iter().step_by(2);
    assert_eq!(hint.idea.motif, Motif::Prepares);
    assert!(attacks.all(|cell| hint.idea.cells.contains(cell)));
}

#[test]
fn the_first_classic_hint_is_the_centre_whatever_the_seed() {
    for seed in 0..10 {
        let game = game("3", 3, "");
        assert_eq!(
            Engine::new(seed).hint(&game, AMPLE).unwrap().cell,
            game.size().centre()
        );
    }
}

#[test]
fn a_guess_is_called_a_guess_but_an_only_move_never_is() {
    let hint = |moves| {
        Engine::new(0)
            .hint(&game("15", 5, moves), Budget::nodes(20_000))
            .unwrap()
    };
    let guess = hint("h8 i9");
    assert!(matches!(guess.verdict, Verdict::Estimated(_)) && !guess.is_only);
    let block = hint("h8 g8 i8 h9 j8 h7 k8");
    assert!(matches!(block.verdict, Verdict::Estimated(_)) && block.is_only);
    assert_eq!(block.idea.text().to_string(), "blocks X's row");
    let hurried = Engine::new(0).hint(&game("26", 5, "h8 g8 i8 h9 j8 h7 k8"), Budget::nodes(0));
    assert!(hurried.unwrap().is_only);
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(Engine::new(0).hint(&game("3", 3, "1 4 2 5 3"), AMPLE), None);
}
