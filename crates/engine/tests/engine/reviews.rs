//! Reviews.

use fastrand::Rng;
use noughts_engine::{Budget, Cost, Engine, MistakeKind, Motif, Outlook, Review};
use noughts_rules::{Ending, Game, Mark, Tree};

use crate::{
    analysis::length_of_win,
    game,
    oracle::{Oracle, random_position, value},
};

fn review(tree: impl Into<Tree>) -> Review {
    let mut review = Review::of(&tree.into());
    Engine::new(0)
        .with_threads(2)
        .review(&mut review, Budget::nodes(u64::MAX));
    assert!(review.is_done());
    review
}

#[test]
fn the_turning_point_of_a_classic_game_is_the_move_that_allowed_the_fork() {
    let review = review(game("3", 3, "1 5 9 3 7 4 8"));
    assert_eq!(
        (review.turning_point(), review.marked()),
        (Some(4), vec![4])
    );
    let (idea, answer) = review.mistake(4).unwrap().answer.unwrap();
    assert_eq!((idea.motif, answer.wins_in), (Motif::BlockingFork, Some(2)));
    assert_eq!(review.game().size().numbers(&idea.cells), [1, 4, 7, 8, 9]);
}

#[test]
fn a_missed_win_or_block_is_named_even_if_the_result_stays() {
    for (moves, number, kind, outlook) in [
        ("5 2 1 3 7 4 9", 5, MistakeKind::MissedWin, Outlook::Win),
        ("1 2 5 3 9", 4, MistakeKind::MissedBlock, Outlook::Loss),
    ] {
        let review = review(game("3", 3, moves));
        let mistake = review.mistake(number).unwrap();
        assert_eq!(
            (mistake.kind, mistake.had, mistake.has),
            (kind, outlook, outlook)
        );
        assert_eq!(review.game().size().number(mistake.better), Some(9));
    }
}

/// Whether a free cell would win at once for whoever moves in `game`.
fn can_win_now(game: &Game) -> bool {
    game.free_cells().any(|cell| {
        game.after(&[cell])
            .is_ok_and(|end| end.status().winner().is_some())
    })
}

#[test]
fn just_the_moves_that_minimax_blames_are_blamed_and_no_given_one() {
    for seed in 0..80 {
        let (mut game, mut rng, mut oracle) = (
            random_position(seed, 9),
            Rng::with_seed(seed),
            Oracle::default(),
        );
        let given = game.moves().len();
        while let Some(cell) = rng.choice(Vec::from_iter(game.free_cells()))
            && game.play(cell).is_ok()
        {}
        let mut tree = Tree::from(game.clone());
        tree.set_given(given);
        let (review, mut last_loss) = (review(tree), None);
        for number in 1..=game.moves().len() {
            let Some(mistake) = review.mistake(number) else {
                let mut value_at = |played| value(oracle.score(&mut game.rewound(played)));
                assert!(
                    number <= given || value_at(number - 1) == value_at(number),
                    "{game:?} {number}"
                );
                continue;
            };
            let mut before = game.rewound(number - 1);
            let outlook = |score| Outlook::of(value(score), mistake.mark);
            assert!(number > given && mistake.is_proven);
            assert_eq!(
                mistake.had,
                outlook(oracle.score_after(&mut before, mistake.better))
            );
            assert_eq!(mistake.had, outlook(oracle.score(&mut before)));
            assert_eq!(
                mistake.has,
                outlook(oracle.score_after(&mut before, mistake.played))
            );
            assert_eq!(mistake.kind == MistakeKind::MissedWin, can_win_now(&before));
            assert!(mistake.had != mistake.has || mistake.kind != MistakeKind::GaveAway);
            if mistake.has == Outlook::Loss
                && mistake.had != Outlook::Loss
                && game.status().winner() == Some(mistake.mark.other())
            {
                last_loss = Some(number);
            }
        }
        if last_loss.is_some() || game.status().winner().is_none() {
            assert_eq!(review.turning_point(), last_loss, "{game:?}");
        }
    }
}

#[test]
fn a_game_that_was_given_up_or_lost_from_the_start_has_a_turning_point_but_no_mistake() {
    let mut resigned = Tree::from(game("3", 3, "5 1 9"));
    resigned.set_ending(Some(Ending::Resignation(Mark::X)));
    for review in [review(resigned), review(game("4x3", 3, "6 1 7 5 8"))] {
        assert_eq!((review.turning_point(), review.marked()), (Some(2), vec![]));
    }
    assert_eq!(
        review(game("3", 3, "")).summary().to_string(),
        "There are no moves to review."
    );
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn a_forced_finish_is_proven_far_back_and_its_winner_is_never_blamed_on_any_threads() {
    let moves = "128,96,114,142,98,130,113,143,112,115,84,70,100,68,99,129,101,102,97";
    let (game, whole) = (game("15", 5, moves), review(game("15", 5, moves)));
    let (finish, turning_point) = (
        whole.forced_finish().unwrap(),
        whole.turning_point().unwrap(),
    );
    assert!(finish <= 6 && turning_point <= finish && turning_point % 2 == 0);
    assert!(whole.mistake(turning_point).is_some());
    assert!(whole.marked().iter().all(|&number| number <= finish));
    let best = whole.best(finish).unwrap();
    assert!(Some(length_of_win(&game.rewound(finish), &best)) <= best.wins_in);

    let mut in_steps = Review::of(&game.into());
    while !in_steps.is_done() {
        Engine::new(7).review(&mut in_steps, Budget::nodes(0));
    }
    assert_eq!(in_steps, whole);
}

#[test]
fn a_review_that_is_cut_short_names_no_turning_point_that_it_has_not_seen() {
    let mut review = Review::of(
        &game(
            "15",
            5,
            "h7 f9 i8 g6 h9 j7 h8 h6 g8 j8 i10 j11 j9 h11 i9 i7 k9 l9 g9",
        )
        .into(),
    );
    Engine::new(0).review(&mut review, Budget::nodes(0));
    review.wrap_up();
    assert!(review.is_cut_short() && review.judged() > 0);
    assert_eq!(review.turning_point(), None);
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn the_turning_point_is_where_the_graph_falls_for_good_and_a_slipped_win_is_named() {
    let moves = "h8 h9 i9 j10 i7 i10 g8 i8 g9 f10 g10 g7 f9 g12 h11 e8 j8 j6 k7 l6 k9 l10 k10 k6 \
        h6 g5 k11 k8 g11 h10 j11 i11 i12 j13 l9 h13 m8";
    let review = review(game("15", 5, moves));
    assert_eq!(review.turning_point(), Some(14));
    let [slip, loss] = [13, 14].map(|number| review.mistake(number).unwrap());
    assert_eq!((slip.cost(), slip.is_proven), (Cost::SlippedWin, false));
    assert_eq!(loss.cost(), Cost::AllowedProvenWin);
}

#[test]
fn only_a_move_of_the_loser_that_is_never_made_good_is_said_to_lose_the_game() {
    for (moves, cost) in [
        ("1 5 9 3 7 4 8", Cost::Lost),
        ("1 5 9 3 7 4 6 8 2", Cost::AllowedWin),
        ("1 5 9 3 2 7", Cost::AllowedWin),
    ] {
        let mistake = review(game("3", 3, moves)).mistake(4).unwrap();
        assert_eq!((mistake.cost(), mistake.is_proven), (cost, true), "{moves}");
    }
}
