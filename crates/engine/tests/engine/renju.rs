//! Every part of the engine under renju, against plain minimax where the board allows.

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Level, MistakeKind, Motif, Puzzle, Review, Value};
use noughts_rules::{Ending, Foul, Game, Mark, Rules, Setup, Size, Tree};

use crate::{
    AMPLE,
    analysis::{self, length_of_win},
    oracle::{Oracle, value, wins_by},
    proofs,
};

fn renju(moves: &str) -> Game {
    Game::new(Rules::RENJU).with_recorded_list(moves).unwrap()
}

/// A position with `free` free cells, no five to be had at once, and fouls in the air: X's marks
/// and the free cells crowd the middle, and O's keep more to the edge.
fn crowded(seed: u64, free: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    loop {
        let size = Size::new(rng.usize(6..=9), rng.usize(5..=7)).unwrap();
        let mut cells: Vec<_> = size.cells().collect();
        cells.sort_by_cached_key(|cell| {
            let across = cell.column().abs_diff(size.centre().column());
            across.max(cell.row().abs_diff(size.centre().row())) + rng.usize(..4)
        });
        let (inner, o) = cells.split_at_mut(size.area() - (size.area() - free) / 2);
        rng.shuffle(inner);
        let mark_at = |cell| match inner.iter().position(|&own| own == cell) {
            Some(place) => (place >= free).then_some(Mark::X),
            None => o.contains(&cell).then_some(Mark::O),
        };
        let game = Game::at(Rules::renju(size).unwrap(), Setup::new(size, mark_at, None));
        let Some(game) = game.ok().filter(|game| game.setup().is_none()) else {
            continue;
        };
        let later = game.legal_moves().map(|cell| game.after(&[cell]).unwrap());
        let later: Vec<_> = later.collect();
        let has_foul = |game: &Game| game.forbidden().next().is_some();
        let is_quiet = later.iter().all(|game| game.status().line().is_empty());
        if !later.is_empty() && is_quiet && (has_foul(&game) || later.iter().any(has_foul)) {
            return game;
        }
    }
}

