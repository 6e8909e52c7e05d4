//! How each level plays.

use std::collections::HashSet;

use noughts_engine::{Budget, Engine, Level};
use noughts_rules::{Cell, Game, Mark};

use crate::{
    AMPLE, game,
    oracle::{Oracle, classic_positions, random_position, value},
};

const BRISK: Budget<'_> = Budget::nodes(30_000);

fn choose(game: &Game, level: Level, seed: u64) -> Cell {
    Engine::new(seed).choose(game, level, BRISK).unwrap().cell
}

fn play_out(mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    let mut engines = [2 * seed, 2 * seed + 1].map(Engine::new);
    while let Some(mark) = game.status().next() {
        let choice = engines[mark.index()].choose(&game, levels[mark.index()], BRISK);
        game.play(choice.unwrap().cell).unwrap();
    }
    game
}

/// The wins and losses of `level`, which takes each mark in turn.
fn contest(start: &Game, level: Level, opponent: Level, games: u64) -> (usize, usize) {
    let results: Vec<_> = (0..games)
        .filter_map(|seed| {
            let (mark, mut levels) = (Mark::after(seed as usize), [opponent; 2]);
            levels[mark.index()] = level;
            Some(play_out(start.clone(), levels, seed).status().winner()? == mark)
        })
        .collect();
    let wins = results.iter().filter(|&&won| won).count();
    (wins, results.len() - wins)
}

#[test]
fn best_plays_perfectly_from_every_classic_position_and_wins_soonest() {
    let mut oracle = Oracle::default();
    for (seed, mut game) in (0..).zip(classic_positions()) {
        let Some(choice) = Engine::new(seed).choose(&game, Level::Best, AMPLE) else {
            continue;
        };
        let (before, after) = (
            oracle.score(&mut game),
            oracle.score_after(&mut game, choice.cell),
        );
        assert_eq!(value(after), value(before), "{game:?}");
        if game.status().next().map(noughts_engine::Value::Win) == Some(value(before)) {
            assert_eq!(after, before, "{game:?}");
        }
    }
}

#[test]
fn best_gives_nothing_away_even_with_no_time() {
    let classic = classic_positions()
        .into_iter()
        .map(|game| (game, Budget::nodes(0)));
    let larger = (0..100).map(|seed| (random_position(seed, 9), AMPLE));
    let mut oracle = Oracle::default();
    for (mut game, budget) in classic.chain(larger) {
        if game.size().area() > 9 {
            oracle = Oracle::default();
        }
        if let Some(choice) = Engine::new(1).choose(&game, Level::Best, budget) {
            let after = oracle.score_after(&mut game, choice.cell);
            assert_eq!(value(after), value(oracle.score(&mut game)), "{game:?}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below_at_five_in_a_row() {
    for pair in Level::ALL.windows(2) {
        let (wins, losses) = contest(&game("15", 5, ""), pair[1], pair[0], 16);
        assert!(wins >= 11, "{pair:?}: {wins} wins, {losses} losses");
    }
}

#[test]
fn each_level_loses_less_often_than_the_one_below_on_the_classic_board() {
    let losses = |&level| contest(&game("3", 3, ""), level, Level::Best, 400).1;
    let losses: Vec<_> = Level::ALL.iter().map(losses).collect();
    assert!(
        losses.is_sorted_by(|a, b| a > b) && losses[3] == 0,
        "{losses:?}"
    );
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_block_one() {
    let number = |moves, level, seed| {
        let game = game("3", 3, moves);
        game.size().number(choose(&game, level, seed)).unwrap()
    };
    for &level in Level::ALL {
        assert!((0..30).all(|seed| number("1 4 2 5", level, seed) == 3));
        assert_eq!(
            (0..30).all(|seed| number("1 5 2", level, seed) == 3),
            level > Level::Easy
        );
    }
}

#[test]
fn medium_can_be_forked() {
    let mut game = game("3", 3, "1 5 9");
    let cell = choose(&game, Level::Medium, 0);
    assert!(Oracle::default().score_after(&mut game, cell) > 0);
}

#[test]
fn play_varies_between_seeds_and_repeats_with_one() {
    for &level in Level::ALL {
        for start in [game("3", 3, "5"), game("15", 5, "h8")] {
            let replies: HashSet<_> = (0..12).map(|seed| choose(&start, level, seed)).collect();
            assert!(replies.len() > 2, "{level}");
        }
        let replay = || play_out(game("9", 5, ""), [level, Level::Medium], 7);
        assert_eq!(replay(), replay());
    }
}

#[test]
fn every_level_finishes_a_game_on_odd_boards() {
    for (size, k) in [("26x3", 3), ("3x26", 26), ("12", 7), ("26", 4)] {
        for &level in Level::ALL {
            assert!(
                play_out(game(size, k, ""), [Level::Easy, level], 0)
                    .status()
                    .is_over()
            );
        }
    }
}
