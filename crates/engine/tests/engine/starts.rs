//! Games that start from uneven marks, or with O to move, against minimax.

use fastrand::Rng;
use noughts_engine::{Engine, Level, Outlook, Review, Value};
use noughts_rules::{Game, Mark, Rules, Setup, Size, Tree};

use crate::{
    AMPLE,
    oracle::{Oracle, value, wins_in},
    proofs::check,
};

/// A start with `free` free cells that moves in turn can't reach, and in which the mover has no win at once.
fn uneven(seed: u64, free: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    loop {
        let rules = match seed % 3 {
            0 => Rules::renju(Size::new(rng.usize(6..=8), rng.usize(5..=6)).unwrap()),
            kind => {
                let size = Size::new(rng.usize(4..=6), rng.usize(3..=4)).unwrap();
                Rules::new(size, Some(rng.usize(3..=4)), kind == 1)
            }
        };
        let (rules, share) = (rules.unwrap(), 0.3 + 0.4 * rng.f32());
        let mut cells = Vec::from_iter(rules.size().cells());
        rng.shuffle(&mut cells);
        let (x, o): (Vec<_>, Vec<_>) = cells[free..].iter().partition(|_| rng.f32() < share);
        let setup = Setup::listed(rules.size(), [&x, &o], rng.choice(Mark::BOTH)).unwrap();
        let Ok(game) = Game::at(rules, setup) else {
            continue;
        };
        let goes_on = |cell| game.after(&[cell]).unwrap().status().line().is_empty();
        if game.setup().is_some() && !game.status().is_over() && game.legal_moves().all(goes_on) {
            return game;
        }
    }
}

#[test]
fn proofs_and_the_lengths_of_wins_agree_with_minimax() {
    let mut values = Vec::new();
    for seed in 0..450 {
        let (mut game, mut oracle) = (uneven(seed, 5 + seed as usize % 5), Oracle::default());
        values.push(check(&mut oracle, &mut game));
        let best = &Engine::new(seed).analyse(&game, 1, AMPLE)[0];
        let score = oracle.score(&mut game);
        assert_eq!(best.wins_in, wins_in(&game, score), "{game:?}");
    }
    for value in [Value::Draw, Value::Win(Mark::X), Value::Win(Mark::O)] {
        assert!(values.iter().filter(|&&other| other == value).count() > 30);
    }
}

#[test]
fn one_engine_tells_the_same_marks_with_either_side_to_move_apart() {
    let mut differed = 0;
    for seed in 0..90 {
        let (game, mut engine) = (uneven(seed, 8), Engine::new(seed));
        let values = Mark::BOTH.map(|next| {
            let setup = Setup::new(game.size(), |cell| game.mark_at(cell), Some(next));
            let mut game = Game::starting(game.rules(), setup).unwrap();
            let expected = value(Oracle::default().score(&mut game));
            assert_eq!(engine.solve(&game, AMPLE).value, Some(expected), "{game:?}");
            expected
        });
        differed += usize::from(values[0] != values[1]);
    }
    assert!(differed > 20, "{differed}");
}

#[test]
fn a_review_blames_just_the_moves_that_changed_the_result_and_their_own_players() {
    let mut blamed = 0;
    for seed in 0..120 {
        let (mut game, mut oracle) = (uneven(seed, 8), Oracle::default());
        let (mut engine, mut expected) = (Engine::new(seed), Vec::new());
        while let Some(mover) = game.status().next() {
            let had = Outlook::of(value(oracle.score(&mut game)), mover);
            let cell = engine.choose(&game, Level::Easy, AMPLE).unwrap().cell;
            game.play(cell).unwrap();
            if Outlook::of(value(oracle.score(&mut game)), mover) != had {
                expected.push((game.moves().len(), mover));
            }
        }
        let mut review = Review::of(&Tree::from(game.clone()));
        while !review.is_done() {
            engine.review(&mut review, AMPLE);
        }
        let costly = review
            .mistakes()
            .into_iter()
            .filter(|one| one.had != one.has);
        let found = Vec::from_iter(costly.map(|mistake| (mistake.number, mistake.mark)));
        assert_eq!(found, expected, "{game:?}");
        blamed += found.len();
    }
    assert!(blamed > 20, "{blamed}");
}