#[test]
fn proofs_agree_with_minimax_where_forbidden_moves_change_the_result() {
    let (mut values, mut changed) = (Vec::new(), 0);
    for seed in 0..300 {
        let mut game = crowded(seed, 2 + seed as usize % 8);
        let proven = proofs::check(&mut Oracle::default(), &mut game);
        let exact = Rules::new(game.size(), Some(5), true).unwrap();
        let mut unrestricted = Game::new(exact).after(game.moves()).unwrap();
        changed += usize::from(value(Oracle::default().score(&mut unrestricted)) != proven);
        values.push(proven);
    }
    assert!(changed > 30, "{changed}");
    for value in [Value::Draw, Value::Win(Mark::X), Value::Win(Mark::O)] {
        assert!(values.iter().filter(|&&other| other == value).count() > 10);
    }
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn so_do_the_value_and_length_of_every_move() {
    for seed in 0..200 {
        let free = if seed < 2 { 13 } else { 2 + seed as usize % 8 };
        analysis::check(&mut crowded(seed, free), &mut Oracle::default());
    }
}

#[test]
fn no_level_plays_a_forbidden_cell_and_the_best_keeps_the_value() {
    for seed in 0..150 {
        let (mut game, mut oracle) = (crowded(seed, 8), Oracle::default());
        for &level in Level::NAMED {
            let cell = Engine::new(seed).choose(&game, level, AMPLE).unwrap().cell;
            let after = value(oracle.score_after(&mut game, cell));
            assert!(level != Level::Best || after == value(oracle.score(&mut game)));
        }
    }
}

#[test]
fn a_review_blames_just_the_moves_that_minimax_does() {
    for seed in 0..60 {
        let (mut game, mut rng) = (crowded(seed, 8), Rng::with_seed(seed));
        let (given, mut oracle) = (game.moves().len(), Oracle::default());
        while let Some(cell) = rng.choice(Vec::from_iter(game.free_cells()))
            && game.replay(cell).is_ok()
        {}
        let mut tree = Tree::from(game.clone());
        tree.set_given(given);
        let mut review = Review::of(&tree);
        Engine::new(0).review(&mut review, Budget::nodes(u64::MAX));
        for number in given + 1..=game.moves().len() {
            let mut value_at = |played| value(oracle.score(&mut game.rewound(played)));
            let is_change = value_at(number - 1) != value_at(number);
            let Some(mistake) = review.mistake(number) else {
                assert!(!is_change, "{game:?} {number}");
                continue;
            };
            assert!(is_change || mistake.kind != MistakeKind::GaveAway);
            assert!(
                game.rewound(number - 1)
                    .after(&mistake.instead.variation)
                    .is_ok()
            );
        }
    }
}

/// X's threes would cross on h8, and O can make a four on the diagonal that ends there.
const TRAP: &str = "f8 l12 g8 j10 h7 k11 h6 a1 m13";

#[test]
fn o_wins_by_a_four_that_x_may_not_block() {
    let game = renju(TRAP);
    let hint = Engine::new(0).hint(&game, AMPLE).unwrap();
    assert_eq!(hint.cell.to_string(), "i9");
    assert_eq!(
        (hint.idea.motif, hint.candidate.wins_in),
        (Motif::Trap, Some(2))
    );
    assert_eq!(length_of_win(&game, &hint.candidate), 2);
}

#[test]
fn x_gets_a_legal_move_at_once_when_its_only_block_is_forbidden() {
    let game = renju(&format!("{TRAP} i9"));
    for &level in Level::NAMED {
        let choice = Engine::new(0).choose(&game, level, AMPLE).unwrap();
        assert!(game.after(&[choice.cell]).is_ok() && choice.nodes < 50_000);
    }
    let solution = Engine::new(0).solve(&game, AMPLE);
    assert_eq!(solution.value, Some(Value::Win(Mark::O)));
}

#[test]
fn a_block_that_was_forbidden_is_not_called_missed() {
    for (end, ending) in [
        ("o1 h8", Ending::Line(Mark::O)),
        ("h8", Ending::Foul(Foul::DoubleThree)),
    ] {
        let game = renju(&format!("{TRAP} i9 {end}"));
        assert_eq!(Ending::of(game.status()), Some(ending));
        let mut review = Review::of(&game.into());
        Engine::new(0).review(&mut review, Budget::nodes(1_000_000));
        review.wrap_up();
        assert_eq!(review.verdict(10).unwrap().winner(), Some(Mark::O));
        assert_eq!(review.mistake(11), None);
    }
}

#[test]
fn two_threes_win_for_o_and_not_for_x() {
    let solve = |moves| Engine::new(0).solve(&renju(moves), Budget::nodes(200_000));
    let for_o = solve("a1 f8 a15 g8 o1 h7 o15 h6 a8");
    assert_eq!(for_o.value, Some(Value::Win(Mark::O)));
    let for_x = solve("f8 a1 g8 a15 h7 o1 h6 o15");
    assert_ne!(for_x.best.unwrap().to_string(), "h8");
}

#[test]
fn a_small_board_is_proven_drawn() {
    let rules = Rules::renju("5".parse().unwrap()).unwrap();
    let game = Game::from_move_list(rules, "c3 b2 b4 d4").unwrap();
    assert_eq!(Engine::new(0).solve(&game, AMPLE).value, Some(Value::Draw));
}

#[test]
fn a_puzzle_has_one_allowed_answer() {
    for (size, wins_in, seeds) in [("9", 2, 6), ("7", 3, 2)] {
        for seed in 0..seeds {
            let rules = Rules::renju(size.parse().unwrap()).unwrap();
            let Puzzle {
                mut game, solution, ..
            } = Puzzle::find(rules, wins_in, seed, AMPLE).unwrap();
            let mut answers = Vec::from_iter(game.legal_moves());
            answers.retain(|&cell| wins_by(&mut game, cell, wins_in));
            assert_eq!(answers, solution[..1], "{game:?}");
            let end = game.after(&solution).unwrap();
            assert_eq!(end.status().winner(), game.status().next());
        }
    }
}
